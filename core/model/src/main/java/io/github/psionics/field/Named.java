package io.github.psionics.field;

/** Something with a name that users see. An enum implements it where its constants' names will not do. */
public interface Named {
    /** Returns the name. */
    String id();
}
