package io.github.psionics.saga.power;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Roll;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Body;
import io.github.psionics.saga.Psicraft;
import io.github.psionics.saga.Reactions;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** Cancels one hit from an energy weapon: as an action of its own, or as a reaction to the host's {@code harm}. */
public final class NegateEnergy {
    /** The kind of {@code harm} that it answers. */
    public static final String ENERGY_WEAPON = "energy-weapon";
    /** The damage of the attack. */
    public static final Param<Integer> INCOMING =
            Param.number("incoming", "The attack's damage, which the psion takes on a failure.", 0, Limits.NUMBER);
    /** The kind of the host's harm. */
    public static final Param<String> HARM_KIND =
            Param.of("kind", "The sort of damage; " + ENERGY_WEAPON + " can be negated.", Kind.text());
    /** Whether the attack comes unnoticed. */
    public static final Param<Boolean> SURPRISED =
            Param.flag("surprised", "Whether the victim is surprised, or has not noticed the attack.");

    private static final Citation CITED = Saga.SOURCE.heading("Negate Energy");
    private static final Choice OFFER =
            Choice.reaction("negate-energy", CITED.text("negate.offer", "Does {0} try to negate {1} energy damage?"));
    private static final Clause UNAWARE = CITED.text("negate.unaware", "{0} did not see the attack coming.");
    private static final Clause LANDS = CITED.text("negate.lands", "{0} negates none of the attack.");
    private static final Clause NEGATED =
            CITED.text("negate.negated", "{0} negates the whole attack.").open();

    /** The power. */
    public static final SagaPower POWER = SagaPower.builder(
                    "negate-energy",
                    CITED,
                    "A check that meets the damage of one energy weapon attack on the psion cancels all of it; a lower one cancels none. The psion must see it coming.")
            .timing(Timing.REACTION)
            .aim(Aim.SELF)
            .addRequired(INCOMING)
            .addOptional(SURPRISED)
            .addResults(Quantity.DAMAGE)
            .addReadings(CITED.reading(
                    "reading.negate",
                    "The psion knows the final damage before choosing. Lightning cannot be negated.",
                    "The check is compared with the damage dealt, and Lightning is not a weapon."))
            .requirement(use ->
                    Option.when(use.action().get(SURPRISED), () -> use.psion().refuse(UNAWARE)))
            .check((use, formula) -> Check.meet(formula, use.action().get(INCOMING)))
            .effect(NegateEnergy::face)
            .build();

    private NegateEnergy() {}

    /** Returns its use by a psion against an attack of this much damage. */
    public static Action<SagaSheet> by(String psion, int incoming) {
        return POWER.by(psion).with(INCOMING, incoming);
    }

    /** Offers the reaction to the victim of the host's harm, and tells whether the harm is negated. */
    public static boolean negates(Creature<SagaSheet> victim, int damage, Action<SagaSheet> harm) {
        if (!harm.find(HARM_KIND).map(Names::fold).contains(ENERGY_WEAPON) || harm.get(SURPRISED)) {
            return false;
        }
        return Reactions.offer(
                        victim,
                        POWER,
                        OFFER,
                        damage,
                        () -> cancels(victim, Psicraft.roll(victim, Check.meet(Psicraft.formula(victim), damage))))
                .getOrElse(false);
    }

    private static boolean cancels(Creature<SagaSheet> psion, Roll roll) {
        psion.note(roll.passes() ? NEGATED : LANDS);
        return roll.passes();
    }

    private static Verdict face(Use use) {
        if (cancels(use.psion(), use.roll())) {
            return Outcome.SUCCESS;
        }
        Body.hurt(use.psion(), use.action().get(INCOMING));
        use.report(Quantity.DAMAGE, use.action().get(INCOMING));
        return Outcome.FAILURE;
    }
}
