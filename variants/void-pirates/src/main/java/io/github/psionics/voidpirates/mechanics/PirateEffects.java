package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.effect.EffectKind;
import java.util.List;

/** What the talents leave on a creature. */
public final class PirateEffects {
    /** Danger sense; its amount is the bonus. */
    public static final EffectKind FOREWARNED = read(
            "forewarned",
            "that much is added to the next Initiative roll",
            "The text gives the bonus no duration, and it warns of one fight.");

    /** Self-heal; its amount is the whole hour's healing. */
    public static final EffectKind MENDING = kind("mending", "that many hit points return over the hour");

    /** An adrenaline surge; its subject is the attribute. */
    public static final EffectKind SURGING = kind("surging", "the modifier of that attribute is 1 higher");

    public static final EffectKind LEVITATING = visible(read(
            "levitating",
            "it flies, and neither a fall nor zero gravity troubles it",
            "The text gives levitation no duration."));

    /** Sensed emotions; its amount is the bonus. */
    public static final EffectKind ATTUNED = read(
            "attuned",
            "that much is added in contests of Deception and Intimidate",
            "The text gives the bonus no duration.");

    /** A glimpse of the future; its amount is the bonus. */
    public static final EffectKind FORESEEING = read(
            "foreseeing",
            "that much can be added to one roll",
            "The text gives the bonus no duration, so it lasts for the time foreseen.");

    /** Intuition; its amount is the bonus. */
    public static final EffectKind INTUITIVE = kind("intuitive", "that much is added to Perception and Recon rolls");

    /** An energy shield; its amount is what it can still absorb. */
    public static final EffectKind SHIELDED = visible(read(
            "shielded",
            "that much damage is absorbed, in all",
            "The text has the shield absorb damage, so it wears down."));

    /** Dampened by another's Mind Shield. */
    public static final EffectKind DAMPENED = new EffectKind(
            "dampened",
            Headings.TABLE.text("effect.dampened", "its psionics do not work").toActor());

    public static final List<EffectKind> ALL =
            List.of(FOREWARNED, MENDING, SURGING, LEVITATING, ATTUNED, FORESEEING, INTUITIVE, SHIELDED, DAMPENED);

    private PirateEffects() {}

    private static EffectKind kind(String id, String meaning) {
        return new EffectKind(id, Headings.TABLE.text("effect." + id, meaning));
    }

    /** Returns a kind whose duration or working is our reading. */
    private static EffectKind read(String id, String meaning, String reason) {
        return new EffectKind(id, Headings.TABLE.reading("effect." + id, meaning, reason));
    }

    private static EffectKind visible(EffectKind kind) {
        return new EffectKind(kind.id(), kind.clause().open());
    }
}
