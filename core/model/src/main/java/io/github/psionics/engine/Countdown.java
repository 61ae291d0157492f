package io.github.psionics.engine;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Counts one creature's effects down as the host says that turns and time go by. */
final class Countdown {
    private Countdown() {}

    /** Splits the time wherever an effect runs out, so that what follows from its end happens at the right moment. */
    static <S extends Sheet<S>> void time(Creature<S> creature, long seconds, boolean resting) {
        for (long left = seconds; left > 0; ) {
            long stretch = Math.min(left, soonestEnd(creature.effects()));
            creature.table().rulebook().hostRules().timePasses(creature, stretch, resting);
            advance(
                    creature,
                    duration -> !(duration instanceof Duration.Seconds time)
                            ? duration
                            : time.left() > stretch ? new Duration.Seconds(time.left() - stretch) : null);
            left -= stretch;
        }
    }

    private static long soonestEnd(Effects effects) {
        long soonest = Long.MAX_VALUE;
        for (Effect effect : effects.isEmpty() ? List.<Effect>of() : effects.toList()) {
            if (effect.duration() instanceof Duration.Seconds time) {
                soonest = Math.min(soonest, time.left());
            }
        }
        return soonest;
    }

    static <S extends Sheet<S>> void turnStarts(Creature<S> creature, String who) {
        advance(
                creature,
                duration -> !(duration instanceof Duration.TurnStarts turn
                                && turn.who().equalsIgnoreCase(who))
                        ? duration
                        : turn.left() > 1 ? new Duration.TurnStarts(who, turn.left() - 1) : null);
    }

    static <S extends Sheet<S>> void turnEnds(Creature<S> creature, String who) {
        advance(
                creature,
                duration -> !(duration instanceof Duration.TurnEnds turn
                                && turn.who().equalsIgnoreCase(who))
                        ? duration
                        : turn.left() > 1 ? new Duration.TurnEnds(who, turn.left() - 1) : null);
    }

    /** Ends what waits on the turns of someone who will take no more. */
    static <S extends Sheet<S>> void leaves(Creature<S> creature, String who) {
        advance(creature, duration -> whoseTurn(duration).equalsIgnoreCase(who) ? null : duration);
    }

    static boolean waitsOnAnother(Effects effects, String bearer) {
        return !effects.isEmpty()
                && effects.count(effect -> !whoseTurn(effect.duration()).isEmpty()
                                && !whoseTurn(effect.duration()).equalsIgnoreCase(bearer))
                        > 0;
    }

    private static String whoseTurn(Duration duration) {
        if (duration instanceof Duration.TurnStarts turn) {
            return turn.who();
        }
        return duration instanceof Duration.TurnEnds turn ? turn.who() : "";
    }

    static <S extends Sheet<S>> void event(Creature<S> creature, String event) {
        advance(
                creature,
                duration -> duration instanceof Duration.UntilEvent until
                                && until.event().equals(event)
                        ? null
                        : duration);
        creature.table().rulebook().hostRules().eventHappens(creature, event);
    }

    /** Gives each effect what is left of its duration, and ends those for which that is null. */
    @SuppressWarnings("ReferenceEquality") // Identity is the quick sign that nothing changed.
    private static <S extends Sheet<S>> void advance(
            Creature<S> creature, Function<Duration, @Nullable Duration> left) {
        Effects before = creature.effects();
        if (before.isEmpty()) {
            return;
        }
        List<Effect> ended = new ArrayList<>();
        Effects after = before.changed(effect -> {
            Duration rest = left.apply(effect.duration());
            if (rest == null) {
                ended.add(effect);
                return null;
            }
            return rest == effect.duration() ? effect : effect.withDuration(rest);
        });
        if (after != before) {
            creature.set(creature.sheet().withEffects(after));
        }
        for (Effect effect : ended) {
            ((Seat<S>) creature).noteEnd(effect);
            creature.table().rulebook().hostRules().effectEnds(creature, effect);
        }
    }
}
