package io.github.psionics.text;

/** Where a rule comes from. */
public enum Origin {
    /** The source says so. */
    TEXT,
    /** The source needs it from its host game, or the host states it. */
    HOST,
    /** The source is silent or unclear, and one reading is plainly best. */
    READING,
    /** Tables differ, and a ruling decides. */
    RULING
}
