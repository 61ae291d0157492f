package io.github.psionics.palladium.mechanics;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.palladium.PalladiumRulings;
import io.github.psionics.palladium.PalladiumSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Requirement;
import io.github.psionics.text.Clause;

/** The host game's attribute check, made on Ki. */
public final class KiCheck {
    public static final Clause READING = Headings.CASTING.reading(
            "reading.check",
            "A Ki check is a d20 rolled against Ki + skill + modifier, where low is good and a 20 always fails.",
            "Earlier parts of the series add a skill to an attribute and make 20 the roll that fails.");

    private static final Clause NO_KI = Headings.CASTING.text("cast.no-ki", "{0} has no Ki to cast with.");
    /** Ki, which a question that assumes it sets at 10. */
    public static final Requirement<PalladiumSheet> HAS_KI = Requirement.of(
            sheet -> sheet.traits().ki().isPresent(),
            sheet -> sheet.withTraits(sheet.traits().withKi(10)),
            NO_KI);

    private static final int WORST = 20;
    private static final Dice D20 = Dice.die(WORST);
    private static final Clause ROLL = Headings.CASTING.reading(
            "check.roll",
            "the Ki check",
            "The text names an attribute check, and the series implies a d20 rolled under the number.");
    private static final Clause TWENTY =
            Headings.CASTING.host("check.twenty", "{0} rolls a 20, which fails whatever the number.");

    private KiCheck() {}

    public static boolean passes(Creature<PalladiumSheet> creature, int skill, int modifier) {
        Formula limit = Formula.fixed("Ki", creature.sheet().traits().ki().orElseThrow())
                .plus("skill", skill)
                .plus("modifier", modifier);
        Tie tie = creature.table().ruling(PalladiumRulings.CHECK_TIE) == PalladiumRulings.CheckTie.PASSES
                ? Tie.ACTOR
                : Tie.DEFENDER;
        Check check = Check.rollUnder(D20, limit, tie);
        Roll roll = creature.check(check, ROLL);
        if (check.passesOn(WORST) && roll.isNatural(WORST)) {
            creature.note(TWENTY);
            return false;
        }
        return roll.passes();
    }
}
