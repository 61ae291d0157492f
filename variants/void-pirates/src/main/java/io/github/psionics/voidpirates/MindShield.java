package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Usage;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;

/** Guards the psion's own mind, and stifles another's. */
public final class MindShield {
    private static final ActionType<PirateSheet> DAMPEN = TalentUse.of(Talent.MIND_SHIELD, "dampen")
            .summary(
                    "Stifles a target's psionics for 1d6 rounds. The roll must beat its PER roll, and then meet the TN.")
            .usage(Usage.CONTROL)
            .tn(21)
            .opposedBy(Attribute.PER)
            .addResults(ActionRoll.ROUNDS)
            .addReadings(
                    Headings.TABLE.reading(
                            "reading.mind-shield",
                            "Mind Shield needs no action. It adds its own SRM to each PER roll against a talent, and nothing to dodging a strike or a bolt. Dampening is opposed with PER.",
                            "It is a defence of the mind, and PER opposes every other talent that is aimed at one."),
                    Headings.TABLE.reading(
                            "reading.dampen",
                            "A dampened creature uses no talent, stops levitating, and has no help from Mind Shield or an energy shield. Healing, a surge and bonuses that it already has go on.",
                            "Psionics that are at work are suppressed; what they have already done to body or knowledge is not."))
            .onSuccess(MindShield::suppress);

    static final Power<PirateSheet> POWER = Power.<PirateSheet>passive(
                    Talent.MIND_SHIELD.id(), Headings.TABLE, Talent.MIND_SHIELD.summary())
            .addAllRequirements(TalentUse.requirements(Talent.MIND_SHIELD))
            .addHooks(ActionRoll.RESISTING_MIND.hook((owner, roll) -> roll.plus(
                    "Mind Shield", Talent.modifierOf(owner.sheet().traits().rank(Talent.MIND_SHIELD)))))
            .addUses(DAMPEN)
            .build();

    private MindShield() {}

    public static Action<PirateSheet> dampen(String psion) {
        return DAMPEN.by(psion);
    }

    /** Tells whether the Mind Shield of the rules in use, which may be a house variant's, works for this creature. */
    static boolean guards(Creature<PirateSheet> creature) {
        for (Requirement<PirateSheet> needed :
                creature.table().rulebook().power(POWER.id()).requirements()) {
            if (!needed.isMetBy(creature.sheet())) {
                return false;
            }
        }
        return true;
    }

    private static void suppress(Success success) {
        Creature<PirateSheet> target = success.table().target();
        if (success.grantForRounds(target, PirateEffects.DAMPENED, "")) {
            target.lose(PirateEffects.LEVITATING);
        }
    }
}
