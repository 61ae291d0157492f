package io.github.psionics.text;

/**
 * One thing that happened in an action, as data. It is put into words only when someone asks for them. The kinds are
 * the records of the package {@code fact}.
 */
public interface Fact {
    Line.Topic topic();

    /** Returns the creature whose fact it is; empty if it is about the whole table. */
    String who();

    /** Returns the rule behind it, which also says who may know it. */
    Clause rule();

    /** Returns it in words. */
    Message message();
}
