package io.github.psionics.saga.activation;

import static io.github.psionics.saga.text.Headings.CRUSH;
import static io.github.psionics.saga.text.Headings.DESCRIPTIONS;
import static io.github.psionics.saga.text.Headings.REBUKE;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.AimedPower;
import io.github.psionics.saga.psion.Concentration;
import io.github.psionics.saga.psion.PowerCosts;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.saga.psion.SystemStrain;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** The course that every use of a power takes: legality, payment, the check, Rebuke, the effect, and what follows. */
public record Activation(SagaPower power) implements Rule<SagaSheet> {
    private static final Clause NO_MIND = DESCRIPTIONS.text(
            "mind-affecting", "{0} is mindless or immune, so a mind-affecting power does nothing to it.");
    private static final Clause GONE = CRUSH.host("maintain.gone", "The target of {0} is no longer in the scene.");
    private static final Clause TURNED_BACK = REBUKE.text(
                    "rebuke.back", "{0} has turned the power on its creator, {1}.")
            .open();
    private static final Clause UNFIT = REBUKE.reading(
            "rebuke.unfit",
            "The power comes to nothing: {1}",
            "Being turned or opposed does not lift a power's limits on its target.");

    /** Returns the power that is used through this action, with its upkeep if it has any. */
    public static Power<SagaSheet> of(SagaPower power, ActionType<SagaSheet> action) {
        Power.Activated<SagaSheet> activated = Power.activated(action);
        return power.maintenance() == SagaPower.Maintenance.NONE
                ? activated
                : activated.keptUpBy(new Activation(power)::maintain);
    }

    // One long method on purpose: the JIT then compiles it apart from its callers, with room for the whole power.
    @Override
    public Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<Refusal> refusal = Readiness.forPsicraft(psion, power.timing());
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Effects before = psion.effects();
        // A refusal undoes the payment, so the suite need be searched only once.
        boolean burning = PowerCosts.spend(psion, power);
        refusal = burning ? PowerCosts.refusalToBurn(psion, power, action.get(SagaPower.BURN)) : refusal;
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Aim.Targets targets = power.aim().targets();
        boolean named =
                targets == Aim.Targets.ONE || (targets == Aim.Targets.ONE_OR_OBJECT && action.has(Param.TARGET));
        Creature<SagaSheet> target = named ? table.target() : targets == Aim.Targets.SELF ? psion : null;
        PowerUse use = new PowerUse(power, action, psion, target);
        if (targets == Aim.Targets.MANY) {
            use.targets = action.get(Param.TARGETS);
            if (table.creatures(use.targets()).isEmpty()) {
                throw new BadInputException("name at least one creature for " + power.id()).at(Param.TARGETS.id());
            }
        }
        refusal = Legality.refusal(use);
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Verdict verdict = attempt(use);
        PowerCosts.afterUse(psion, burning, before);
        return verdict;
    }

    /** Keeps up the power, on which the psion is concentrating, for another round. */
    private Verdict maintain(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        ActionType<SagaSheet> firstUse = table.rulebook().action(power.id());
        for (Param<?> given : action.given()) {
            if (!action.type().required().contains(given) && !firstUse.takes(given)) {
                throw new BadInputException(power.id() + " does not take this").at(given.id());
            }
        }
        Effect held = Concentration.UPKEEP.find(psion.effects(), power.id()).get();
        boolean onObject = held.creature().isEmpty();
        if (onObject ? power.aim().targets() == Aim.Targets.ONE : !table.has(held.creature())) {
            return psion.refuse(GONE);
        }
        PowerUse use = new PowerUse(power, action, psion, onObject ? null : table.creature(held.creature()));
        Option<Refusal> refusal = Legality.refusal(use);
        if (refusal.isDefined()) {
            return refusal.get();
        }
        PowerCosts.takeTime(psion, Timing.STANDARD);
        if (power.maintenance() == SagaPower.Maintenance.NEW_CHECK) {
            return attempt(use);
        }
        use.keepTier(held.amount());
        Verdict verdict = power.effect().get().apply(use);
        if (use.keptTier > 0) {
            // There is no new check, so holding back for one round does not lower what the next can reach.
            use.keptTier = held.amount();
        }
        concentrate(use);
        return verdict;
    }

    /** Remembers a use that took hold, in place of any earlier one of that power. */
    private static void concentrate(PowerUse use) {
        String id = use.power().id();
        if (use.keptTier == 0) {
            Concentration.UPKEEP.stop(use.psion(), id);
            return;
        }
        int tier = use.power().maintenance() == SagaPower.Maintenance.SAME_TIER ? use.keptTier : 0;
        String target = use.hasTarget() ? use.target().name() : "";
        Concentration.UPKEEP.start(
                use.psion(), Concentration.UPKEEP.effect(id).aimedAt(target).withAmount(tier));
    }

    /** Rolls the check, lets the targets react, and lets it fall where it then does. */
    private static Verdict attempt(PowerUse use) {
        use.rollCheck();
        Verdict verdict =
                AimedPower.TRIGGER.mayBeAnswered(use.table()) && !use.hasFailed() ? facingReactions(use) : land(use);
        if (use.power().maintenance() != SagaPower.Maintenance.NONE) {
            concentrate(use);
        }
        return verdict;
    }

    private static Verdict facingReactions(PowerUse use) {
        List<String> aimedAt = use.hasTarget() ? List.of(use.target().name()) : use.targets();
        List<String> reached = new ArrayList<>();
        Option<Creature<SagaSheet>> reflector = Option.none();
        for (String name : aimedAt) {
            Creature<SagaSheet> target = use.table().creature(name);
            Landing landing = Landing.afterReactions(use, target);
            if (landing.onTarget()) {
                reached.add(name);
            }
            reflector = reflector.orElse(Option.when(landing.onCreator(), target));
        }
        use.targets = reached;
        Verdict verdict = reached.isEmpty() && !aimedAt.isEmpty() ? Outcome.FAILURE : landIfFit(use);
        if (reflector.isDefined() && !reached.contains(use.psion().name())) {
            reflector.get().note(TURNED_BACK, use.psion().name());
            landIfFit(new PowerUse(use, reflector.get()));
        }
        return verdict;
    }

    /** A reaction may have changed the target, as Burn Out can kill it, and the creator was never checked as one. */
    private static Verdict landIfFit(Use use) {
        Option<Refusal> unfit = Legality.refusal(use);
        if (unfit.isDefined()) {
            use.table().creature(unfit.get().who()).note(UNFIT, unfit.get().message());
            return Outcome.FAILURE;
        }
        return land(use);
    }

    private static Verdict land(Use use) {
        SagaPower power = use.power();
        if (power.mindAffecting() && use.hasTarget() && hasNoMind(use.target().sheet())) {
            use.target().note(NO_MIND);
            return Outcome.FAILURE;
        }
        Verdict verdict = power.effect().get().apply(use);
        if (power.strain() > 0) {
            addStrain(use, verdict.outcome() != Outcome.FAILURE);
        }
        return verdict;
    }

    private static boolean hasNoMind(SagaSheet sheet) {
        return sheet.traits().mindless() || sheet.traits().mindImmune();
    }

    static void addStrain(Use use, boolean worked) {
        SagaPower power = use.power();
        if (power.strain() > 0 && (worked || strainsOnFailure(use))) {
            SystemStrain.add(use.target(), power.strain());
        }
    }

    private static boolean strainsOnFailure(Use use) {
        return !use.power().strainsOnlyOnSuccess()
                && use.table().ruling(SagaRulings.STRAIN_ON_FAILURE) == SagaRulings.YesNo.YES;
    }
}
