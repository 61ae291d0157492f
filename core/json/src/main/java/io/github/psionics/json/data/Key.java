package io.github.psionics.json.data;

import static io.github.psionics.json.Ask.ADVISE;
import static io.github.psionics.json.Ask.DISPUTE;
import static io.github.psionics.json.Ask.ESTIMATE;
import static io.github.psionics.json.Ask.ODDS;
import static io.github.psionics.json.Ask.OPTIONS;
import static io.github.psionics.json.Ask.REPLAY;
import static io.github.psionics.json.Ask.ROLL;
import static io.github.psionics.json.Ask.SIMULATE;

import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.json.Ask;
import io.github.psionics.plain.Names;
import java.util.List;
import java.util.stream.Collectors;

/** The top-level keys of a scenario, each with the asks that it applies to; one that lists none applies to all. */
public enum Key implements Named {
    SCHEMA("$schema", "Where an editor finds this schema."),
    ID("id", "Any value; the answer echoes it."),
    FORMAT("format", "The version of the format; the newest when absent."),
    SYSTEM("system", "The id of the rules."),
    SETTINGS("settings", "The host's data that the system is built from."),
    RULINGS("rulings", "The switches that are set, by name."),
    COMBAT("combat", "Whether a combat is on."),
    TURN("turn", "The creature whose turn is open."),
    ORDER("order", "The order of the creatures, for JSON readers that do not keep the order of keys."),
    CREATURES("creatures", "Sheets by name."),
    FIGHT("fight", "Sides and their tactics. It is played after the steps."),
    FIGHT_PROGRESS("fightProgress", "How far the fight has got, as an answer's next holds it."),
    GENERATOR("generator", "The saved generator, which roll goes on with unless a seed is given."),
    PAUSED("paused", "Play that awaits dice or a choice, as an answer's next holds it."),
    ASK("ask", "What is asked for."),
    FIRST("first", "Actions that are played once, before the steps and their repeats.", planned()),
    STEPS("steps", "Actions in order.", planned()),
    REPEAT("repeat", "Go through the steps this many times at most.", planned()),
    UNTIL("until", "Conditions such as guard.hp<=0; any one ends play.", planned()),
    CHOICES("choices", "Players' answers in the order asked.", planned()),
    OF("of", "What to report: outcome, a result, creature.field, winner, length, or a condition.", planned()),
    PAUSE("pause", "Whether a choice that has no answer stops play.", ROLL, REPLAY),
    SEED("seed", "What fixes the dice that are generated.", ROLL, REPLAY, ODDS, SIMULATE, DISPUTE, ESTIMATE, ADVISE),
    TRIALS("trials", "How many plays to simulate.", ODDS, SIMULATE),
    WITHIN("within", "How far a sampled chance may be from its estimate, at 95%.", ODDS, ESTIMATE, ADVISE),
    DICE("dice", "Faces in the order rolled.", ROLL, REPLAY, DISPUTE),
    TOTALS("totals", "The sum of each roll's faces, in place of dice.", ROLL, REPLAY, DISPUTE),
    BY_HAND("byHand", "The creatures whose players roll their own dice.", ROLL),
    ROLL_FOR_ME("rollForMe", "Whether the generator makes the first roll that is needed.", ROLL, REPLAY),
    VIEWER("viewer", "Answer with only what these creatures' players may see.", ROLL, REPLAY),
    CLAIM("claim", "A condition, or several, that someone says the dice came to.", DISPUTE),
    ACTOR("actor", "Whose options to list or to rank.", OPTIONS, ADVISE),
    TARGETS("targets", "The foes to aim the options at.", OPTIONS),
    ALLIES("allies", "The creatures to aim helpful options at.", OPTIONS);

    public static final List<Key> ALL = List.of(values());
    public static final List<String> NAMES =
            Names.indexed(ALL.stream().map(Key::id).toList());

    private final String id;
    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Ask> asks;

    Key(String id, String description, Ask... asks) {
        this.id = id;
        this.description = description;
        this.asks = List.of(asks);
    }

    @Override
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    private static Ask[] planned() {
        return new Ask[] {ROLL, REPLAY, ODDS, SIMULATE, DISPUTE, ESTIMATE};
    }

    public static Key ofDice(boolean totals) {
        return totals ? TOTALS : DICE;
    }

    /** Tells whether it is part of the question, rather than of the game. */
    public boolean asksSomething() {
        return compareTo(ASK) >= 0;
    }

    public boolean appliesTo(Ask ask) {
        return asks.isEmpty() || asks.contains(ask);
    }

    public BadInputException misplacedIn(Ask ask) {
        String uses = asks.stream().map(Names::of).collect(Collectors.joining(", "));
        return new BadInputException("does not apply to " + Names.of(ask) + "; it is for " + uses).at(id);
    }
}
