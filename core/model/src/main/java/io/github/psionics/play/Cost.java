package io.github.psionics.play;

/**
 * Something that was paid.
 *
 * @param who who paid
 * @param amount how much
 * @param resource of what, in the system's word
 */
public record Cost(String who, long amount, String resource) {}
