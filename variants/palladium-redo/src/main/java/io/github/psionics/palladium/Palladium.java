package io.github.psionics.palladium;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Source;
import java.util.ServiceLoader;

/**
 * The system {@code palladium-redo}.
 *
 * <pre>{@code
 * var kira = PalladiumSheet.of(Traits.builder().ki(11).build()).knowing("push", Spell.of(Level.D6, 2));
 * var scene = Palladium.standard().scene().with("kira", kira);
 * scene.odds(Cast.by("kira", "push").with(Cast.BOOST, 2)).of(PalladiumFields.PP.of("kira")).mean();
 * }</pre>
 */
public final class Palladium implements PsionicSystem<PalladiumSheet> {
    /** The published text. */
    public static final Source SOURCE =
            new Source("palladium-redo", "The Palladium Game System: How I Would Redo it! Part 6: Psionics");

    static final Citation CASTING = SOURCE.heading("Psionics");
    static final Citation LEVELS = SOURCE.heading("Psionic Power Level");
    static final Citation D20_PLUS = SOURCE.heading("A Note on D20+ spells and boosting");
    static final Citation REGAINING = SOURCE.heading("Regaining Damage and Psi Points");

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public Palladium() {}

    /** Returns the rules with every ruling at its default. */
    public static Rulebook<PalladiumSheet> standard() {
        return Standard.RULES;
    }

    /** Returns the rules with some of the {@link PalladiumRulings} set. */
    public static Rulebook<PalladiumSheet> with(Rulings... rulings) {
        return standard().withRulings(rulings);
    }

    @Override
    public String id() {
        return SOURCE.id();
    }

    @Override
    public Rulebook<PalladiumSheet> rulebook() {
        return standard();
    }
}
