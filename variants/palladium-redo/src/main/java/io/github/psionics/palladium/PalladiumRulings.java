package io.github.psionics.palladium;

import io.github.psionics.palladium.mechanics.Headings;
import io.github.psionics.rule.Ruling;
import java.util.List;

/** The points on which tables that play this system differ. The first value of each is its default. */
public final class PalladiumRulings {
    public static final Ruling<CheckTie> CHECK_TIE = Ruling.<CheckTie>of(
                    "check-tie",
                    Headings.CASTING,
                    "Does a roll equal to the number pass a Ki check?",
                    "The series does not say, and most games that roll under a number let the number itself pass.")
            .value(CheckTie.PASSES, "A roll at or under the number passes.")
            .value(CheckTie.FAILS, "Only a roll under the number passes.");

    public static final Ruling<Boost> BOOST = Ruling.<Boost>of(
                    "boost",
                    Headings.LEVELS,
                    "How do several levels of boost add up?",
                    "The text gives one percentage, and nothing to say that it feeds on itself.")
            .value(Boost.LINEAR, "Each level adds half of the spell's own figure, rounded down once at the end.")
            .value(Boost.COMPOUND, "Each level adds half of the figure so far, rounded down once at the end.");

    public static final Ruling<D20PlusCost> D20_PLUS_COST = Ruling.<D20PlusCost>of(
                    "d20-plus-cost",
                    Headings.D20_PLUS,
                    "Which dice of a d20+ cost come straight off Damage?",
                    "The passage ends by putting a defender's wound at one d20.")
            .value(D20PlusCost.SECOND_DIE, "The first d20 is paid in Psionic Points, and the second in Damage.")
            .value(D20PlusCost.BOTH_DICE, "Both d20s are paid in Damage.");

    public static final Ruling<D20PlusDefence> D20_PLUS_DEFENCE = Ruling.<D20PlusDefence>of(
                    "d20-plus-defence",
                    Headings.D20_PLUS,
                    "Does negating a d20+ spell take a Ki check?",
                    "The defence is said to work as the cast does, but no defender makes a check anywhere else.")
            .value(D20PlusDefence.NO_CHECK, "The defender pays two dice, and risks no lasting loss.")
            .value(
                    D20PlusDefence.KI_CHECK,
                    "A defender who fails a plain Ki check pays as a failed caster does, and negates nothing.");

    public static final Ruling<TwinDefence> TWIN_DEFENCE = Ruling.<TwinDefence>of(
                    "twin-defence",
                    Headings.LEVELS,
                    "Which die negates one copy of a twin?",
                    "The text makes each copy a spell of the ordinary level.")
            .value(TwinDefence.NORMAL_DIE, "The defender's die leaves out the two levels that made the twin.")
            .value(TwinDefence.BOOSTED_DIE, "The defender rolls the die that the caster paid.");

    static final List<Ruling<?>> ALL = List.of(CHECK_TIE, BOOST, D20_PLUS_COST, D20_PLUS_DEFENCE, TWIN_DEFENCE);

    private PalladiumRulings() {}

    public enum CheckTie {
        PASSES,
        FAILS
    }

    public enum Boost {
        LINEAR,
        COMPOUND
    }

    public enum D20PlusCost {
        SECOND_DIE,
        BOTH_DICE
    }

    public enum D20PlusDefence {
        NO_CHECK,
        KI_CHECK
    }

    public enum TwinDefence {
        NORMAL_DIE,
        BOOSTED_DIE
    }
}
