package io.github.psionics.palladium;

import io.github.psionics.palladium.mechanics.Headings;
import io.github.psionics.palladium.mechanics.KiCheck;
import io.github.psionics.palladium.mechanics.Price;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.text.Clause;

/** Pays to stop a spell. Give a cast {@code facing(Negate.POWER)}, or answer the choice. */
public final class Negate {
    private static final Clause OFFER =
            Headings.CASTING.text("negate.offer", "Does {0} pay a roll of the spell's die to negate it?");
    private static final Clause STOPPED =
            Headings.CASTING.text("negate.stopped", "{0} negates the spell.").open();
    private static final Clause LANDS = Headings.D20_PLUS
            .text("negate.lands", "{0} has paid, and does not stop the spell.")
            .open();

    public static final Power<PalladiumSheet> POWER = Power.reaction(
                    "negate",
                    Headings.CASTING,
                    "A reaction of any target with Ki. It pays its own roll of the spell's die, as a caster would, and is spared unless that takes its Damage to 0 or less.",
                    IncomingSpell.ARRIVES)
            .addRequirements(KiCheck.HAS_KI)
            .cost("no action, and a roll of the spell's die")
            .addRulings(
                    PalladiumRulings.TWIN_DEFENCE,
                    PalladiumRulings.D20_PLUS_COST,
                    PalladiumRulings.D20_PLUS_DEFENCE,
                    PalladiumRulings.CHECK_TIE)
            .addReadings(
                    Headings.CASTING.reading(
                            "reading.negation",
                            "Negation is offered once the caster has paid for a spell that works. It is declared before the target learns the die, takes no action and is no contest. The target must be conscious, but needs no Psionic Points.",
                            "The text asks of the defender only a Ki stat and the price."),
                    Headings.CASTING.reading(
                            "reading.negation-scope",
                            "A target negates only for itself, at the boosted level, and one copy of a twin at a time. A caster is not offered its own spell.",
                            "The text gives the choice to the target, at the level that the spell was cast."))
            .question(OFFER)
            .response(Negate::pay)
            .build();

    private Negate() {}

    private static IncomingSpell pay(Creature<PalladiumSheet> target, IncomingSpell spell) {
        boolean asOneCopy = spell.copyLevel() != spell.paidLevel()
                && target.table().ruling(PalladiumRulings.TWIN_DEFENCE) == PalladiumRulings.TwinDefence.NORMAL_DIE;
        Level level = asOneCopy ? spell.copyLevel() : spell.paidLevel();
        boolean checked = level == Level.D20_PLUS
                && target.table().ruling(PalladiumRulings.D20_PLUS_DEFENCE) == PalladiumRulings.D20PlusDefence.KI_CHECK;
        boolean stopped = Price.pay(target, level, !checked || KiCheck.passes(target, 0, 0));
        target.note(stopped ? STOPPED : LANDS);
        return stopped ? spell.stopped() : spell;
    }
}
