package io.github.psionics.engine.scene;

import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Duration.TurnBound.Ends;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Rest;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts one creature's effects down as turns and time go by, and ends them with all their consequences. */
public final class Countdown {
    /** The clock of an effect that ends with a turn that no step has opened. */
    private static final long IMPLIED_TURN = 1;

    private static final long NEVER = Long.MAX_VALUE;

    private Countdown() {}

    /** Returns an effect as it begins: its names spelt as the scene's, its clock set, and only a running turn skipped. */
    public static <S extends Sheet<S>> Effect begun(Effect effect, Creature<S> bearer) {
        SceneEditor<S> table = (SceneEditor<S>) bearer.table();
        Effect aimed = effect.creature().isEmpty()
                ? effect
                : effect.aimedAt(table.base().roster().spelling(effect.creature()));
        if (!(effect.duration() instanceof Duration.TurnBound turns)) {
            return aimed;
        }
        int place = turns.who().isEmpty()
                ? HostSteps.placeOf(bearer)
                : table.base().roster().find(turns.who());
        Creature<S> whose = place < 0 ? null : table.at(place);
        String who = whose == null ? turns.who() : whose.equals(bearer) ? Duration.BEARER : whose.name();
        boolean onTurn = whose != null && whose.isOnTurn();
        // No step need ever end a turn that was only implied, so what ends with it lasts until anything else goes on.
        boolean implied = onTurn && endsWithThisTurn(turns) && table.turn() == SceneState.NO_TURN;
        return aimed.withDuration(Duration.TurnBound.of(
                turns.ends(),
                who,
                turns.left(),
                turns.skipsTurn() && onTurn,
                implied ? IMPLIED_TURN : clockOf(turns, bearer)));
    }

    private static boolean endsWithThisTurn(Duration.TurnBound turns) {
        return turns.ends() == Ends.WHEN_TURN_ENDS && turns.left() == 1 && !turns.skipsTurn();
    }

    private static boolean endsWithImpliedTurn(Duration.TurnBound turns) {
        return turns.clock() == IMPLIED_TURN && endsWithThisTurn(turns);
    }

    /** Tells whether a turn that is not their bearer's can end any of these. */
    public static boolean waitsOnAnother(Effects effects) {
        for (int index = 0; index < effects.size(); index++) {
            if (effects.get(index).duration() instanceof Duration.TurnBound turns
                    && (!turns.who().isEmpty() || endsWithImpliedTurn(turns))) {
                return true;
            }
        }
        return false;
    }

    private static long clockOf(Duration.TurnBound turns, Creature<?> bearer) {
        if (turns.clock() > 0) {
            return turns.clock();
        }
        long round = bearer.table().rulebook().hostRules().roundSeconds();
        return turns.ends() == Ends.UNLESS_KEPT_UP ? round + 1 : (turns.left() + 1L) * round;
    }

    /** Splits the time wherever an effect runs out, so that what follows from its end happens at the right moment. */
    static <S extends Sheet<S>> void time(Creature<S> creature, long seconds, boolean resting) {
        Rulebook<S> rules = creature.table().rulebook();
        for (long left = seconds; left > 0; ) {
            long stretch = Math.min(left, soonestEnd(creature));
            for (int index = 0; index < rules.rests().size(); index++) {
                rules.rests().get(index).pass(creature, stretch, resting);
            }
            rules.hostRules().timePasses(creature, stretch, resting);
            if (soonestEnd(creature) != NEVER) {
                advance(creature, effect -> after(stretch, effect.duration(), creature));
            }
            lapse(creature);
            left -= stretch;
        }
    }

    private static @Nullable Duration after(long seconds, Duration duration, Creature<?> bearer) {
        if (duration instanceof Duration.Seconds time) {
            return time.left() > seconds ? new Duration.Seconds(time.left() - seconds) : null;
        }
        if (duration instanceof Duration.TurnBound turns) {
            long clock = clockOf(turns, bearer) - seconds;
            return clock > 0 && !waitsOnTheAbsent(turns, bearer)
                    ? Duration.TurnBound.of(turns.ends(), turns.who(), turns.left(), false, clock)
                    : null;
        }
        return duration;
    }

    private static boolean waitsOnTheAbsent(Duration.TurnBound turns, Creature<?> bearer) {
        return !turns.who().isEmpty() && !bearer.table().has(turns.who());
    }

    private static long soonestEnd(Creature<?> creature) {
        Effects effects = creature.effects();
        long soonest = NEVER;
        for (int index = 0; index < effects.size(); index++) {
            Duration duration = effects.get(index).duration();
            if (duration instanceof Duration.Seconds time) {
                soonest = Math.min(soonest, time.left());
            } else if (duration instanceof Duration.TurnBound turns) {
                soonest = Math.min(soonest, waitsOnTheAbsent(turns, creature) ? 0 : clockOf(turns, creature));
            }
        }
        return soonest;
    }

    /** Counts the start or the end of one creature's turn against the effects of any bearer. */
    static <S extends Sheet<S>> void turn(Creature<S> bearer, Creature<S> whose, boolean starts) {
        String who = bearer.equals(whose) ? Duration.BEARER : whose.name();
        advance(bearer, effect -> {
            if (!(effect.duration() instanceof Duration.TurnBound turns)) {
                return effect.duration();
            }
            if (starts && endsWithImpliedTurn(turns)) {
                return null;
            }
            if (!turns.who().equals(who)) {
                return waitsOnTheAbsent(turns, bearer) ? null : turns;
            }
            boolean counts = !turns.skipsTurn() && starts == (turns.ends() == Ends.WHEN_TURN_STARTS);
            int left = counts ? turns.left() - 1 : turns.left();
            return left == 0
                    ? null
                    : counts || turns.skipsTurn()
                            ? Duration.TurnBound.of(turns.ends(), who, left, false, clockOf(turns, bearer))
                            : turns;
        });
    }

    /** Tells whether any of these lasts only while its bearer keeps it up. */
    public static boolean hasUpkeep(Effects effects) {
        for (int index = 0; index < effects.size(); index++) {
            if (effects.get(index).duration() instanceof Duration.Maintained || isKeptUpEachRound(effects.get(index))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isKeptUpEachRound(Effect effect) {
        return effect.duration() instanceof Duration.TurnBound turns && turns.ends() == Ends.UNLESS_KEPT_UP;
    }

    /** Ends what a creature keeps up, if it is down or cannot concentrate. */
    public static <S extends Sheet<S>> void lapse(Creature<S> creature) {
        if (hasUpkeep(creature.effects())) {
            lapseAs(creature, creature.sheet());
        }
    }

    /** Ends what a creature keeps up that it could not with this sheet. */
    static <S extends Sheet<S>> void lapseAs(Creature<S> creature, S sheet) {
        HostRules<S> rules = creature.table().rulebook().hostRules();
        boolean down = rules.isDown(sheet);
        if (down || !rules.canConcentrate(sheet)) {
            end(
                    creature,
                    effect -> isKeptUpEachRound(effect) || (down && effect.duration() instanceof Duration.Maintained));
        }
    }

    /** Ends the effects that last until an event, and with the combat those that wait on turns. */
    public static <S extends Sheet<S>> void event(Creature<S> creature, Duration.UntilEvent event) {
        if (!creature.effects().isEmpty()) {
            end(
                    creature,
                    effect -> effect.duration().equals(event)
                            || (event.equals(Duration.UntilEvent.COMBAT_ENDS)
                                    && effect.duration() instanceof Duration.TurnBound));
        }
        if (creature.table().inCombat()) {
            Rest.interruptAll(creature);
        }
        creature.table().rulebook().hostRules().eventHappens(creature, event.event());
    }

    static <S extends Sheet<S>> void end(Creature<S> creature, Predicate<Effect> which) {
        advance(creature, effect -> which.test(effect) ? null : effect.duration());
    }

    /** Gives each effect what is left of its duration, and ends those for which that is null. */
    @SuppressWarnings("ReferenceEquality") // Identity is the quick sign that nothing changed.
    private static <S extends Sheet<S>> void advance(Creature<S> creature, Function<Effect, @Nullable Duration> left) {
        Effects before = creature.effects();
        if (before.isEmpty()) {
            return;
        }
        Effects after = before.changed(effect -> {
            Duration rest = left.apply(effect);
            return rest == null ? null : effect.withDuration(rest);
        });
        if (after != before) {
            creature.set(creature.sheet().withEffects(after));
        }
        for (int index = 0; index < before.size() && after.size() < before.size(); index++) {
            Effect effect = before.get(index);
            if (left.apply(effect) == null) {
                ((SheetChange<?>) creature).noteEnd(effect);
                creature.table().rulebook().ending(effect.kind()).accept(creature, effect);
            }
        }
    }
}
