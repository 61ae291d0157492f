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
import io.github.psionics.rule.Timing;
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

    private static final Citation CITED = Saga.SOURCE.heading("Crush");
    private static final Clause NOTHING = CITED.reading(
            "maintain.nothing",
            "{0} is not concentrating on any power.",
            SagaEffects.CONCENTRATING.clause().reason());
    private static final Clause NOT_THAT =
            CITED.reading("maintain.not-that", "{0} is not concentrating on {1}.", NOTHING.reason());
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
            .addRulings(SagaRulings.MOVE_OBJECT_DAMAGE)
            .addAllRulings(SagaRulings.OF_EVERY_POWER)
            .addReadings(CITED.reading(
                    "reading.maintain",
                    "Maintaining spends no use and sets off no rider of Sever. A failed check ends it, and so do a turn or more than a round without it, a stun, Rage, going down and the combat's end.",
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
        int least = use.leastTier();
        drop(use.psion(), id);
        if (use.keptTier() > 0) {
            use.psion()
                    .gain(SagaEffects.CONCENTRATING
                            .lasting(Duration.keptUpEachRound())
                            .about(id)
                            .aimedAt(use.hasTarget() ? use.target().name() : "")
                            .withAmount(use.power().upkeep() == SagaPower.Upkeep.SAME_TIER ? use.keptTier() : 0));
            if (least > 1) {
                use.psion()
                        .gain(SagaEffects.LEAST_TIER
                                .lasting(Duration.keptUpEachRound())
                                .about(id)
                                .aimedAt(use.hasTarget() ? use.target().name() : "")
                                .withAmount(least));
            }
        }
    }

    static int leastTier(Creature<SagaSheet> psion, SagaPower power) {
        return psion.effects().toList().stream()
                .filter(effect -> effect.is(SagaEffects.LEAST_TIER, power.id()))
                .mapToInt(Effect::amount)
                .max()
                .orElse(1);
    }

    static void drop(Creature<SagaSheet> psion, String power) {
        psion.lose(effect -> isUpkeep(effect) && effect.subject().equals(power));
    }

    static boolean isUpkeep(Effect effect) {
        return effect.is(SagaEffects.CONCENTRATING) || effect.is(SagaEffects.LEAST_TIER);
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<Refusal> unable = Readiness.forPsicraft(psion, Timing.STANDARD);
        if (unable.isDefined()) {
            return unable.get();
        }
        if (!psion.effects().has(SagaEffects.CONCENTRATING)) {
            return psion.refuse(psion.effects().has(SagaEffects.RAGING) ? RAGING : NOTHING);
        }
        String id = action.get(POWER);
        for (Effect effect : psion.effects().toList()) {
            if (effect.is(SagaEffects.CONCENTRATING, id)
                    && table.rulebook().action(id).rule() instanceof Activation activation) {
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
        String name = held.creature();
        if (!name.isEmpty() && !psion.table().has(name)) {
            return psion.refuse(GONE);
        }
        boolean rollsAgain = power.upkeep() == SagaPower.Upkeep.NEW_CHECK;
        if (name.isEmpty() && power.aim().targets() == Aim.Targets.ONE) {
            return psion.refuse(GONE);
        }
        Use use = new Use(
                power, action, psion, name.isEmpty() ? null : psion.table().creature(name));

        Option<Refusal> refusal = power.aim().refusal(psion, action).orElse(() -> Activation.forbidden(use));
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Fuel.takeTime(psion, Timing.STANDARD);
        if (rollsAgain) {
            return Activation.attempt(use);
        }
        use.keepTier(held.amount());
        Verdict verdict = power.effect().apply(use);
        record(use);
        return verdict;
    }
}
