package io.github.psionics.palladium;

import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.text.Clause;

/** Pays to stop a spell. Give a cast {@code facing(Negate.POWER)}, or answer the choice. */
public final class Negate {
    /** The offer to each target that has Ki. */
    public static final Choice OFFER = Choice.reaction(
            "negate", Palladium.CASTING.text("negate.offer", "Does {0} pay a roll of {1} to negate the spell?"));

    private static final Clause UNPROMPTED = Palladium.CASTING.text(
            "negate.unprompted", "{0} can negate only as a reaction, when a spell is aimed at it.");
    private static final Clause STOPPED = Palladium.CASTING.text("negate.stopped", "{0} negates the spell.");
    private static final Clause LANDS =
            Palladium.D20_PLUS.text("negate.lands", "{0} has paid, and does not stop the spell.");

    /** The reaction. */
    public static final Power<PalladiumSheet> POWER = Power.reaction(ActionType.<PalladiumSheet>builder(
                    "negate",
                    Palladium.CASTING,
                    "A reaction of any target with Ki. It pays its own roll of the spell's die, as a caster would, and is spared unless that takes its Damage to 0 or less.")
            .cost("no action, and a roll of the spell's die")
            .timing(Timing.REACTION)
            .addRulings(
                    PalladiumRulings.TWIN_DEFENCE,
                    PalladiumRulings.D20_PLUS_COST,
                    PalladiumRulings.D20_PLUS_DEFENCE,
                    PalladiumRulings.CHECK_TIE)
            .addReadings(
                    Palladium.CASTING.reading(
                            "reading.negation",
                            "Negation is offered once the caster has paid for a spell that works. It is declared before its die, takes no action and is no contest. The target must be conscious, but needs no Psionic Points.",
                            "The text asks of the defender only a Ki stat and the price."),
                    Palladium.CASTING.reading(
                            "reading.negation-scope",
                            "A target negates only for itself, at the boosted level, and one copy of a twin at a time. A caster is not offered its own spell.",
                            "The text gives the choice to the target, at the level that the spell was cast."))
            .rule((table, action) -> table.actor().refuse(UNPROMPTED))
            .build());

    private Negate() {}

    static boolean stops(Creature<PalladiumSheet> target, Casting casting) {
        if (target.sheet().traits().ki().isEmpty() || target.isDown()) {
            return false;
        }
        Level level = casting.levelToNegate(target.table());
        if (!target.accepts(OFFER, level)) {
            return false;
        }
        boolean checked = level == Level.D20_PLUS
                && target.table().ruling(PalladiumRulings.D20_PLUS_DEFENCE) == PalladiumRulings.D20PlusDefence.KI_CHECK;
        boolean stopped = Price.pay(target, level, !checked || KiCheck.passes(target, 0, 0));
        target.note(stopped ? STOPPED : LANDS);
        return stopped;
    }
}
