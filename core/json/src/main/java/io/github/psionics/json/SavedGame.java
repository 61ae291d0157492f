package io.github.psionics.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.ValueStyle;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.json.save.GameData;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/**
 * A scenario that asks nothing: a scene, and perhaps the generator and an action that is paused. It is the
 * {@code next} of an answer. It is immutable, and its JSON is the same on every run and in every locale.
 *
 * <pre>{@code
 * String json = SavedGame.of(awaiting).withGenerator(dice).toJson();
 * SavedGame.read(json, Saga.standard()).resume();
 * }</pre>
 */
@ValueStyle
@Value.Immutable
public abstract class SavedGame<S extends Sheet<S>> {
    /** The newest format that this release reads, and the one that it writes. */
    public static final int FORMAT = 2;

    record Position(long seed, long draws) {}

    SavedGame() {}

    public static <S extends Sheet<S>> SavedGame<S> of(Scene<S> scene) {
        return ImmutableSavedGame.<S>builder().scene(scene).build();
    }

    /** Saves play as far as it got, with the unfinished step if it awaits something. */
    public static <S extends Sheet<S>> SavedGame<S> of(Progress<S> progress) {
        return progress.fold(done -> of(done.scene()), awaiting -> {
            boolean pause = !awaiting.policy().equals(Policy.<S>defaults());

            return of(awaiting.scene())
                    .withFight(PlanData.fightIn(awaiting.paused().plan()))
                    .withPaused(awaiting.paused(), List.of(), PlayerInput.none().withPause(pause));
        });
    }

    /**
     * Opens a game of a system that the caller knows.
     *
     * @throws BadInputException if it is malformed, of a newer format or of another system, or asks something
     */
    public static <S extends Sheet<S>> SavedGame<S> read(String json, PsionicSystem<S> system) {
        ScenarioReader reader = new ScenarioReader(Json.read(json));
        return reader.savedGame(reader.system(system));
    }

    /** Opens a game of any of these systems, as {@link #read(String, PsionicSystem)} does. */
    public static SavedGame<?> read(String json, Systems systems) {
        ScenarioReader reader = new ScenarioReader(Json.read(json));
        return reader.savedGame(reader.system(systems));
    }

    /** Returns this game with the generator as it stands now. */
    public SavedGame<S> withGenerator(SeededDice dice) {
        return withPosition(Option.some(new Position(dice.seed(), dice.position())));
    }

    /** Returns this game in another scene, with the same generator and the same paused play. */
    public abstract SavedGame<S> withScene(Scene<S> changed);

    /** Returns this game with something to tell the table about how it was opened. */
    public abstract SavedGame<S> withNotices(Iterable<? extends Message> notices);

    /** Returns this game with a fight, which every ask then plays, from the start or from where the scene has got to. */
    public final SavedGame<S> withFight(Fight<S> fight) {
        return withFight(Option.some(fight));
    }

    public abstract SavedGame<S> withFight(Option<Fight<S>> fight);

    abstract SavedGame<S> withPosition(Option<Position> position);

    /** Returns this game with unfinished play, the plans that wait behind it, and what was supplied and not yet used. */
    public SavedGame<S> withPaused(Paused<S> play, List<Plan<S>> behind, PlayerInput unused) {
        return ImmutableSavedGame.<S>builder()
                .from(this)
                .paused(Option.some(play))
                .later(behind)
                .input(unused)
                .build();
    }

    /** Returns the scene; if play is paused, the one that the unfinished step started from. */
    public abstract Scene<S> scene();

    /** Returns what the table should be told, because opening an older format set some of a paused action aside. */
    public abstract List<Message> notices();

    @Value.Default
    Option<Position> position() {
        return Option.none();
    }

    /** Returns a new generator at the saved position, if one was saved. */
    public Option<SeededDice> generator() {
        return position().map(saved -> SeededDice.at(saved.seed(), saved.draws()));
    }

    /** Returns the play that is unfinished, if any is. */
    @Value.Default
    public Option<Paused<S>> paused() {
        return Option.none();
    }

    /** Returns the fight that is to come or under way, if there is one. */
    @Value.Default
    public Option<Fight<S>> fight() {
        return Option.none();
    }

    /** Returns the plans that wait behind the paused one. */
    public abstract List<Plan<S>> later();

    /** Returns what the players supplied and the paused play has yet to use. */
    @Value.Default
    public PlayerInput input() {
        return PlayerInput.none();
    }

    /** Returns play as it stood when saved: done, or awaiting the same thing. It will pause at each roll and choice. */
    public Progress<S> resume() {
        return resume(DiceSource.pausing(), Policy.pausing());
    }

    /**
     * Goes on with the paused play, if there is any, using first the dice and choices that were saved with it.
     *
     * @throws BadInputException if what was recorded does not fit the rules, or further plans wait behind this one
     */
    public Progress<S> resume(DiceSource dice, Policy<S> policy) {
        if (!later().isEmpty()) {
            throw new BadInputException("further steps wait behind the paused ones; add \"ask\" and answer this game"
                    + " as a scenario, which plays them all");
        }
        return paused().isEmpty()
                ? new Progress.Done<>(scene(), List.of())
                : scene().resume(
                                paused().get().withChoices(input().choices()),
                                input().script().orElse(dice),
                                policy);
    }

    /**
     * Returns the game as plain data, in a new map to which a caller may add {@code ask} and the rest.
     *
     * @throws BadInputException if a paused plan holds a step or a condition that is a Java function
     */
    public Map<String, Object> toData() {
        return GameData.write(this);
    }

    /**
     * Returns the game as JSON that ends with a line break. It is indented, unless it would then be too long to read.
     *
     * @throws BadInputException if it could not be opened again, as when it has grown past a limit
     */
    public String toJson() {
        Map<String, Object> data = toData();
        String indented = Json.indented(data) + "\n";
        String json = indented.getBytes(UTF_8).length <= JsonReader.MOST_BYTES ? indented : Json.compact(data) + "\n";
        try {
            SavedGame<S> unused = read(json, scene().rulebook());
        } catch (BadInputException error) {
            String problem = "the game cannot be saved, since it could not be opened again: " + error.getMessage();
            throw error instanceof LimitException ? new LimitException(problem) : new BadInputException(problem);
        }
        return json;
    }
}
