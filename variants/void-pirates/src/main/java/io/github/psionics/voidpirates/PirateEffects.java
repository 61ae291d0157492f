package io.github.psionics.voidpirates;

import io.github.psionics.effect.EffectKind;
import java.util.List;

/** What the talents leave on a creature. */
public final class PirateEffects {
    /** Danger sense; its amount is the bonus. */
    public static final EffectKind FOREWARNED = kind("forewarned", "that much is added to the next Initiative roll");

    /** Self-heal; its amount is the whole hour's healing. */
    public static final EffectKind MENDING = kind("mending", "that many hit points return over the hour");

    /** An adrenaline surge; its subject is the attribute. */
    public static final EffectKind SURGING = kind("surging", "that modifier is 1 higher");

    /** Levitation. */
    public static final EffectKind LEVITATING =
            kind("levitating", "it flies, and neither a fall nor zero gravity troubles it");

    /** Sensed emotions; its amount is the bonus. */
    public static final EffectKind ATTUNED =
            kind("attuned", "that much is added to rolls against Deception and Intimidate");

    /** A glimpse of the future; its amount is the bonus. */
    public static final EffectKind FORESEEING = kind("foreseeing", "that much can be added to one roll");

    /** Intuition; its amount is the bonus. */
    public static final EffectKind INTUITIVE = kind("intuitive", "that much is added to Perception and Recon rolls");

    /** An energy shield; its amount is what it can still absorb. */
    public static final EffectKind SHIELDED = kind("shielded", "that much damage is absorbed");

    /** Dampened by another's Mind Shield. */
    public static final EffectKind DAMPENED = kind("dampened", "its psionics do not work");

    static final List<EffectKind> ALL =
            List.of(FOREWARNED, MENDING, SURGING, LEVITATING, ATTUNED, FORESEEING, INTUITIVE, SHIELDED, DAMPENED);

    private PirateEffects() {}

    private static EffectKind kind(String id, String meaning) {
        return new EffectKind(id, Headings.TABLE.text("effect." + id, meaning));
    }
}
