package io.github.psionics.hyperlite.institute;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.HyperliteHost;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.vavr.control.Option;
import java.util.List;
import java.util.ServiceLoader;

/**
 * The system {@code hyperlite-institute}.
 *
 * <pre>{@code
 * var kira = HyperliteSheet.of(Traits.builder().psi(11).build()).knowing(Attack.POWER);
 * var scene = Institute.standard().scene().with("kira", kira);
 * scene.odds(Attack.by("kira", Range.FAR).with(Attack.EXTRA_END, 3)).of(Quantity.DAMAGE).mean();
 * }</pre>
 */
public final class Institute implements PsionicSystem<HyperliteSheet> {
    private static final String ID = "hyperlite-institute";

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public Institute() {}

    /** Returns the rules with every ruling at its default. */
    public static Rulebook<HyperliteSheet> standard() {
        return Standard.RULES;
    }

    /** Returns the rules with some of the {@link InstituteRulings} and {@link HyperliteRulings} set. */
    public static Rulebook<HyperliteSheet> with(Rulings... rulings) {
        return standard().withRulings(rulings);
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Rulebook<HyperliteSheet> rulebook() {
        return standard();
    }

    /** Apart, so that discovery loads no rules. */
    private static final class Standard {
        static final Rulebook<HyperliteSheet> RULES = Hyperlite.rulebook(
                        ID,
                        "An outlawed school of three dangerous stages, whose eight powers are rolled within PSI and paid for in END.")
                .addAllSheetFields(InstituteFields.ALL)
                .powers(List.of(
                        Sense.POWER,
                        Esp.POWER,
                        Telekinesis.POWER,
                        AstralProjection.POWER,
                        Heal.POWER,
                        Attack.POWER,
                        HyperCognizance.POWER,
                        Teleportation.POWER))
                .addOtherActions(Course.ATTEMPT, Course.LEAVE)
                .addEffect(Wounds.LENT, Heal::fade)
                .addEffect(Heal.REVIVED, Heal::relapse)
                .psion(HyperliteSheet.of(Traits.builder()
                                .psi(10)
                                .stage(2)
                                .age(20)
                                .maxEnd(Option.some(9))
                                .build())
                        .knowing(Sense.POWER, Telekinesis.POWER, Heal.POWER, Attack.POWER))
                .addRulings(InstituteRulings.PSI_CAP, InstituteRulings.FAILED_SURVIVAL)
                .addReadings(Stage.DIFFICULTY)
                .hostRules(new HyperliteHost(Wounds.AT_THE_INSTITUTE) {
                    @Override
                    public Verdict strike(Strike<HyperliteSheet> strike) {
                        return strike.attacker().sheet().astral()
                                ? strike.attacker().refuse(AstralProjection.BODILESS)
                                : super.strike(strike);
                    }

                    @Override
                    public void timePasses(Creature<HyperliteSheet> creature, long seconds, boolean resting) {
                        AstralProjection.keepUp(creature, seconds);
                    }
                })
                .build();
    }
}
