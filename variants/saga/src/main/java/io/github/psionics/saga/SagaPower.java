package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.ValueStyle;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.activation.Activation;
import io.github.psionics.saga.activation.PowerDescription;
import io.github.psionics.saga.activation.ReactionRule;
import io.github.psionics.saga.mechanic.AimedPower;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.immutables.value.Value;

/**
 * A Saga power as data and a function. The suite, the Psicraft check, Rebuke, System Strain and Burn Out are shared, so
 * a power states only what is its own. A house variant changes one or adds one:
 *
 * <pre>{@code Saga.standard().withPower(Metamorph.POWER.withDcs(7).toPower())}</pre>
 */
@ValueStyle.ForRules
@Value.Immutable
public abstract class SagaPower implements Named, WithSagaPower {
    public static final Param<Boolean> BURN =
            Param.flag("burn", "Burn out to fuel the power if no use of it is ready.");
    public static final Param<Integer> MAX_TIER =
            Param.count("maxTier", "The DC of the highest tier that the psion will take.");

    SagaPower() {}

    /** Starts a power with its kebab-case name, its heading, and its rule in our words. */
    public static Builder builder(String id, Citation citation, String summary) {
        return new Builder()
                .id(id)
                .citation(citation)
                .summary(summary)
                .strain(0)
                .strainsOnlyOnSuccess(false)
                .mindAffecting(false)
                .secret(false)
                .maintenance(Maintenance.NONE)
                .check(Use::checkByDcs)
                .leastTier(use -> 1)
                .rows((row, sheet, rules) -> List.of())
                .effect(Option.none())
                .reaction(Option.none());
    }

    @Override
    public abstract String id();

    public abstract Citation citation();

    public abstract String summary();

    /** Returns the action that it takes. */
    @Value.Default
    public Timing timing() {
        return reaction().isDefined() ? Timing.REACTION : Timing.STANDARD;
    }

    public abstract Aim aim();

    /** Returns its DCs, rising: one for all or nothing, several for tiers, none for a contest. */
    public abstract List<Integer> dcs();

    /** Returns the System Strain that it adds to its target, who is the psion for a power aimed at oneself. */
    public abstract int strain();

    /** Tells whether a failure escapes Strain whatever the ruling on that says. */
    public abstract boolean strainsOnlyOnSuccess();

    /** Tells whether it has no effect on the mindless and the immune. */
    public abstract boolean mindAffecting();

    /** Tells whether no one but the psion learns that it was used. */
    public abstract boolean secret();

    /** Returns whether and how it is kept up from round to round. */
    public abstract Maintenance maintenance();

    /** Returns its own parameters that must be given. */
    public abstract List<Param<?>> required();

    /** Returns its own parameters that may be given. */
    public abstract List<Param<?>> optional();

    /** Returns the numbers that it reports, besides the tier. */
    public abstract List<Quantity> results();

    /** Returns the rulings that its own function reads. */
    public abstract List<Ruling<?>> rulings();

    public abstract List<Clause> readings();

    /** Returns the cases in which it is refused, in the order in which they are tested. */
    public abstract List<Restriction> restrictions();

    /** Returns the maker of its check from the psion's formula, where the DCs alone do not say. */
    public abstract BiFunction<Use, Formula, Check> check();

    /** Returns the lowest tier, counting from 1, that is of any use, as for something heavy. */
    public abstract ToIntFunction<Use> leastTier();

    /** Returns what it does as an action. */
    public abstract Option<Function<Use, Verdict>> effect();

    /** Returns what makes a reaction of the finished power. A power has this, an effect, or both. */
    public abstract Option<Function<SagaPower, Power<SagaSheet>>> reaction();

    /** Returns what it is for; its range comes from its aim. By default it attacks, heals, boosts the psion or hinders a foe. */
    @Value.Default
    public Usage usage() {
        if (aim().targets() == Aim.Targets.SELF) {
            return Usage.BOOST;
        }
        if (results().contains(Quantity.HEALED)) {
            return Usage.HEAL;
        }
        return results().contains(Quantity.DAMAGE) ? Usage.ATTACK : Usage.CONTROL;
    }

    /** Returns the function that gives its rows in a menu, where it has several modes. */
    public abstract Candidate.Rows<SagaSheet> rows();

    /** A suite holds ids in lower case, so a power's own must be too. */
    @Value.Check
    final void requireSound() {
        if (effect().isEmpty() && reaction().isEmpty()) {
            throw new BadInputException("a power needs an effect or a reaction");
        }
        if (!id().equals(Named.fold(id())) || id().contains(" ")) {
            throw new BadInputException("a power's id must be lower case with no spaces, not \"" + id() + "\"");
        }
    }

    @Value.Lazy
    ActionType<SagaSheet> action() {
        return PowerDescription.of(this);
    }

    public final Power<SagaSheet> toPower() {
        return reaction().isDefined() ? reaction().get().apply(this) : Activation.of(this, action());
    }

    public final Action<SagaSheet> by(String psion) {
        if (effect().isEmpty()) {
            throw new BadInputException(
                    id() + " is a reaction and no action: give it to facing, on the action that it answers");
        }
        return action().by(psion);
    }

    @Override
    public final String toString() {
        return id();
    }

    /** Whether and how a power is kept up. */
    public enum Maintenance {
        /** It cannot be. */
        NONE,
        /** With a new check each round. */
        NEW_CHECK,
        /** At the tier that it first reached, with no new check. */
        SAME_TIER
    }

    public static final class Builder extends ImmutableSagaPower.Builder {
        Builder() {}

        /** Sets what it does once its check is rolled and no one has rebuked it. */
        public Builder effect(Function<Use, Verdict> effect) {
            return effect(Option.some(effect));
        }

        /** Sets the effect of a power that does nothing unless its check passes. */
        public Builder onPass(Consumer<Use> passed) {
            return effect(use -> {
                if (!use.roll().passes()) {
                    return Outcome.FAILURE;
                }
                passed.accept(use);
                return Outcome.SUCCESS;
            });
        }

        /** Sets the effect of a power that does nothing below its first tier. Tiers count from 1. */
        public Builder onTier(ObjIntConsumer<Use> reached) {
            return effect(use -> {
                int tier = use.tier();
                if (tier > 0) {
                    reached.accept(use, tier);
                }
                return Outcome.of(tier > 0);
            });
        }

        /**
         * Makes it a reaction to the host's damage, which is {@code {1}} of the question and the use's {@link Hit#INCOMING}. It
         * is paid for, burned and rolled like any other power.
         */
        public Builder reactsToHit(Clause question, Predicate<Hit> when, BiFunction<Use, Hit, Hit> response) {
            return reaction(Option.some(power -> ReactionRule.toHit(power, question, when, response)));
        }

        /** Makes it a reaction to another's power, whose name is {@code {1}} of the question. */
        public Builder reactsToPower(
                Clause question, Predicate<AimedPower> when, BiFunction<Use, AimedPower, AimedPower> response) {
            return reaction(Option.some(power -> ReactionRule.toPower(power, question, when, response)));
        }
    }
}
