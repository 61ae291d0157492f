package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.ValueStyle;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.scenario.AssumedPowers;
import io.github.psionics.json.scenario.CheckedScenario;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.json.scenario.ScenarioRunner;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A game and a question about it, checked and immutable. JSON, the command line and Java all build this one type. Each
 * attribute is the scenario's key of the same name, and an ask reads only those that apply to it.
 *
 * <pre>{@code
 * Scenario.builder(Ask.ODDS, scene).addSteps(zap).addOf("damage").build().answer();
 * Scenario.read(json, Systems.discover()).answer().toData();
 * }</pre>
 */
@ValueStyle
@Value.Immutable
public abstract class Scenario<S extends Sheet<S>> {
    Scenario() {}

    /** Starts a question about a scene. */
    public static <S extends Sheet<S>> Builder<S> builder(Ask ask, Scene<S> scene) {
        return builder(ask, SavedGame.of(scene));
    }

    /** Starts a question about a saved game, which may be paused. */
    public static <S extends Sheet<S>> Builder<S> builder(Ask ask, SavedGame<S> game) {
        return new Builder<S>().ask(ask).game(game);
    }

    /**
     * Reads a scenario of any of these systems.
     *
     * @throws BadInputException naming the place and the cause, if anything in it is wrong
     */
    public static Scenario<?> read(String json, Systems systems) {
        return fromData(Json.read(json), systems);
    }

    /** Reads a scenario of a system that the caller knows, so that its sheets have their type. */
    public static <S extends Sheet<S>> Scenario<S> read(String json, PsionicSystem<S> system) {
        return fromData(Json.read(json), system);
    }

    /** Reads a scenario from plain data. */
    public static Scenario<?> fromData(@Nullable Object data, Systems systems) {
        ScenarioReader reader = new ScenarioReader(data);
        return reader.scenario(reader.system(systems));
    }

    /** Reads a scenario of a system that the caller knows from plain data. */
    public static <S extends Sheet<S>> Scenario<S> fromData(@Nullable Object data, PsionicSystem<S> system) {
        ScenarioReader reader = new ScenarioReader(data);
        return reader.scenario(reader.system(system));
    }

    /** Returns any plain data, which the answer echoes. */
    public abstract Optional<Object> id();

    public abstract Ask ask();

    public abstract SavedGame<S> game();

    /** Returns the steps that are played once, before the others and their repeats. */
    public abstract List<Action<S>> first();

    /** Returns its own steps, which follow any that are paused. */
    public abstract List<Action<S>> steps();

    /** Returns the answers that belong to one step alone, by the step's index. */
    public abstract Map<Integer, List<String>> stepChoices();

    public abstract Optional<Integer> repeat();

    /** Returns conditions such as {@code guard.hp<=0}, any one of which ends play. */
    public abstract List<String> until();

    public abstract List<String> choices();

    /** Returns what to report, such as {@code outcome}, {@code guard.hp} or {@code damage>=10}. */
    public abstract List<String> of();

    public abstract Optional<Long> seed();

    public abstract Optional<Long> trials();

    /** Returns how far a sampled chance may be from its estimate. */
    public abstract Optional<Double> within();

    public abstract List<Integer> dice();

    public abstract List<Integer> totals();

    /** Returns the creatures whose players the answer is for, unless it is for the GM. */
    public abstract Optional<List<String>> viewer();

    public abstract List<String> claim();

    public abstract Optional<String> actor();

    public abstract List<String> targets();

    public abstract List<String> allies();

    @Value.Default
    public boolean pause() {
        return game().input().pause()
                || game().fight().exists(fight -> !fight.players().isEmpty());
    }

    @Value.Default
    public List<String> byHand() {
        return game().input().byHand();
    }

    /** Tells whether the generator makes the first roll that is needed, whoever was to throw it. */
    @Value.Default
    public boolean rollForMe() {
        return false;
    }

    /** Returns the scene that it starts from. */
    public final Scene<S> scene() {
        return game().scene();
    }

    /** Returns its own steps and any fight as one plan, with every choice that was given. */
    public final Plan<S> plan() {
        return checked().plan();
    }

    /** Returns the seconds by which one pass moves the clock, if that is fixed and more than 0. */
    public final Option<Long> secondsPerPass() {
        return plan().secondsPerPass(scene().rulebook());
    }

    /** Returns what {@code of} names or, without it, the outcome and the last step's results, or a fight's winner. */
    public final List<NamedMeasure<S>> measures() {
        int firstToEnd = until().isEmpty() ? Math.max(0, steps().size() - 1) : 0;
        return checked().measuresAfter(steps().subList(firstToEnd, steps().size()));
    }

    /** Returns this scenario with each actor taken to know the powers that its steps and tactics use, and each target the listed reactions. */
    public final Scenario<S> assumingAble() {
        Scene<S> able = AssumedPowers.granted(scene(), Data.joined(first(), steps()));
        return toBuilder()
                .game(game().withScene(game().fight()
                        .map(fight -> AssumedPowers.granted(able, fight))
                        .getOrElse(able)))
                .build();
    }

    /** Returns a builder that starts from this scenario. */
    public final Builder<S> toBuilder() {
        return new Builder<S>().from(this);
    }

    /** Answers it with the standard effort. */
    public final Answer<S> answer() {
        return answer(Effort.standard());
    }

    /**
     * Answers it. Where it needs a seed and has none, each call picks a new one.
     *
     * @throws BadInputException if dice or choices do not fit or are left over, or the work is past a limit
     */
    public final Answer<S> answer(Effort effort) {
        return new ScenarioRunner<>(this, checked(), effort).answer();
    }

    @Value.Derived
    @Value.Auxiliary
    CheckedScenario<S> checked() {
        return CheckedScenario.of(this);
    }

    /** Builds a scenario; {@code build} throws {@link BadInputException} if a name is unknown or keys conflict. */
    public static final class Builder<S extends Sheet<S>> extends ImmutableScenario.Builder<S> {
        Builder() {}
    }
}
