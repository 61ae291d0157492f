package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The course that every use of a power takes: legality, payment, the check, Rebuke, the effect, and what follows. */
record Activation(SagaPower power) implements Rule<SagaSheet> {
    private static final Citation CITED = Saga.SOURCE.heading("Using Psionic Powers");
    private static final Citation TAGS = Saga.SOURCE.heading("Psionic Power Descriptions");
    private static final Clause NO_MIND =
            TAGS.text("mind-affecting", "{0} is mindless or immune, so a mind-affecting power does nothing to it.");
    private static final Citation REBUKE = Saga.SOURCE.heading("Rebuke");
    private static final Clause TURNED_BACK = REBUKE.text(
                    "rebuke.back", "{0} has turned the power on its creator, {1}.")
            .open();
    private static final Clause UNFIT = REBUKE.reading(
            "rebuke.unfit",
            "The power comes to nothing: {1}",
            "Being turned or opposed does not lift a power's limits on its target.");

    static final List<Clause> READINGS = List.of(
            CITED.reading(
                    "reading.exposure",
                    "A standard or full-round power gives each adjacent foe one attack first, without the psion's Dex bonus. The attack does not interrupt the power; the host makes it, and marks it as provoked.",
                    "The text opens the psion to attacks, and never says that they spoil the power."),
            CITED.reading(
                    "reading.no-floor",
                    "A contest has no DC to reach, and Lightning and Slam deal half damage on a loss.",
                    "Their own entries say so, and the specific rule outranks the general one about low checks."),
            TAGS.reading(
                    "reading.consent",
                    "No power needs its target's consent.",
                    "Metamorph hints at such a rule, but none is given and the attacks plainly ignore it."),
            TAGS.reading(
                    "reading.untagged",
                    "Only Mind Trick is mind-affecting, so Stun and Farseeing work on the mindless.",
                    "No other power carries the tag."));

    static ActionType<SagaSheet> describe(SagaPower power) {
        ActionType.Builder<SagaSheet> action = ActionType.<SagaSheet>builder(
                        power.id(), power.citation(), power.summary() + dcsOf(power))
                .timing(power.timing())
                .secret(power.secret())
                .cost("a " + Fuel.nameOf(power.timing()) + " and one use"
                        + (power.strain() > 0 ? "; " + power.strain() + " System Strain" : "")
                        + (Fuel.exposes(power.timing()) ? "; adjacent foes may attack" : ""))
                .addAllRequired(power.aim().required())
                .addAllRequired(power.required())
                .addAllOptional(power.optional())
                .addAllOptional(power.aim().optional())
                .addOptional(SagaPower.BURN)
                .addAllResults(power.results())
                .addAllRulings(power.rulings())
                .addAllReadings(power.readings())
                .rule(new Activation(power));
        if (power.dcs().size() > 1) {
            action.addOptional(SagaPower.MAX_TIER).addResults(Use.TIER);
        }

        if (power.strain() > 0 && !power.strainsOnlyOnSuccess()) {
            action.addRulings(SagaRulings.STRAIN_ON_FAILURE);
        }
        return action.addAllRulings(SagaRulings.OF_EVERY_POWER).build();
    }

    private static String dcsOf(SagaPower power) {
        String dcs = power.dcs().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return dcs.isEmpty() ? "" : (power.dcs().size() == 1 ? " DC: " : " DCs: ") + dcs + ".";
    }

    @Override
    public Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<Refusal> refusal = Readiness.forPower(psion, power, action.get(SagaPower.BURN));
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Use use = aimed(table, action, psion);
        refusal = power.aim().refusal(psion, action);
        refusal = refusal.isDefined() ? refusal : forbidden(use);
        if (refusal.isDefined()) {
            return refusal.get();
        }
        Effects before = psion.effects();
        boolean burning = Fuel.spend(psion, power);
        Verdict verdict = attempt(use);
        Fuel.afterUse(psion, burning, before);
        return verdict;
    }

    private Use aimed(Table<SagaSheet> table, Action<SagaSheet> action, Creature<SagaSheet> psion) {
        Aim.Targets targets = power.aim().targets();
        boolean named =
                targets == Aim.Targets.ONE || (targets == Aim.Targets.ONE_OR_OBJECT && action.has(Param.TARGET));
        Creature<SagaSheet> target = named ? table.target() : targets == Aim.Targets.SELF ? psion : null;
        Use use = new Use(power, action, psion, target);
        if (targets == Aim.Targets.MANY) {
            use.aimAt(action.get(Param.TARGETS));
            if (table.creatures(use.targets()).isEmpty()) {
                throw new BadInputException("name at least one creature").at(Param.TARGETS.id());
            }
        }
        return use;
    }

    static Option<Refusal> forbidden(Use use) {
        SagaPower power = use.power();
        Option<Refusal> own = power.requirement().apply(use);
        return own.isDefined() || power.strain() == 0 ? own : Body.tooStrained(use.target(), power.strain());
    }

    /** Rolls the check, lets the targets rebuke it, and lets it fall where it then does. */
    static Verdict attempt(Use use) {
        use.rollCheck();
        Verdict verdict = use.table().mayAccept(Rebuke.OFFER) && !use.hasFailed() ? facingRebukes(use) : land(use);
        if (use.power().upkeep() != SagaPower.Upkeep.NONE) {
            Maintain.record(use);
        }
        return verdict;
    }

    private static Verdict facingRebukes(Use use) {
        List<String> aimedAt = use.hasTarget() ? List.of(use.target().name()) : use.targets();
        List<String> reached = new ArrayList<>();
        Option<Creature<SagaSheet>> reflector = Option.none();
        for (String name : aimedAt) {
            Rebuke.Fallout fallout = Rebuke.offer(use, use.table().creature(name));
            if (fallout.onTarget()) {
                reached.add(name);
            }
            reflector = reflector.orElse(fallout.reflectedBy());
        }
        use.aimAt(reached);
        Verdict verdict = reached.isEmpty() && !aimedAt.isEmpty() ? Outcome.FAILURE : landIfFit(use);
        if (reflector.isDefined() && !reached.contains(use.psion().name())) {
            reflector.get().note(TURNED_BACK, use.psion().name());
            landIfFit(use.turnedBackBy(reflector.get()));
        }
        return verdict;
    }

    /** A reaction may have changed the target, as Burn Out can kill it, and the creator was never checked as one. */
    private static Verdict landIfFit(Use use) {
        Option<Refusal> unfit = forbidden(use);
        if (unfit.isDefined()) {
            use.table().creature(unfit.get().who()).note(UNFIT, unfit.get().message());
            return Outcome.FAILURE;
        }
        return land(use);
    }

    private static Verdict land(Use use) {
        SagaPower power = use.power();
        if (power.mindAffecting()
                && use.hasTarget()
                && hasNoMind(use.target().sheet().traits())) {
            use.target().note(NO_MIND);
            return Outcome.FAILURE;
        }
        Verdict verdict = power.effect().apply(use);
        if (power.strain() > 0 && (verdict.outcome() != Outcome.FAILURE || strainsOnFailure(use))) {
            Body.strain(use.target(), power.strain());
        }
        return verdict;
    }

    private static boolean hasNoMind(Traits traits) {
        return traits.mindless() || traits.mindImmune();
    }

    private static boolean strainsOnFailure(Use use) {
        return !use.power().strainsOnlyOnSuccess()
                && use.table().ruling(SagaRulings.STRAIN_ON_FAILURE) == SagaRulings.YesNo.YES;
    }
}
