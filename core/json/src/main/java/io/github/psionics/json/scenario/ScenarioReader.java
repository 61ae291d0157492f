package io.github.psionics.json.scenario;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.field.ActionData;
import io.github.psionics.json.Ask;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.save.GameData;
import io.github.psionics.odds.Simulation;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's JSON. The command line reads a file part by part, so that its words can change each part. */
public final class ScenarioReader {
    private static final List<String> STEP_ASIDES = List.of(Key.CHOICES.id(), Key.PAUSE.id());

    private final Members members;

    /** Looks at the format first, since a newer one may have keys that would pass for typos. */
    public ScenarioReader(@Nullable Object data) {
        Map<String, ?> given = Plain.object(data);
        for (String key : Names.<String>find(Key.FORMAT.id(), given.keySet())) {
            long format = Members.at(key, () -> Plain.whole(given.get(key), 1, Integer.MAX_VALUE));
            if (format > SavedGame.FORMAT) {
                throw new BadInputException("format " + format + " is newer than this release of Psionics, which reads"
                        + " format " + SavedGame.FORMAT + "; open it with a newer release");
            }
        }
        members = new Members(given, Key.NAMES);
    }

    public boolean has(Key key) {
        return members.has(key);
    }

    /** Returns an object as it was written, without the defaults that reading it would add; empty if it is absent. */
    public Map<String, ?> written(Key key) {
        return members.<Map<String, ?>>find(key, Plain::object).getOrElse(Map.of());
    }

    public Rulebook<?> system(Systems systems) {
        if (!has(Key.SYSTEM)) {
            throw new BadInputException("\"system\" is missing; expected one of: " + String.join(", ", systems.ids()));
        }
        return members.<Rulebook<?>>get(Key.SYSTEM, id -> systems.get(Plain.text(id)));
    }

    public <S extends Sheet<S>> Rulebook<S> system(PsionicSystem<S> system) {
        return members.get(
                Key.SYSTEM,
                id -> Names.find(Plain.text(id), List.of(system.id()))
                        .map(same -> system.rulebook())
                        .getOrElseThrow(() -> new BadInputException("expected " + Names.quote(system.id())
                                + ", but found " + Names.quote(Plain.text(id)))));
    }

    /** Reads the whole of it. */
    public <S extends Sheet<S>> Scenario<S> scenario(Rulebook<S> system) {
        SavedGame<S> game = game(system, written(Key.SETTINGS));
        Ask ask = ask().getOrElseThrow(() -> new BadInputException("\"ask\" is missing; expected one of: "
                + Stream.of(Ask.values()).map(Names::of).collect(Collectors.joining(", "))));
        Scenario.Builder<S> builder = Scenario.builder(ask, game);
        Rulebook<S> rules = game.scene().rulebook();
        fill(builder, ask);
        return builder.first(first(rules))
                .steps(Members.each(Key.STEPS, writtenSteps(), step -> ActionData.readPartial(step, rules)))
                .build();
    }

    /** Returns the first key that makes it more than a saved game, if any does. */
    public Option<Key> question() {
        return Option.ofOptional(
                Key.ALL.stream().filter(key -> key.asksSomething() && has(key)).findFirst());
    }

    /** Reads a scenario that asks nothing. */
    public <S extends Sheet<S>> SavedGame<S> savedGame(Rulebook<S> system) {
        for (Key key : question()) {
            throw new BadInputException("a saved game asks nothing; read this as a scenario").at(key.id());
        }
        return game(system, written(Key.SETTINGS));
    }

    /** Reads the game, under rules that are built from these settings. */
    public <S extends Sheet<S>> SavedGame<S> game(Rulebook<S> system, Map<String, ?> settings) {
        return GameData.read(members, system, settings);
    }

    /** Returns the steps as they were written, less the choices and the pause, which {@link #fill} reads. */
    public List<Map<String, ?>> writtenSteps() {
        Limits.require(members.find(Key.STEPS, Plain::list).map(List::size).getOrElse(0), Limits.STEPS, "steps");
        return members.list(Key.STEPS, step -> Members.without(step, STEP_ASIDES));
    }

    public <S extends Sheet<S>> List<Action<S>> first(Rulebook<S> rules) {
        return members.list(Key.FIRST, step -> ActionData.readPartial(step, rules));
    }

    public List<String> writtenNames(Key key) {
        return members.find(key, Members::oneOrMore).getOrElse(List.of());
    }

    /** Sets all but the game and the steps. A file that was written for another ask gives what this one can use. */
    public <S extends Sheet<S>> void fill(Scenario.Builder<S> builder, Ask ask) {
        boolean otherAsk = ask().exists(own -> own != ask);
        for (Key key : Key.ALL) {
            if (!has(key) || (otherAsk && ask == Ask.ROLL && (key == Key.DICE || key == Key.TOTALS))) {
                continue;
            }
            if (key.appliesTo(ask)) {
                Members.at(key, () -> set(builder, key, members.raw(key)));
            } else if (!otherAsk) {
                throw key.misplacedIn(ask);
            }
        }
        List<Members> asides = members.list(Key.STEPS, step -> Members.only(step, STEP_ASIDES));
        for (int index = 0; index < asides.size(); index++) {
            Members step = asides.get(index);
            String place = "steps[" + index + "]";
            if (step.has(Key.CHOICES)) {
                builder.putStepChoices(index, Members.at(place, () -> step.list(Key.CHOICES, Plain::name)));
            }
            if (Members.at(place, () -> step.find(Key.PAUSE, Plain::flag)).contains(true) && !has(Key.PAUSE)) {
                if (!ask.isPlay() && !otherAsk) {
                    throw Key.PAUSE.misplacedIn(ask);
                }
                builder.pause(true);
            }
        }
    }

    /** Sets one key of the question from plain data, which may be text that someone {@link Typed}. */
    public static <S extends Sheet<S>> Scenario.Builder<S> set(
            Scenario.Builder<S> builder, Key key, @Nullable Object value) {
        return switch (key) {
            case ID -> builder.id(Optional.ofNullable(value));
            case REPEAT -> builder.repeat((int) Plain.whole(value, 0, Limits.STEPS));
            case UNTIL -> builder.until(Members.oneOrMore(value));
            case CLAIM -> builder.claim(Members.oneOrMore(value));
            case CHOICES -> builder.choices(Members.items(value, Plain::name));
            case OF -> builder.of(Members.items(value, Plain::text));
            case PAUSE -> builder.pause(Plain.flag(value));
            case SEED -> builder.seed(LargeNumbers.read(value));
            case TRIALS -> builder.trials(Plain.whole(value, 1, Simulation.MOST_TRIALS));
            case DICE -> builder.dice(Members.items(value, Members::anyInt));
            case TOTALS -> builder.totals(Members.items(value, Members::anyInt));
            case BY_HAND -> builder.byHand(Members.items(value, Plain::text));
            case VIEWER -> builder.viewer(Members.items(value, Plain::text));
            case ACTOR -> builder.actor(Plain.text(value));
            case TARGETS -> builder.targets(Members.items(value, Plain::text));
            case ALLIES -> builder.allies(Members.items(value, Plain::text));
            case ROLL_FOR_ME -> builder.rollForMe(Plain.flag(value));
            case WITHIN -> builder.within(share(value));
            default -> builder;
        };
    }

    private static double share(@Nullable Object value) {
        if (value instanceof Number
                || (value instanceof Typed typed && typed.text().strip().matches("\\d*\\.?\\d+"))) {
            double share = Double.parseDouble(value.toString());
            if (share > 0 && share < 1) {
                return share;
            }
        }
        throw new BadInputException("expected a number above 0 and below 1, such as 0.01 for one point in a hundred");
    }

    private Option<Ask> ask() {
        return members.find(Key.ASK, Members.oneOf("ask", List.of(Ask.values())));
    }
}
