package io.github.psionics.check;

/** One part of a total, labelled with what it comes from, such as {@code Psicraft}. */
public record Modifier(String label, int value) {}
