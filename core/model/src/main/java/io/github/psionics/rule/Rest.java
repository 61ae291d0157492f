package io.github.psionics.rule;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Counts unbroken rest across the host's steps, so that eight rests of an hour do what one of eight hours does. Give it
 * to the rulebook with {@code addRests}. Waiting, the host's harm and a combat then break the count, and a rule breaks
 * it with {@link #interruptAll}. The count is the amount of an effect, so it is saved with the sheet.
 *
 * <pre>{@code
 * Rest.counted(RESTING, 3_600, (singer, time) -> BREATH.restore(singer, time.completed(3_600)))
 * }</pre>
 */
public final class Rest<S extends Sheet<S>> {
    private final EffectKind kind;
    private final int cycleSeconds;
    private final BiConsumer<Creature<S>, Stretch> recovery;
    private final Predicate<S> worthCounting;
    private final boolean countsWaiting;

    private Rest(
            EffectKind kind,
            int cycleSeconds,
            BiConsumer<Creature<S>, Stretch> recovery,
            Predicate<S> worthCounting,
            boolean countsWaiting) {
        this.kind = kind;
        this.cycleSeconds = cycleSeconds;
        this.recovery = recovery;
        this.worthCounting = worthCounting;
        this.countsWaiting = countsWaiting;
    }

    /**
     * Returns a count that is kept in an effect of its own.
     *
     * @param cycleSeconds the time after which the pattern of recovery repeats, and the count starts again from 0
     * @param recovery what a stretch of rest restores. It may be centuries long, so use arithmetic and no loop.
     */
    public static <S extends Sheet<S>> Rest<S> counted(
            EffectKind kind, int cycleSeconds, BiConsumer<Creature<S>, Stretch> recovery) {
        if (cycleSeconds < 1 || cycleSeconds > Limits.NUMBER) {
            throw new BadInputException(
                    "a cycle of rest must last 1 to " + Limits.NUMBER + " seconds, not " + cycleSeconds);
        }
        return new Rest<>(kind, cycleSeconds, recovery, sheet -> true, false);
    }

    /** Returns the rest that ends an effect once it has lasted long enough. Only the effect's bearer counts it. */
    public static <S extends Sheet<S>> Rest<S> lifting(
            EffectKind kind, ToIntFunction<Table<S>> seconds, Consumer<Creature<S>> whenLifted) {
        BiConsumer<Creature<S>, Stretch> recovery = (creature, time) -> {
            if (time.after() >= seconds.applyAsInt(creature.table())) {
                whenLifted.accept(creature);
                creature.lose(kind);
            }
        };
        return new Rest<>(kind, 0, recovery, sheet -> true, false);
    }

    /** Returns this count, dropped whenever a sheet fails the test, so that exact odds can merge rested sheets. */
    public Rest<S> keptWhile(Predicate<S> somethingToRestore) {
        return new Rest<>(kind, cycleSeconds, recovery, somethingToRestore, countsWaiting);
    }

    /** Returns this count with waiting added to it too, for a system in which light activity restores. */
    public Rest<S> includingWaiting() {
        return new Rest<>(kind, cycleSeconds, recovery, worthCounting, true);
    }

    /** Breaks every rest of the rulebook, as using a power or being hurt by one may. */
    public static <S extends Sheet<S>> void interruptAll(Creature<S> creature) {
        if (creature.effects().isEmpty()) {
            return;
        }
        List<Rest<S>> rests = creature.table().rulebook().rests();
        for (int index = 0; index < rests.size(); index++) {
            rests.get(index).interrupt(creature);
        }
    }

    /** Counts a stretch of resting or waiting. The host's steps do this themselves for every rest of the rulebook. */
    public void pass(Creature<S> creature, long seconds, boolean resting) {
        if (!(resting || countsWaiting) || creature.table().inCombat() || creature.isDead()) {
            interrupt(creature);
        } else if (hasOwnEffect() || creature.effects().has(kind)) {
            long before = creature.effects().amount(kind);
            long after = before + seconds;
            recovery.accept(creature, new Stretch(before, after));
            store(creature, !worthCounting.test(creature.sheet()) ? 0 : hasOwnEffect() ? after % cycleSeconds : after);
        }
    }

    private void interrupt(Creature<S> creature) {
        if (creature.effects().has(kind)) {
            store(creature, 0);
        }
    }

    private boolean hasOwnEffect() {
        return cycleSeconds > 0;
    }

    /** The count is bookkeeping, so it changes with no line of explanation. */
    private void store(Creature<S> creature, long seconds) {
        int count = Limits.saturate(seconds);
        Effects before = creature.effects();
        Effects after;
        if (before.has(kind)) {
            after = before.changed(effect ->
                    !effect.is(kind) ? effect : hasOwnEffect() && count == 0 ? null : effect.withAmount(count));
        } else if (hasOwnEffect() && count > 0) {
            after = before.plus(kind.lasting(Duration.untilUsed()).withAmount(count));
        } else {
            return;
        }
        creature.set(creature.sheet().withEffects(after));
    }

    /** One step's share of an unbroken rest: the seconds on the count before the step, and after it. */
    public record Stretch(long before, long after) {
        /** Returns how many whole periods of this length the step completes. */
        public long completed(long periodSeconds) {
            return after / periodSeconds - before / periodSeconds;
        }

        /** Returns how often the step reaches a mark that comes once in each period, as hour 8 does in each day. */
        public long reached(long markSeconds, long periodSeconds) {
            long shift = periodSeconds - markSeconds;
            return new Stretch(before + shift, after + shift).completed(periodSeconds);
        }
    }
}
