package io.github.psionics.fight;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.engine.fight.Adviser;
import io.github.psionics.engine.fight.FightMeasures;
import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.engine.scene.FightNames;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Estimation;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.NumericMeasure;
import io.github.psionics.odds.Sample;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.immutables.value.Value;

/**
 * Sides, their order and their tactics. Its {@link #plan} can be rolled, paused, saved, disputed, solved and sampled
 * like any other. A fight in progress plays on from its scene, where it follows a creature that is renamed, and goes
 * on without one that leaves.
 *
 * <pre>{@code
 * var fight = Fight.<SagaSheet>of("party", "kira").against("guards", "g1", "g2")
 *         .withTactics("guards", Tactic.<SagaSheet>of(Host.strike(attack, 13, damage)).at(Tactic.Aim.RANDOM_FOE));
 * scene.estimate(fight.plan()).of(Fight.WINNER).chanceOf("party");
 * }</pre>
 */
@ValueStyle
@Value.Immutable
public abstract sealed class Fight<S extends Sheet<S>> permits ImmutableFight {
    /** The side that won; {@code none} if everyone is down, and {@code undecided} if the fight could not be finished. */
    public static final Measure<Object, String> WINNER = FightMeasures::winner;

    /** The rounds begun. */
    public static final NumericMeasure<Object, Long> LENGTH = NumericMeasure.from(FightMeasures::length);

    Fight() {}

    /** Starts a fight with its first side. */
    public static <S extends Sheet<S>> Fight<S> of(String side, String... creatures) {
        return of(Map.of(side, List.of(creatures)));
    }

    /** Returns the fight between these sides, in the map's order. */
    public static <S extends Sheet<S>> Fight<S> of(Map<String, List<String>> sides) {
        ImmutableFight.Builder<S> fight = ImmutableFight.builder();
        sides.forEach((side, creatures) -> fight.putSides(side, List.copyOf(creatures)));
        return fight.build();
    }

    /** Returns the fight that a plan plays, if it plays one. */
    public static <S extends Sheet<S>> Option<Fight<S>> in(Plan<S> plan) {
        return FightRule.in(plan).map(FightRule::fight);
    }

    /** Returns each side's creatures. */
    public abstract Map<String, List<String>> sides();

    /** Returns who acts when; empty for a fair shuffle at the start. */
    public abstract List<String> order();

    /** Returns the tactics by creature, or by side for those who have none of their own. */
    public abstract Map<String, List<Tactic<S>>> tactics();

    /** Returns the reactions that are taken against foes, by creature or by side. */
    public abstract Map<String, List<String>> reactions();

    /** Returns the creatures and sides whose players choose their actions. With none, everyone follows tactics. */
    public abstract List<String> players();

    /** Returns the creatures of {@link #players}, with each side's in place of the side, as a scene knows them. */
    public final List<String> playersIn(Scene<S> scene) {
        return FightNames.in((SceneState<S>) scene)
                .ofThosePresent(players().stream()
                        .flatMap(who ->
                                Names.find(who, sides().keySet()).map(sides()::get).getOrElse(List.of(who)).stream())
                        .toList());
    }

    /** Returns the most rounds to play. */
    @Value.Default
    public Option<Integer> rounds() {
        return Option.none();
    }

    /** Returns this fight with one more side. */
    public final Fight<S> against(String side, String... creatures) {
        if (sides().containsKey(side)) {
            throw Plain.twice(side);
        }
        return edit().putSides(side, List.of(creatures)).build();
    }

    /** Returns this fight in a fixed order, which lists everyone once. */
    public final Fight<S> inOrder(String... creatures) {
        return inOrder(List.of(creatures));
    }

    /** Returns this fight in a fixed order, which lists everyone once. */
    public final Fight<S> inOrder(List<String> creatures) {
        return edit().order(creatures).build();
    }

    /** Returns this fight with tactics for a creature or a side. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only copied.
    public final Fight<S> withTactics(String who, Tactic<S>... entries) {
        return withTactics(who, List.of(entries));
    }

    /**
     * Returns this fight with tactics for a creature or a side. One with none takes its allowed attack of most expected
     * damage at the weakest foe.
     */
    public final Fight<S> withTactics(String who, List<Tactic<S>> entries) {
        return edit().putTactics(who, List.copyOf(entries)).build();
    }

    /** Returns this fight with the reactions that a creature or a side takes against its foes. */
    public final Fight<S> withReactions(String who, Named... taken) {
        return edit().putReactions(who, Stream.of(taken).map(Named::id).toList())
                .build();
    }

    /** Returns this fight with creatures or sides whose players are asked what they do. No one else is then asked anything. */
    public final Fight<S> playedBy(List<String> who) {
        return edit().players(who).build();
    }

    /** Returns this fight, left undecided after this many rounds. */
    public final Fight<S> forRounds(int most) {
        if (most < 1) {
            throw new BadInputException("a fight needs 1 round or more, not " + most).at("rounds");
        }
        Limits.require(most, Limits.STEPS, "rounds");
        return edit().rounds(Option.some(most)).build();
    }

    /** Returns the step that plays on to the next thing that happens. Its result has the action that was taken. */
    @Value.Lazy
    public Action<S> step() {
        return new FightRule<>(this).step();
    }

    /** Tells whether a plan is a fight's {@link #plan}, perhaps with more conditions, and not just its {@link #step}. */
    public static boolean isPlayedOutBy(Plan<?> plan) {
        return !plan.until().isEmpty() && plan.until().get(0).equals(FightMeasures.IS_OVER);
    }

    /** Returns the plan that plays the fight to its end. In a scene whose last fight is over, it starts afresh. */
    public final Plan<S> plan() {
        return Plan.of(step()).until(FightMeasures.IS_OVER);
    }

    /**
     * Checks the fight against a scene before it is played.
     *
     * @throws BadInputException if the system has no health, or a name or a tactic does not fit
     */
    public final void check(Scene<S> scene) {
        FightRule.in(plan()).get().lineupIn((SceneState<S>) scene);
    }

    /** Ranks what a creature could do now by its side's chance of winning, each to within half a point in a hundred. */
    public final List<Advice<S>> advise(Scene<S> scene, String actor) {
        return advise(scene.estimate(plan()).within(Advice.WITHIN), actor);
    }

    /**
     * Ranks what a creature could do now by its side's chance of winning, if everyone then follows their tactics. The
     * fight goes on from the creature's place in the order.
     *
     * @param settings the scene, and the precision, seed and work for all the actions together
     */
    public final List<Advice<S>> advise(Estimation<S> settings, String actor) {
        return Adviser.rank(this, settings, actor);
    }

    private ImmutableFight.Builder<S> edit() {
        return ImmutableFight.<S>builder().from(this);
    }

    /**
     * One thing that a creature could do now, and what would come of it.
     *
     * @param action the action with its targets; {@code end-turn} for doing nothing
     * @param side the creature's side
     * @param winner who then wins, if everyone follows their tactics afterwards
     */
    public record Advice<S extends Sheet<S>>(Action<S> action, String side, Chances<String> winner) {
        /** How closely each chance is estimated, unless the caller says otherwise. */
        public static final double WITHIN = 0.005;

        /** Returns the chance that the creature's side wins, with its interval. */
        public Sample.Estimate chance() {
            return winner.chanceOf(side);
        }
    }
}
