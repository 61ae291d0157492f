package io.github.psionics.check;

/**
 * One labelled part of a total.
 *
 * @param label what it comes from, such as {@code Psicraft}
 * @param value what it adds
 */
public record Modifier(String label, int value) {}
