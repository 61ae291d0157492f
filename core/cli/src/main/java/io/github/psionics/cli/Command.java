package io.github.psionics.cli;

import static io.github.psionics.cli.Switch.*;

import io.github.psionics.BadInputException;
import io.github.psionics.field.Names;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands, each with the options that it takes. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are never changed.
enum Command {
    SYSTEMS("", "List the game systems.", EnumSet.noneOf(Switch.class)),
    RULES("SYSTEM [ACTION]", "Show a system's actions and sheet, or one action's rule.", EnumSet.noneOf(Switch.class)),
    RULINGS(
            "SYSTEM",
            "List the points on which tables differ, or save your house rules.",
            EnumSet.of(RULING, HOUSE, SAVE)),
    ROLL(
            "QUESTION",
            "Roll the dice and explain the result.",
            asking(SEED, BY_HAND, DICE, TOTALS, PAUSE, VIEWER, SAVE, MARKDOWN)),
    REPLAY(
            "QUESTION",
            "Explain the result of dice that have fallen.",
            asking(DICE, TOTALS, PAUSE, VIEWER, SAVE, MARKDOWN)),
    ODDS("QUESTION", "Work out the exact odds.", asking(BUDGET, VARY, CHART, CSV, MARKDOWN)),
    SIMULATE(
            "QUESTION",
            "Estimate the odds from many plays.",
            asking(TRIALS, SEED, THREADS, VARY, CHART, CSV, MARKDOWN)),
    PLAY(
            "QUESTION",
            "Play at the table, asking for each die and choice.",
            EnumSet.of(RULING, HOUSE, OF, REPEAT, UNTIL, CHOICES, AS_GIVEN, SEED, BY_HAND, SAVE)),
    DISPUTE(
            "QUESTION",
            "Settle an argument about dice that have fallen.",
            asking(DICE, TOTALS, CLAIM, BUDGET, MARKDOWN)),
    OPTIONS(
            "SYSTEM|FILE [WORDS]",
            "List what a creature can do now, with costs and chances.",
            EnumSet.of(RULING, HOUSE, JSON)),
    BATCH("[FILE]", "Answer a JSON scenario a line, from standard input or a file.", EnumSet.noneOf(Switch.class)),
    SCHEMA("[SYSTEM]", "Print the JSON Schema of scenarios.", EnumSet.of(SAVE));

    private final String operands;
    private final String summary;
    private final Set<Switch> options = EnumSet.of(PLUGINS, HELP);

    Command(String operands, String summary, Set<Switch> own) {
        this.operands = operands;
        this.summary = summary;
        options.addAll(own);
    }

    private static Set<Switch> asking(Switch... own) {
        Set<Switch> options = EnumSet.of(RULING, HOUSE, OF, REPEAT, UNTIL, CHOICES, AS_GIVEN, JSON);
        options.addAll(List.of(own));
        return options;
    }

    static Command named(String word) {
        return Names.pick("command", word, List.of(values()));
    }

    String usage() {
        return (Names.of(this) + " " + operands).strip();
    }

    String summary() {
        return summary;
    }

    Set<Switch> options() {
        return Collections.unmodifiableSet(options);
    }

    /** An option is never ignored: one that this command would not read is an error. */
    void check(Arguments arguments) {
        for (Switch given : arguments.options().keySet()) {
            if (!options.contains(given)) {
                String others = Stream.of(values())
                        .filter(command -> command.options.contains(given))
                        .map(Names::of)
                        .collect(Collectors.joining(", "));
                throw new BadInputException(
                        Names.of(this) + " does not take " + given.id() + "; it belongs to " + others);
            }
        }
        arguments.requireAtMostOneOf(JSON, CSV, MARKDOWN);
        arguments.requireAtMostOneOf(DICE, TOTALS);
        arguments.value(SAVE).forEach(Disk::writable);
    }
}
