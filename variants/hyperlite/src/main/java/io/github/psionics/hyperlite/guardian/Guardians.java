package io.github.psionics.hyperlite.guardian;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.HyperliteHost;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.List;
import java.util.ServiceLoader;

/**
 * The system {@code hyperlite-guardian}.
 *
 * <pre>{@code
 * var kira = HyperliteSheet.of(Traits.builder().guardian(true).fencing(1).intelligence(10).build());
 * var scene = Guardians.standard().scene().with("kira", kira);
 * scene.odds(Defense.by("kira", 2, 17, 10)).of(Quantity.DAMAGE).mean();
 * }</pre>
 */
public final class Guardians implements PsionicSystem<HyperliteSheet> {
    private static final String ID = "hyperlite-guardian";

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public Guardians() {}

    /** Returns the rules with every ruling at its default. */
    public static Rulebook<HyperliteSheet> standard() {
        return Standard.RULES;
    }

    /** Returns the rules with some of the {@link GuardianRulings} and {@link HyperliteRulings} set. */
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
                        ID, "A knightly order with a Laserblade and five powers, which run on END and need no PSI.")
                .addAllSheetFields(GuardianFields.ALL)
                .addReadings(Wounds.BORROWED)
                .powers(List.of(
                        Prowess.POWER, Defense.POWER, GuardianSense.POWER, CloudMinds.POWER, GuardianTelekinesis.POWER))
                .addOtherActions(Membership.JOIN, Laserblade.ACTION)
                .addEffects(Prowess.EFFECT)
                .psion(HyperliteSheet.of(Traits.builder()
                        .guardian(true)
                        .intelligence(9)
                        .presence(9)
                        .maxEnd(Option.some(9))
                        .build()))
                .hostRules(new HyperliteHost(Wounds.ELSEWHERE) {
                    @Override
                    protected int scoreInTests(HyperliteSheet sheet, Ability ability) {
                        return Prowess.score(sheet, ability);
                    }
                })
                .addRulings(GuardianRulings.HURL_FLOOR, GuardianRulings.DEFENSE_COST)
                .build();
    }
}
