package io.github.psionics.cli.command;

import static io.github.psionics.cli.command.CommandOption.*;

import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The commands, each with the options that it takes. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are never changed.
enum Command {
    SYSTEMS("", "List the game systems."),
    RULES("SYSTEM [ACTION]", "Show a system's actions and sheet, or one action's rule."),
    RULINGS("SYSTEM", "List the points on which tables differ, or save your house rules.", RULING, HOUSE, SAVE, FORCE),
    ROLL("QUESTION", "Roll the dice and explain the result.", playing(SEED, SHOW_SEED, BY_HAND)),
    REPLAY("QUESTION", "Explain the result of dice that have fallen.", playing()),
    ODDS("QUESTION", "Work out the exact odds, or estimate those that are too large.", counting(WITHIN)),
    ESTIMATE("QUESTION", "Give the odds soon: exact if they come quickly, and otherwise sampled.", counting(WITHIN)),
    FIGHT(
            "FILE|SYSTEM SIDE vs SIDE",
            "Give each side's chance of winning a fight.",
            sampling(WITHIN, OF, UNTIL, VARY, CHART, CSV)),
    ADVISE(
            "FILE|SYSTEM SIDE vs SIDE [actor=NAME]",
            "Rank what a creature could do in a fight by its side's chance of winning.",
            sampling(WITHIN)),
    SIMULATE("QUESTION", "Estimate the odds from a set number of plays.", counting(TRIALS)),
    PLAY(
            "QUESTION",
            "Play at the table, asking for each die and choice.",
            asking(SEED, SHOW_SEED, BY_HAND, SAVE, FORCE, LOG)),
    DISPUTE(
            "QUESTION",
            "Settle an argument about dice that have fallen.",
            asking(DICE, TOTALS, CLAIM, BRIEF, MARKDOWN, JSON)),
    OPTIONS("SYSTEM|FILE [WORDS]", "List what a creature can do now, with costs and chances.", RULING, HOUSE, JSON),
    SHOW(
            "FILE [NAME]...",
            "Show how the creatures of a saved game stand, and what it waits for.",
            VIEWER,
            SHOW_SEED,
            MARKDOWN),
    CHECK("LOG", "Replay a campaign log, and name the first line that does not follow."),
    BATCH("[FILE]", "Answer a JSON scenario a line, from standard input or a file.", BUDGET, THREADS),
    SCHEMA("[SYSTEM]", "Print the JSON Schema of scenarios.", SAVE, FORCE);

    final String operands;
    final String summary;
    final Set<CommandOption> options = EnumSet.of(PLUGINS, HELP, VERSION);

    Command(String operands, String summary, CommandOption... own) {
        this.operands = operands;
        this.summary = summary;
        options.addAll(List.of(own));
    }

    private static CommandOption[] asking(CommandOption... own) {
        return both(own, RULING, HOUSE, AS_GIVEN, BUDGET, OF, REPEAT, UNTIL, CHOICES);
    }

    private static CommandOption[] playing(CommandOption... own) {
        return asking(both(own, DICE, TOTALS, PAUSE, VIEWER, SAVE, FORCE, LOG, BRIEF, MARKDOWN, JSON));
    }

    private static CommandOption[] sampling(CommandOption... own) {
        return both(own, RULING, HOUSE, AS_GIVEN, BUDGET, SEED, THREADS, MARKDOWN, JSON);
    }

    private static CommandOption[] counting(CommandOption howMany) {
        return asking(sampling(howMany, VARY, CHART, CSV));
    }

    private static CommandOption[] both(CommandOption[] own, CommandOption... shared) {
        return Data.joined(List.of(own), List.of(shared)).toArray(new CommandOption[0]);
    }

    boolean needsAFight() {
        return this == FIGHT || this == ADVISE;
    }

    /** Returns the names of the text files that its help shows. */
    List<String> helpPages() {
        String own = Names.of(this);
        if (needsAFight()) {
            return List.of("sides", own);
        }
        return options.contains(REPEAT) ? List.of("question", own) : List.of(own);
    }

    void run(Invocation call) {
        switch (this) {
            case SYSTEMS -> ReferenceCommands.systems(call);
            case RULES -> ReferenceCommands.rules(call);
            case RULINGS -> ReferenceCommands.rulings(call);
            case SCHEMA -> ReferenceCommands.schema(call);
            case ROLL, REPLAY, DISPUTE, OPTIONS, ADVISE -> AnswerCommand.run(call, Question.of(call));
            case ODDS, ESTIMATE, FIGHT, SIMULATE -> new OddsCommand<>(call, Question.of(call)).run();
            case PLAY -> PlayCommand.run(call);
            case SHOW -> GameCommands.show(call);
            case CHECK -> GameCommands.check(call);
            case BATCH -> AnswerCommand.batch(call);
        }
    }
}
