package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that asks nothing: a scene, and perhaps the generator and an action that is paused. It is the
 * {@code next} of an answer. It is immutable, and its JSON is the same on every run and in every locale.
 *
 * <pre>{@code
 * String json = SavedGame.of(awaiting).withGenerator(dice).toJson();
 * SavedGame.read(json, Saga.standard()).resume();
 * }</pre>
 *
 * @param <S> the system's sheet
 */
public final class SavedGame<S extends Sheet<S>> {
    /** The newest format that this release reads, and the one that it writes. */
    public static final int FORMAT = 1;

    private static final List<String> GENERATOR_KEYS = List.of("seed", "position");

    private final Scene<S> scene;
    private final Option<Position> generator;
    private final Option<Suspended<S>> suspended;

    private record Position(long seed, long draws) {}

    private SavedGame(Scene<S> scene, Option<Position> generator, Option<Suspended<S>> suspended) {
        this.scene = Objects.requireNonNull(scene, "scene");
        this.generator = generator;
        this.suspended = suspended;
    }

    /** Saves a scene. */
    public static <S extends Sheet<S>> SavedGame<S> of(Scene<S> scene) {
        return new SavedGame<>(scene, Option.none(), Option.none());
    }

    /** Saves play as far as it got, with the unfinished step if it awaits something. */
    public static <S extends Sheet<S>> SavedGame<S> of(Progress<S> progress) {
        return progress.fold(done -> of(done.scene()), awaiting -> {
            boolean pauses = !awaiting.policy().equals(Policy.<S>defaults());
            return of(awaiting, List.of(), pauses ? Given.NOTHING.pausing() : Given.NOTHING);
        });
    }

    static <S extends Sheet<S>> SavedGame<S> of(Progress.Awaiting<S> awaiting, List<Plan<S>> later, Given given) {
        return new SavedGame<>(
                awaiting.scene(), Option.none(), Option.some(new Suspended<>(awaiting.paused(), later, given)));
    }

    /**
     * Opens a game of a system that the caller knows.
     *
     * @throws BadInputException if it is malformed, of a newer format or of another system, or asks something
     */
    public static <S extends Sheet<S>> SavedGame<S> read(String json, PsionicSystem<S> system) {
        Members members = members(Json.read(json));
        return alone(members, rules(members, system));
    }

    /** Opens a game of any of these systems, as {@link #read(String, PsionicSystem)} does. */
    public static SavedGame<?> read(String json, Systems systems) {
        Members members = members(Json.read(json));
        return alone(members, rules(members, systems));
    }

    private static <S extends Sheet<S>> SavedGame<S> alone(Members members, Rulebook<S> rules) {
        for (Key key : Key.ALL.subList(Key.ALL.indexOf(Key.ASK), Key.ALL.size())) {
            if (members.has(key)) {
                throw new BadInputException("a saved game asks nothing; read this as a scenario").at(key.id());
            }
        }
        return read(members, rules);
    }

    /** Looks at the format first, since a newer one may have keys that would pass for typos. */
    static Members members(@Nullable Object data) {
        Map<String, ?> given = Plain.object(data);
        for (String key : Names.<String>find(Key.FORMAT.id(), given.keySet())) {
            long format = Members.at(key, given.get(key), number -> Plain.whole(number, 1, Integer.MAX_VALUE));
            if (format > FORMAT) {
                throw new BadInputException("format " + format + " is newer than this release of Psionics, which reads"
                        + " format " + FORMAT + "; open it with a newer release");
            }
        }
        return new Members(given, Key.NAMES);
    }

    static Rulebook<?> rules(Members members, Systems systems) {
        if (!members.has(Key.SYSTEM)) {
            throw new BadInputException("\"system\" is missing; expected one of: " + String.join(", ", systems.ids()));
        }
        return members.<Rulebook<?>>get(Key.SYSTEM, id -> systems.get(Plain.text(id)));
    }

    static <S extends Sheet<S>> Rulebook<S> rules(Members members, PsionicSystem<S> system) {
        return members.get(
                Key.SYSTEM,
                id -> Names.find(Plain.text(id), List.of(system.id()))
                        .map(same -> system.rulebook())
                        .getOrElseThrow(() -> new BadInputException("expected " + Names.quote(system.id())
                                + ", but found " + Names.quote(Plain.text(id)))));
    }

    static <S extends Sheet<S>> SavedGame<S> read(Members members, Rulebook<S> rules) {
        Scene<S> scene = SceneData.read(members, rules);
        Option<Position> generator = members.find(Key.GENERATOR, data -> {
            Members saved = new Members(data, GENERATOR_KEYS);
            return new Position(saved.get("seed", Members::anyLong), saved.get("position", Members::anyLong));
        });
        return new SavedGame<>(scene, generator, members.find(Key.PAUSED, data -> Suspended.read(data, scene)));
    }

    /** Returns this game with the generator as it stands now. */
    public SavedGame<S> withGenerator(SeededDice dice) {
        return new SavedGame<>(scene, Option.some(new Position(dice.seed(), dice.position())), suspended);
    }

    /** Returns the scene; if play is paused, the one that the unfinished step started from. */
    public Scene<S> scene() {
        return scene;
    }

    /** Returns a new generator at the saved position, if one was saved. */
    public Option<SeededDice> generator() {
        return generator.map(position -> SeededDice.at(position.seed(), position.draws()));
    }

    /** Returns the play that is unfinished, if any is. */
    public Option<Paused<S>> paused() {
        return suspended.map(Suspended::paused);
    }

    Option<Suspended<S>> suspended() {
        return suspended;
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
        if (suspended.isEmpty()) {
            return new Progress.Done<>(scene, List.of());
        }
        Suspended<S> saved = suspended.get();
        if (!saved.later().isEmpty()) {
            throw new BadInputException("further steps wait behind the paused ones; add \"ask\" and answer this game"
                    + " as a scenario, which plays them all");
        }
        return scene.resume(
                saved.paused().withChoices(saved.given().choices()),
                saved.given().dice().script().orElse(dice),
                policy);
    }

    /**
     * Returns the game as plain data, in a new map to which a caller may add {@code ask} and the rest.
     *
     * @throws BadInputException if a paused plan holds a step or a condition that is a Java function
     */
    public Map<String, Object> toData() {
        Data data = SceneData.writeTo(Data.of(Key.FORMAT, FORMAT), scene);
        generator.forEach(position -> data.with(
                Key.GENERATOR,
                Data.of("seed", position.seed())
                        .with("position", position.draws())
                        .map()));
        suspended.forEach(saved -> data.with(Key.PAUSED, saved.write(scene.rulebook())));
        return data.map();
    }

    /** Returns the game as indented JSON that ends with a line break. */
    public String toJson() {
        return Json.indented(toData()) + "\n";
    }
}
