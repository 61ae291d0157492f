package io.github.psionics.voidpirates;

import io.github.psionics.Named;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.voidpirates.mechanics.Headings;
import java.util.List;
import java.util.Locale;

/** The ten talents, in the order of the d10 that picks them. */
public enum Talent implements Named {
    TELEPATHY(Attribute.PER, "Reads, links and sways minds"),
    CLAIRSENTIENCE(Attribute.PER, "Senses far places and coming danger"),
    TELEKINESIS(Attribute.INT, "Lifts and strikes"),
    METABOLISM_CONTROL(Attribute.HLTH, "Heals and quickens the psion's own body"),
    LEVITATION(Attribute.AGL, "Floats the psion or a small thing"),
    EMPATHY(Attribute.PER, "Senses and stirs feelings"),
    PSYCHOMETRY(Attribute.INT, "Reads objects and auras"),
    PRECOGNITION(Attribute.PER, "Sees a little way ahead"),
    ENERGY_MANIPULATION(Attribute.INT, "Shields and burns"),
    MIND_SHIELD(
            Attribute.PER,
            "Adds its SRM to every roll that resists a mental attack, and can stifle another's psionics");

    /** The highest rank for which the host game gives a modifier. */
    public static final int HIGHEST_RANK = 5;

    private final Attribute attribute;
    private final String summary;
    // Interned as a constant would be, which lets a sheet find the rank without comparing letters.
    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-').intern();

    Talent(Attribute attribute, String does) {
        this.attribute = attribute;
        this.summary = does + ", with " + attribute + ".";
    }

    /** Returns what a rank adds to a roll, the host game's SRM for a Difficult skill; 0 for no rank. */
    public static int modifierOf(int rank) {
        return Math.max(0, 2 * rank - 1);
    }

    /** Returns the attribute that it is rolled with unless another is chosen. */
    public Attribute attribute() {
        return attribute;
    }

    @Override
    public String id() {
        return id;
    }

    String summary() {
        return summary;
    }

    Power<PirateSheet> toPower(List<ActionType<PirateSheet>> uses) {
        return new Power.Activated<>(id, Headings.TABLE, summary, uses);
    }
}
