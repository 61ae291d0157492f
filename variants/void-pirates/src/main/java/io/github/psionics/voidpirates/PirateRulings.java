package io.github.psionics.voidpirates;

import io.github.psionics.Named;
import io.github.psionics.rule.Ruling;
import io.github.psionics.voidpirates.mechanics.Headings;
import java.util.List;

/** The points on which tables that play Void Pirates differ. The first value of each is its default. */
public final class PirateRulings {
    public static final Ruling<PartialStrain> PARTIAL_STRAIN = Ruling.<PartialStrain>of(
                    "partial-strain",
                    Headings.RESOLUTION,
                    "Does a partial success add Strain?",
                    "One short of the TN fits both the partial and the failure entry, and the partial one is the more exact.")
            .value(PartialStrain.NO, "A partial success adds no Strain.")
            .value(PartialStrain.YES, "A partial success adds Strain as a failure does.");

    public static final Ruling<LiftMinimum> LIFT_MINIMUM = Ruling.<LiftMinimum>of(
                    "lift-minimum",
                    Headings.TABLE,
                    "What does a lift with no margin raise?",
                    "The talent lifts its margin in kilograms, yet the list of TNs has a bare 12 lifting one. A minimum keeps both examples.")
            .value(LiftMinimum.ONE_KG, "A success lifts a kilogram at least, and a partial success half of one.")
            .value(LiftMinimum.MARGIN, "Only the margin counts, so a bare or partial success lifts nothing.");

    public static final Ruling<NaturalThree> NATURAL_3 = Ruling.<NaturalThree>of(
                    "natural-3",
                    Headings.RESOLUTION,
                    "Is a natural 3 a fumble even when the total is enough?",
                    "The host game makes every natural 3 a fumble, although this text mentions it only under failure.")
            .value(NaturalThree.ALWAYS, "A natural 3 is a fumble whatever the total.")
            .value(NaturalThree.ONLY_ON_FAILURE, "A natural 3 is a fumble only if the roll fails anyway.");

    public static final Ruling<OpposedTie> OPPOSED_TIE = Ruling.<OpposedTie>of(
                    "opposed-tie",
                    Headings.RESOLUTION,
                    "Who wins an opposed roll when the totals are equal?",
                    "The higher total wins, and on a tie the actor's is not higher.")
            .value(OpposedTie.DEFENDER, "The defender wins a tie.")
            .value(OpposedTie.ACTOR, "The actor wins a tie.");

    public static final Ruling<RankTwoCost> RANK_2_COST = Ruling.<RankTwoCost>of(
                    "rank-2-cost",
                    Headings.CREATION,
                    "What does the second rank of a talent cost?",
                    "The price is called cumulative, but it is printed with a plus sign.")
            .value(RankTwoCost.MORE, "The second rank costs a further 18 XP.")
            .value(RankTwoCost.IN_ALL, "Two ranks cost 18 XP together, so the second costs 6.");

    public static final Ruling<EffectMargin> EFFECT_MARGIN = Ruling.<EffectMargin>of(
                    "effect-margin",
                    Headings.RESOLUTION,
                    "Does a wide margin strengthen the effect?",
                    "The text marks the rule as optional.")
            .value(EffectMargin.OFF, "The margin adds no damage and no range.")
            .value(EffectMargin.ON, "Each full 3 of margin adds 1d6 damage or 10 metres of range.");

    public static final Ruling<SuggestionDefence> SUGGESTION_DEFENCE = Ruling.<SuggestionDefence>of(
                    "suggestion-defence",
                    Headings.TABLE,
                    "Who rolls against a suggestion?",
                    "The table gives a suggestion a TN and no opponent, yet Mind Shield is there to oppose mental attacks.")
            .value(SuggestionDefence.MIND_SHIELD, "A target that has Mind Shield rolls PER against a suggestion.")
            .value(SuggestionDefence.NONE, "No one rolls against a suggestion.");

    public static final Ruling<EmpathyBonus> EMPATHY_BONUS = Ruling.<EmpathyBonus>of(
                    "empathy-bonus",
                    Headings.TABLE,
                    "Which side of a contest of Deception or Intimidate do sensed emotions help?",
                    "The text names the contests and not the side, and gives the bonus beside seeing through lies.")
            .value(EmpathyBonus.RESISTING, "Sensed emotions help the psion to resist Deception and Intimidate.")
            .value(EmpathyBonus.USING, "Sensed emotions help the psion to deceive and to intimidate.")
            .value(EmpathyBonus.BOTH, "Sensed emotions help the psion on either side of Deception and Intimidate.");

    static final List<Ruling<?>> ALL = List.of(
            PARTIAL_STRAIN,
            LIFT_MINIMUM,
            NATURAL_3,
            OPPOSED_TIE,
            RANK_2_COST,
            EFFECT_MARGIN,
            SUGGESTION_DEFENCE,
            EMPATHY_BONUS);

    private PirateRulings() {}

    public enum PartialStrain {
        NO,
        YES
    }

    public enum LiftMinimum {
        ONE_KG,
        MARGIN
    }

    public enum NaturalThree {
        ALWAYS,
        ONLY_ON_FAILURE
    }

    public enum OpposedTie {
        DEFENDER,
        ACTOR
    }

    public enum RankTwoCost implements Named {
        MORE,
        IN_ALL;

        @Override
        public String id() {
            return this == MORE ? "18-more" : "18-in-all";
        }
    }

    public enum EffectMargin {
        OFF,
        ON
    }

    public enum SuggestionDefence {
        MIND_SHIELD,
        NONE
    }

    public enum EmpathyBonus {
        RESISTING,
        USING,
        BOTH
    }
}
