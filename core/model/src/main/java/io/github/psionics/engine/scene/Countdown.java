package io.github.psionics.engine.scene;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts one creature's effects down as turns and time go by, and ends them with all their consequences. */
public final class Countdown {
    private Countdown() {}

    /** Returns an effect as it begins: its names spelt as the scene's, its clock set, and only a running turn skipped. */
    public static <S extends Sheet<S>> Effect begun(Effect effect, Creature<S> bearer) {
        Table<S> table = bearer.table();
        Effect named = EffectNames.respelt(
                effect,
                bearer.name(),
                name -> table.has(name) ? table.creature(name).name() : name);
        if (!(named.duration() instanceof Duration.TurnBound turns)) {
            return named;
        }
        boolean onTurn = turns.who().isEmpty()
                ? bearer.isOnTurn()
                : table.has(turns.who()) && table.creature(turns.who()).isOnTurn();
        // No step need ever end a turn that was only implied, so what ends with it lasts until anything else goes on.
        boolean implied = onTurn
                && turns instanceof Duration.TurnEnds
                && turns.left() == 1
                && !turns.skipsTurn()
                && ((SceneEditor<S>) table).turn() == SceneState.NO_TURN;
        return named.withDuration(turns.with(
                turns.who(), turns.left(), turns.skipsTurn() && onTurn, implied ? 1 : clockOf(turns, bearer)));
    }

    private static long clockOf(Duration.TurnBound turns, Creature<?> bearer) {
        if (turns.clock() > 0) {
            return turns.clock();
        }
        long round = bearer.table().rulebook().hostRules().roundSeconds();
        return turns instanceof Duration.KeptUp ? round + 1 : (turns.left() + 1L) * round;
    }

    /** Splits the time wherever an effect runs out, so that what follows from its end happens at the right moment. */
    static <S extends Sheet<S>> void time(Creature<S> creature, long seconds, boolean resting) {
        HostRules<S> rules = creature.table().rulebook().hostRules();
        for (long left = seconds; left > 0; ) {
            long stretch = creature.effects().isTimed() ? Math.min(left, soonestEnd(creature)) : left;
            Rest.passAll(creature, stretch, resting);
            rules.timePasses(creature, stretch, resting);
            if (creature.effects().isTimed()) {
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
                    ? turns.with(turns.who(), turns.left(), false, clock)
                    : null;
        }
        return duration;
    }

    private static boolean waitsOnTheAbsent(Duration.TurnBound turns, Creature<?> bearer) {
        return !turns.who().isEmpty() && !bearer.table().has(turns.who());
    }

    private static long soonestEnd(Creature<?> creature) {
        Effects effects = creature.effects();
        long soonest = Long.MAX_VALUE;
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
            if (starts && turns instanceof Duration.TurnEnds ends && ends.endsWithImpliedTurn()) {
                return null;
            }
            if (!turns.who().equals(who)) {
                return waitsOnTheAbsent(turns, bearer) ? null : turns;
            }
            boolean counts = !turns.skipsTurn() && starts == turns instanceof Duration.TurnStarts;
            int left = counts ? turns.left() - 1 : turns.left();
            return left == 0
                    ? null
                    : counts || turns.skipsTurn() ? turns.with(who, left, false, clockOf(turns, bearer)) : turns;
        });
    }

    /** Tells whether any of these lasts only while its bearer keeps it up. */
    public static boolean hasUpkeep(Effects effects) {
        return effects.hasUpkeep();
    }

    /** Ends what a creature keeps up, if it is down or cannot concentrate. */
    public static <S extends Sheet<S>> void lapse(Creature<S> creature) {
        if (creature.effects().hasUpkeep()) {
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
                    effect -> effect.duration() instanceof Duration.KeptUp
                            || (down && effect.duration() instanceof Duration.Maintained));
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
        List<Effect> ended = new ArrayList<>(0);
        Effects after = before.changed(effect -> {
            Duration rest = left.apply(effect);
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
            ((SheetChange<?>) creature).noteEnd(effect);
            creature.table().rulebook().ending(effect.kind()).accept(creature, effect);
        }
    }
}
