package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.NumberField;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Measure;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** What must hold when time passes after a move. */
final class TimeLaws {
    private static final Budget SMALL = Budget.of(20_000);
    private static final List<Long> SPANS = List.of(6L, 13L, 60L, 600L, 3_600L, 28_800L, 90_000L, 700_000L);
    private static final long LONG_WAIT = 86_400;
    private static final int MOST_ROUNDS = 12;

    private TimeLaws() {}

    static <S extends Sheet<S>> void timeAddsUp(Move<S> move) {
        Scene<S> scene = move.roll().scene();
        SeededDice random = SeededDice.of(move.seed());
        long seconds = span(move);
        long first = 1 + random.nextLong(seconds - 1);
        int rounds = 1 + random.nextInt(MOST_ROUNDS);
        long round = scene.rulebook().hostRules().roundSeconds();

        requireSameOdds(
                move, scene, Host.waitFor(seconds), List.of(Host.waitFor(first), Host.waitFor(seconds - first)));
        requireSameOdds(move, scene, Host.rest(seconds), List.of(Host.rest(first), Host.rest(seconds - first)));
        requireSameOdds(move, scene, Host.waitFor(rounds * round), Collections.nCopies(rounds, Host.<S>endRound()));
    }

    private static <S extends Sheet<S>> void requireSameOdds(
            Move<S> move, Scene<S> scene, Action<S> whole, List<Action<S>> parts) {
        // Time treats each creature alone, and one at a time keeps the odds small.
        for (String name : scene.names()) {
            for (Distribution<S> atOnce : sheetAfter(scene, name, List.of(whole))) {
                for (Distribution<S> split : sheetAfter(scene, name, parts)) {
                    move.require(
                            atOnce.equals(split),
                            () -> "splitting time changed the odds for " + name + " after the step\n  " + whole
                                    + " gives " + atOnce + "\n  " + parts + " gives " + split);
                }
            }
        }
    }

    static <S extends Sheet<S>> void restingRecoversNoLess(Move<S> move) {
        Scene<S> scene = move.roll().scene().withCombat(false);
        long seconds = span(move);
        for (String name : scene.names()) {
            for (Distribution<S> waited : sheetAfter(scene, name, List.of(Host.waitFor(seconds)))) {
                for (Distribution<S> rested : sheetAfter(scene, name, List.of(Host.rest(seconds)))) {
                    for (NumberField<S> field : recoveredBy(waited, scene.sheet(name), scene.rulebook())) {
                        BigFraction gain = mean(rested, field).subtract(mean(waited, field));
                        String fault =
                                "resting " + seconds + " seconds after the step leaves " + name + " less " + field;
                        move.require(gain.signum() >= 0, fault + " than waiting");
                    }
                }
            }
        }
    }

    /** Returns health and, where no effect can be the cause, each other number that waiting raises. */
    private static <S extends Sheet<S>> List<NumberField<S>> recoveredBy(
            Distribution<S> waited, S start, Rulebook<S> rules) {
        List<NumberField<S>> fields = new ArrayList<>(rules.hostRules().health().toJavaList());
        for (NumberField<S> number : RandomPlay.numbers(rules)) {
            if (!number.isBookkeeping()
                    && start.effects().isEmpty()
                    && mean(waited, number).subtract(number.get(start)).signum() > 0) {
                fields.add(number);
            }
        }
        return fields;
    }

    private static <S> BigFraction mean(Distribution<S> sheets, NumberField<S> field) {
        return sheets.numeric(field::get).mean();
    }

    static <S extends Sheet<S>> void turnBoundEffectsEnd(Move<S> move) {
        Scene<S> scene = move.roll().scene();
        for (Action<S> step : List.<Action<S>>of(Host.endCombat(), Host.endScene(), Host.waitFor(LONG_WAIT))) {
            Scene<S> after = move.then(scene, step).scene();
            for (String name : after.names()) {
                for (Effect effect : after.sheet(name).effects().toList()) {
                    move.require(
                            !(effect.duration() instanceof Duration.TurnBound),
                            () -> name + " still bears " + effect + " after the step and then " + step);
                }
            }
        }
    }

    private static long span(Move<?> move) {
        return SPANS.get(Math.floorMod(move.seed() >> 2, SPANS.size()));
    }

    /** Returns nothing if the odds are too large to work out quickly. */
    private static <S extends Sheet<S>> Option<Distribution<S>> sheetAfter(
            Scene<S> scene, String name, List<Action<S>> steps) {
        try {
            return Option.some(scene.odds(Plan.of(steps)).withBudget(SMALL).of(Measure.<S, S>of(name, sheet -> sheet)));
        } catch (LimitException tooLarge) {
            return Option.none();
        }
    }
}
