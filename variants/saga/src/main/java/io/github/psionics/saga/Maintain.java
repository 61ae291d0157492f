package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;

/** Keeps a power going on the same target for another round. */
public final class Maintain {
    /** The power to keep up. */
    public static final Param<String> POWER = Param.of("power", "The power to keep up.", Kind.power());

    // The effect's subject reads "crush on guard". A power's id has no spaces, so the first one splits it.
    private static final String ON = " on ";
    private static final Citation CITED = Saga.SOURCE.heading("Crush");
    private static final Clause NOTHING = CITED.text("maintain.nothing", "{0} is not concentrating on any power.");
    private static final Clause NOT_THAT = CITED.text("maintain.not-that", "{0} is not concentrating on {1}.");
    private static final Clause GONE = CITED.text("maintain.gone", "The target of {0} is no longer in the scene.");
    private static final Clause RAGING =
            Saga.SOURCE.heading("Rage").text("maintain.raging", "{0} is raging, and cannot concentrate.");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "maintain",
                    CITED,
                    "Keeps Crush or Move Object on the same target for another round. Crush needs a new check, and Move Object does not.")
            .cost("a standard action; adjacent foes may attack")
            .addRequired(POWER)
            .addOptional(SagaPower.MAX_TIER, Aim.DISTANCE, Aim.LINE_OF_SIGHT)
            .addAllOptional(MoveObject.HURLING)
            .addResults(Quantity.DAMAGE, Use.TIER)
            .addRulings(SagaRulings.PSICRAFT_ATTRIBUTE, SagaRulings.RAGE_BLOCKS_POWERS, SagaRulings.SEVER_17)
            .addReadings(CITED.reading(
                    "reading.maintain",
                    "Maintaining spends no use and sets off no rider of Sever. A failed check ends it, and so do a stun, the scene's end and a wait of more than a round.",
                    "It is concentration from one round to the next on a power that was already used."))
            .rule(Maintain::resolve)
            .build();

    private Maintain() {}

    /** Returns the upkeep of a power that the psion is concentrating on. */
    public static Action<SagaSheet> by(String psion, SagaPower power) {
        return ACTION.by(psion).with(POWER, power.id());
    }

    /** Remembers a use that took hold, in place of any earlier one of that power. */
    static void record(Use use) {
        String id = use.power().id();
        use.psion().lose(effect -> isOf(effect, id));
        if (use.keptTier() > 0 && Readiness.toAct(use.psion(), Time.FREE).isEmpty()) {
            String subject = use.hasTarget() ? id + ON + use.target().name() : id;
            use.psion()
                    .gain(SagaEffects.CONCENTRATING
                            .lasting(Duration.maintained())
                            .about(subject)
                            .withAmount(use.power().upkeep() == SagaPower.Upkeep.SAME_TIER ? use.keptTier() : 0));
        }
    }

    private static boolean isOf(Effect effect, String power) {
        return effect.is(SagaEffects.CONCENTRATING)
                && (effect.subject().equals(power) || effect.subject().startsWith(power + ON));
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<Refusal> unable = Readiness.forPsicraft(psion, Time.STANDARD);
        if (unable.isDefined()) {
            return unable.get();
        }
        if (psion.effects().has(SagaEffects.RAGING) || !psion.effects().has(SagaEffects.CONCENTRATING)) {
            return psion.refuse(psion.effects().has(SagaEffects.RAGING) ? RAGING : NOTHING);
        }
        String id = action.get(POWER);
        for (Effect effect : psion.effects().toList()) {
            if (isOf(effect, id) && table.rulebook().action(id).rule() instanceof Activation activation) {
                return keepUp(activation.power(), effect, psion, action);
            }
        }
        return psion.refuse(NOT_THAT, Message.word(id));
    }

    private static Verdict keepUp(SagaPower power, Effect held, Creature<SagaSheet> psion, Action<SagaSheet> action) {
        for (Param<?> given : action.given()) {
            if (!given.equals(POWER) && !power.action().takes(given)) {
                throw new BadInputException(power.id() + " does not take this").at(given.id());
            }
        }
        String name = held.subject()
                .substring(Math.min(held.subject().length(), power.id().length() + ON.length()));
        if (!name.isEmpty() && !psion.table().has(name)) {
            return psion.refuse(GONE);
        }
        boolean rollsAgain = power.upkeep() == SagaPower.Upkeep.NEW_CHECK;
        if (name.isEmpty() && power.aim().targets() == Aim.Targets.ONE) {
            return psion.refuse(GONE);
        }
        Use use = new Use(
                power, action, psion, name.isEmpty() ? null : psion.table().creature(name));
        use.keepUp(
                rollsAgain ? 0 : Math.max(1, Math.min(held.amount(), power.dcs().size())));
        Option<Refusal> refusal = power.aim().refusal(psion, action).orElse(() -> Activation.forbidden(use));
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Fuel.takeTime(psion, Time.STANDARD);
        if (rollsAgain) {
            return Activation.attempt(use);
        }
        Verdict verdict = power.effect().apply(use);
        record(use);
        return verdict;
    }
}
