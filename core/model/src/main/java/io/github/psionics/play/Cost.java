package io.github.psionics.play;

/** Something that a creature paid. The resource is named in the system's own word. */
public record Cost(String who, long amount, String resource) {}
