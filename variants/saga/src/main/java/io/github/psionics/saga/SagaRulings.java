package io.github.psionics.saga;

import io.github.psionics.rule.Ruling;
import io.github.psionics.saga.text.Headings;
import java.util.ArrayList;
import java.util.List;

/** The points on which tables that play Saga differ. The first value of each is its default. */
public final class SagaRulings {
    /** Each ruling joins this as it is declared. */
    static final List<Ruling<?>> ALL = new ArrayList<>();

    public static final Ruling<PsicraftAttribute> PSICRAFT_ATTRIBUTE = listed(Ruling.<PsicraftAttribute>of(
                    "psicraft-attribute",
                    Headings.USING_POWERS,
                    "Which modifier joins a Psicraft check?",
                    "The host game adds an attribute to every skill check, and wherever the text picks one for a psion it takes the higher of Wis and Cha.")
            .value(PsicraftAttribute.BEST, "The higher of the Wis and Cha modifiers is added.")
            .value(PsicraftAttribute.WIS, "The Wis modifier is added.")
            .value(PsicraftAttribute.CHA, "The Cha modifier is added.")
            .value(PsicraftAttribute.NONE, "No attribute is added."));
    public static final Ruling<LearnDc> LEARN_DC = listed(Ruling.<LearnDc>of(
                    "learn-dc",
                    Headings.LEARNING,
                    "What does the DC for learning a power start from?",
                    "The rule says 7. Its example needs 12, but the example also disagrees with itself.")
            .value(LearnDc.RULE, "The DC starts from 7, as the rule says.")
            .value(LearnDc.EXAMPLE, "The DC starts from 12, as the example needs."));
    public static final Ruling<Side> LIGHTNING_TIE = listed(Ruling.<Side>of(
                    "lightning-tie",
                    Headings.LIGHTNING,
                    "Who wins when the two rolls for Lightning are equal?",
                    "The text covers only higher and lower. Slam, the other power with half damage, gives a tie to the psion.")
            .value(Side.PSION, "A tie deals full damage.")
            .value(Side.TARGET, "A tie deals half damage."));
    public static final Ruling<Rounding> HALF_ROUNDING = listed(Ruling.<Rounding>of(
                    "half-rounding",
                    Headings.LIGHTNING,
                    "How is half damage rounded?",
                    "The only rounding that the text gives, in Vital Transfer, is down.")
            .value(Rounding.DOWN, "Half damage is rounded down.")
            .value(Rounding.UP, "Half damage is rounded up."));
    public static final Ruling<YesNo> STRAIN_ON_FAILURE = listed(Ruling.<YesNo>of(
                    "strain-on-failure",
                    Headings.USING_POWERS,
                    "Does a failed check still add System Strain? It never does for Biostasis.",
                    "The general rule is that a failed check does nothing, although some powers charge Strain by the use.")
            .value(YesNo.NO, "A failed check adds no Strain.")
            .value(YesNo.YES, "A failed check adds Strain too."));
    public static final Ruling<StrainCap> STRAIN_CAP = listed(Ruling.<StrainCap>of(
                    "strain-cap",
                    Headings.USING_POWERS,
                    "Is System Strain limited?",
                    "The host game stops Strain at the Constitution score.")
            .value(
                    StrainCap.CONSTITUTION,
                    "Strain stops at Constitution, and a use whose Strain would pass it is refused.")
            .value(StrainCap.NONE, "Strain has no limit."));
    public static final Ruling<BurnOutRolls> BURN_OUT_ROLLS = listed(Ruling.<BurnOutRolls>of(
                    "burn-out-rolls",
                    Headings.BURN_OUT,
                    "How often does a psion who burns out roll the d10?",
                    "The text asks for the roll by the round.")
            .value(BurnOutRolls.PER_ROUND, "One d10 covers all the burning in a round.")
            .value(BurnOutRolls.PER_USE, "Each burned power needs its own d10."));
    public static final Ruling<BiostasisCheck> BIOSTASIS_CHECK = listed(Ruling.<BiostasisCheck>of(
                    "biostasis-check",
                    Headings.BIOSTASIS,
                    "Does the Psicraft check for Biostasis have a DC?",
                    "The entry calls for a check but gives it no DC, and gives a chance of success of its own.")
            .value(BiostasisCheck.NONE, "Only the d100 decides.")
            .value(BiostasisCheck.DC_7, "The check must reach the DC before the d100 is rolled."));
    public static final Ruling<TopSever> SEVER_17 = listed(Ruling.<TopSever>of(
                    "sever-17",
                    Headings.SEVER,
                    "Does the top tier of Sever also stun?",
                    "The top tier builds on the lowest by name. A psion who wants the stun can take the middle tier.")
            .value(TopSever.AS_13, "The top tier forces Burn Out and does not stun.")
            .value(TopSever.AS_15, "The top tier forces Burn Out and stuns as well."));
    public static final Ruling<YesNo> RAGE_BLOCKS_POWERS = listed(Ruling.<YesNo>of(
                    "rage-blocks-powers",
                    Headings.RAGE,
                    "Does Rage prevent the use of other powers?",
                    "Rage forbids skills, and Psicraft is a skill.")
            .value(YesNo.YES, "A raging psion can use no power.")
            .value(YesNo.NO, "A raging psion can still use powers."));
    public static final Ruling<HurlDamage> MOVE_OBJECT_DAMAGE = listed(Ruling.<HurlDamage>of(
                    "move-object-damage",
                    Headings.MOVE_OBJECT,
                    "What sets the damage of a hurled object?",
                    "The text bases the damage on the check, although its table pairs the dice with sizes.")
            .value(HurlDamage.CHECK, "The tier of the check sets the dice.")
            .value(HurlDamage.SIZE, "The size of the object sets the dice."));
    public static final Ruling<Side> VITAL_TRANSFER_LEVEL = listed(Ruling.<Side>of(
                    "vital-transfer-level",
                    Headings.VITAL_TRANSFER,
                    "Whose level sets the healing of Vital Transfer?",
                    "The target is the subject of that sentence. It is a close call, since the psion's life is the fuel.")
            .value(Side.TARGET, "The target's level counts.")
            .value(Side.PSION, "The psion's level counts."));
    public static final Ruling<ThrustReach> THRUST_REACH = listed(Ruling.<ThrustReach>of(
                    "thrust-reach",
                    Headings.THRUST,
                    "Must a push be longer than the gap for the target to hit the obstacle?",
                    "A push that ends at the obstacle does not go into it, although the plain 1d6 then never occurs on a 5-foot grid.")
            .value(ThrustReach.PAST, "Only a push longer than the gap collides.")
            .value(ThrustReach.REACHES, "A push as long as the gap collides too."));
    public static final Ruling<TransferCost> VITAL_TRANSFER_COST = listed(Ruling.<TransferCost>of(
                    "vital-transfer-cost",
                    Headings.VITAL_TRANSFER,
                    "What does the psion pay half of?",
                    "The cost is tied to the hit points that are healed.")
            .value(TransferCost.RESTORED, "The psion loses half of what was really restored.")
            .value(TransferCost.NOMINAL, "The psion loses half of the full amount."));

    private SagaRulings() {}

    private static <E> Ruling<E> listed(Ruling<E> ruling) {
        ALL.add(ruling);
        return ruling;
    }

    public enum PsicraftAttribute {
        BEST,
        WIS,
        CHA,
        NONE
    }

    public enum LearnDc {
        RULE,
        EXAMPLE
    }

    public enum Side {
        PSION,
        TARGET
    }

    public enum Rounding {
        DOWN,
        UP
    }

    public enum YesNo {
        YES,
        NO
    }

    public enum StrainCap {
        CONSTITUTION,
        NONE
    }

    public enum BurnOutRolls {
        PER_ROUND,
        PER_USE
    }

    public enum BiostasisCheck {
        NONE,
        DC_7
    }

    public enum TopSever {
        AS_13,
        AS_15
    }

    public enum HurlDamage {
        CHECK,
        SIZE
    }

    public enum TransferCost {
        RESTORED,
        NOMINAL
    }

    public enum ThrustReach {
        PAST,
        REACHES
    }
}
