package io.github.psionics.palladium;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Source;
import java.util.List;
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
    public static final Source SOURCE =
            new Source("palladium-redo", "The Palladium Game System: How I Would Redo it! Part 6: Psionics");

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

    /** Holds the rulebook, so that discovery loads none of it. */
    private static final class Standard {
        static final Rulebook<PalladiumSheet> RULES = Rulebook.<PalladiumSheet>builder()
                .id(SOURCE.id())
                .summary(
                        "A spell's level is a die. Casting or negating it costs a roll of that die, paid in health once Psionic Points run out.")
                .source(SOURCE)
                .blank(PalladiumSheet.BLANK)
                .psion(PalladiumSheet.of(Traits.builder().ki(11).build())
                        .knowing("push", Spell.of(Level.D6, 2).withPurpose(Usage.Purpose.CONTROL))
                        .knowing(
                                "scorch",
                                Spell.of(Level.D8, 1)
                                        .withRangeMeters(15)
                                        .withEffect(12)
                                        .withPurpose(Usage.Purpose.ATTACK)))
                .opponent(PalladiumSheet.of(Traits.builder().ki(9).build()))
                .sheetFields(PalladiumFields.ALL)
                .powers(List.of(Cast.POWER, Negate.POWER))
                .otherActions(List.of(Recovery.INTERRUPT))
                .effects(Recovery.EFFECTS)
                .rests(Recovery.RESTS)
                .rulings(PalladiumRulings.ALL)
                .readings(Recovery.READINGS)
                .hostRules(new PalladiumHost())
                .build();
    }
}
