package io.github.psionics.hyperlite.quick;

import io.github.psionics.Action;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.HyperliteHost;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.Map;
import java.util.ServiceLoader;

/**
 * The system {@code hyperlite-quick}.
 *
 * <pre>{@code
 * var kira = HyperliteSheet.of(Traits.builder().psi(7).build()).withRank(QuickPower.TELEKINESIS, 2);
 * var scene = QuickPowers.standard().scene().with("kira", kira);
 * scene.odds(QuickPower.TELEKINESIS.by("kira", Range.FAR).with(QuickPower.EFFECT_DICE, 2)).of(QuickPower.EFFECT);
 * }</pre>
 */
public final class QuickPowers implements PsionicSystem<HyperliteSheet> {
    private static final String ID = "hyperlite-quick";

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public QuickPowers() {}

    /** Returns the rules with every ruling at its default. */
    public static Rulebook<HyperliteSheet> standard() {
        return Standard.RULES;
    }

    /** Returns the rules with some of the {@link QuickRulings} and {@link HyperliteRulings} set. */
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
                        ID, "Six outlawed powers, rolled at random, paid for in END and improved by yearly training.")
                .addAllSheetFields(QuickFields.ALL)
                .psion(HyperliteSheet.of(Traits.builder()
                        .psi(7)
                        .maxEnd(Option.some(9))
                        .powers(Map.of("telekinesis", 2, "clairvoyance", 1))
                        .build()))
                .addReadings(Wounds.BORROWED)
                .powers(QuickPower.ALL.stream().map(quick -> quick.power).toList())
                .addOtherActions(Creation.ACTION, Training.TRAIN_POWERS, Training.TRAIN_PSI, Training.STOP)
                .addOtherActions(Dedication.ACTION)
                .addRulings(QuickRulings.PRESENT_PSI, QuickRulings.RANGE_COST)
                .hostRules(new HyperliteHost(Wounds.ELSEWHERE) {
                    @Override
                    public HyperliteSheet ableTo(HyperliteSheet sheet, Action<HyperliteSheet> action) {
                        return Training.withPowersOf(action, super.ableTo(sheet, action));
                    }
                })
                .build();
    }
}
