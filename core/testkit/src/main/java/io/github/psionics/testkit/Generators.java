package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.rule.ActionType;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * Random sheets, actions and games of any system, for a system's own jqwik properties.
 */
public record Generators<S extends Sheet<S>>(Rulebook<S> rules, Hints<S> hints) {
    /** The creatures of every generated scene. The first does most of the acting. */
    public static final List<String> CREATURES = List.of("ann", "bob", "cy");

    /** Returns the generators of a system, with no hints. */
    public static <S extends Sheet<S>> Generators<S> of(PsionicSystem<S> system) {
        return new Generators<>(system.rulebook(), Hints.none());
    }

    /** Returns sheets whose fields are within their ranges. */
    public Arbitrary<S> sheets() {
        return madeUp(RandomPlay::sheet);
    }

    /** Returns scenes of the {@link #CREATURES}, half of them with random rulings. */
    public Arbitrary<Scene<S>> scenes() {
        return madeUp(RandomPlay::scene);
    }

    /** Returns actions of one type whose parameters are within their ranges. The rules may still refuse them. */
    public Arbitrary<Action<S>> actions(ActionType<S> type) {
        return madeUp(play -> play.action(type)).filter(Option::isDefined).map(Option::get);
    }

    /** Returns games. A move starts where the last ended, but creatures may be recast so that it is allowed. */
    public Arbitrary<List<Move<S>>> games() {
        return madeUp(play -> play.game(play.scene()));
    }

    // A nearby seed gives an unrelated value, so there is nothing to shrink towards.
    private <T> Arbitrary<T> madeUp(Function<RandomPlay<S>, T> make) {
        return Arbitraries.randomValue(random -> make.apply(new RandomPlay<>(rules, hints, random.nextLong())));
    }
}
