package io.github.psionics.voidpirates;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Source;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.PirateHost;
import java.util.List;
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

    /** Holds the rulebook, so that discovery loads none of it. */
    private static final class Standard {
        static final Rulebook<PirateSheet> RULES = Rulebook.<PirateSheet>builder()
                .id(SOURCE.id())
                .summary("Ten ranked talents on a 3d6 Action Roll, with partial successes, fumbles and Strain.")
                .source(SOURCE)
                .blank(PirateSheet.BLANK)
                .psion(PirateSheet.of(Traits.builder()
                                .intelligence(16)
                                .per(14)
                                .psi(12)
                                .build())
                        .knowing(Talent.TELEKINESIS, 2)
                        .knowing(Talent.TELEPATHY, 1)
                        .knowing(Talent.ENERGY_MANIPULATION, 1))
                .sheetFields(PirateFields.ALL)
                .powers(List.of(
                        Talent.TELEPATHY.toPower(Telepathy.USES),
                        Talent.CLAIRSENTIENCE.toPower(Clairsentience.USES),
                        Talent.TELEKINESIS.toPower(Telekinesis.USES),
                        Talent.METABOLISM_CONTROL.toPower(MetabolismControl.USES),
                        Talent.LEVITATION.toPower(Levitation.USES),
                        Talent.EMPATHY.toPower(Empathy.USES),
                        Talent.PSYCHOMETRY.toPower(Psychometry.USES),
                        Talent.PRECOGNITION.toPower(Precognition.USES),
                        Talent.ENERGY_MANIPULATION.toPower(EnergyManipulation.USES),
                        MindShield.POWER,
                        Precognition.FORESIGHT))
                .otherActions(List.of(
                        Bonuses.ACTION,
                        Levitation.LAND,
                        Awakening.ACTION,
                        Advancement.LEARN,
                        Advancement.RAISE_RANK,
                        Advancement.RAISE_PSI))
                .effects(PirateEffects.ALL)
                .rulings(PirateRulings.ALL)
                .readings(ActionRoll.READINGS)
                .hostRules(new PirateHost())
                .build();
    }
}
