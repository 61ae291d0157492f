package io.github.psionics.saga.mechanic;

import static io.github.psionics.saga.text.Headings.DESCRIPTIONS;

import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.text.Clause;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A case in which a power is refused. It is tested before any die, and again if a reaction turns the power or harms its
 * target.
 *
 * <pre>{@code Restriction.onTarget(target -> target.hp() >= 0, NOT_DOWN)}</pre>
 */
public record Restriction(Predicate<Use> forbids, Function<Use, Refusal> refusal) {
    private static final Clause NOT_LIVING = DESCRIPTIONS
            .text("target.not-alive", LifeAndDeath.NOT_ALIVE.english())
            .toActor();
    private static final Clause DEAD = DESCRIPTIONS
            .reading(
                    "target.dead",
                    "{0} is dead, and has no mind for this power to work on.",
                    "The power needs a roll from its target, and only Farseeing says what to do without one.")
            .toActor();

    /** Refuses a target that is dead or was never alive, for a power whose text asks for a living one. */
    public static final Restriction LIVING_TARGET = onTarget(Restriction::isLifeless, NOT_LIVING);
    /** Refuses the same targets, for a power that heals and whose text does not say. */
    public static final Restriction HEALABLE_TARGET = onTarget(Restriction::isLifeless, LifeAndDeath.NOT_ALIVE);
    /** Refuses a dead target, for a power that works on a mind. */
    public static final Restriction TARGET_NOT_DEAD = onTarget(SagaSheet::isDead, DEAD);

    /** Returns a restriction in whose refusal {@code {0}} is the psion. */
    public static Restriction onUse(Predicate<Use> forbids, Clause why) {
        return new Restriction(forbids, use -> use.psion().refuse(why));
    }

    /** Returns the same, with a detail as {@code {1}}. */
    public static Restriction onUse(Predicate<Use> forbids, Clause why, Function<Use, Object> detail) {
        return new Restriction(forbids, use -> use.psion().refuse(why, detail.apply(use)));
    }

    /** Returns a restriction in whose refusal {@code {0}} is the target. */
    public static Restriction onTarget(Predicate<SagaSheet> unfit, Clause why) {
        return new Restriction(
                use -> unfit.test(use.target().sheet()), use -> use.target().refuse(why));
    }

    private static boolean isLifeless(SagaSheet sheet) {
        return sheet.isDead() || sheet.traits().unliving();
    }
}
