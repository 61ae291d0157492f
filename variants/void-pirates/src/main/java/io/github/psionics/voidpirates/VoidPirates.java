package io.github.psionics.voidpirates;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Source;
import java.util.ServiceLoader;

/**
 * The system {@code void-pirates}.
 *
 * <pre>{@code
 * var vex = PirateSheet.of(Traits.builder().intelligence(16).psi(12).build()).knowing(Talent.TELEKINESIS, 2);
 * var scene = VoidPirates.standard().scene().with("vex", vex).with("raider", PirateSheet.BLANK);
 * scene.odds(Telekinesis.forceStrike("vex").at("raider")).of(Quantity.DAMAGE).mean();
 * }</pre>
 */
public final class VoidPirates implements PsionicSystem<PirateSheet> {
    /** The published text. */
    public static final Source SOURCE = new Source("void-pirates", "Void Pirates Psionics");

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public VoidPirates() {}

    /** Returns the rules with every ruling at its default. */
    public static Rulebook<PirateSheet> standard() {
        return Standard.RULES;
    }

    /** Returns the rules with some of the {@link PirateRulings} set. */
    public static Rulebook<PirateSheet> with(Rulings... rulings) {
        return standard().withRulings(rulings);
    }

    @Override
    public String id() {
        return SOURCE.id();
    }

    @Override
    public Rulebook<PirateSheet> rulebook() {
        return standard();
    }
}
