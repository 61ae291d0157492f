package io.github.psionics.cli.command;

import static io.github.psionics.cli.command.CommandOption.*;

import io.github.psionics.plain.Names;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands, each with the options that it takes. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are never changed.
enum Command {
    SYSTEMS("", "List the game systems.", EnumSet.noneOf(CommandOption.class)),
    RULES(
            "SYSTEM [ACTION]",
            "Show a system's actions and sheet, or one action's rule.",
            EnumSet.noneOf(CommandOption.class)),
    RULINGS(
            "SYSTEM",
            "List the points on which tables differ, or save your house rules.",
            EnumSet.of(RULING, HOUSE, SAVE, FORCE)),
    ROLL(
            "QUESTION",
            "Roll the dice and explain the result.",
            asking(SEED, SHOW_SEED, BY_HAND, DICE, TOTALS, PAUSE, VIEWER, SAVE, FORCE, LOG, BRIEF, MARKDOWN)),
    REPLAY(
            "QUESTION",
            "Explain the result of dice that have fallen.",
            asking(DICE, TOTALS, PAUSE, VIEWER, SAVE, FORCE, LOG, BRIEF, MARKDOWN)),
    ODDS(
            "QUESTION",
            "Work out the exact odds, or estimate those that are too large.",
            asking(WITHIN, SEED, THREADS, VARY, CHART, CSV, MARKDOWN)),
    ESTIMATE(
            "QUESTION",
            "Give the odds soon: exact if they come quickly, and otherwise sampled.",
            asking(WITHIN, SEED, THREADS, VARY, CHART, CSV, MARKDOWN)),
    FIGHT(
            "FILE|SYSTEM SIDE vs SIDE",
            "Give each side's chance of winning a fight.",
            EnumSet.of(
                    RULING, HOUSE, OF, UNTIL, AS_GIVEN, BUDGET, JSON, WITHIN, SEED, THREADS, VARY, CHART, CSV,
                    MARKDOWN)),
    ADVISE(
            "FILE|SYSTEM SIDE vs SIDE [actor=NAME]",
            "Rank what a creature could do in a fight by its side's chance of winning.",
            EnumSet.of(RULING, HOUSE, AS_GIVEN, BUDGET, JSON, WITHIN, SEED, THREADS, MARKDOWN)),
    SIMULATE(
            "QUESTION",
            "Estimate the odds from a set number of plays.",
            asking(TRIALS, SEED, THREADS, VARY, CHART, CSV, MARKDOWN)),
    PLAY(
            "QUESTION",
            "Play at the table, asking for each die and choice.",
            EnumSet.of(
                    RULING, HOUSE, OF, REPEAT, UNTIL, CHOICES, AS_GIVEN, SEED, SHOW_SEED, BY_HAND, BUDGET, SAVE, FORCE,
                    LOG)),
    DISPUTE(
            "QUESTION",
            "Settle an argument about dice that have fallen.",
            asking(DICE, TOTALS, CLAIM, BRIEF, MARKDOWN)),
    OPTIONS(
            "SYSTEM|FILE [WORDS]",
            "List what a creature can do now, with costs and chances.",
            EnumSet.of(RULING, HOUSE, JSON)),
    SHOW(
            "FILE [NAME]...",
            "Show how the creatures of a saved game stand, and what it waits for.",
            EnumSet.of(VIEWER, SHOW_SEED, MARKDOWN)),
    CHECK(
            "LOG",
            "Replay a campaign log, and name the first line that does not follow.",
            EnumSet.noneOf(CommandOption.class)),
    BATCH("[FILE]", "Answer a JSON scenario a line, from standard input or a file.", EnumSet.of(BUDGET, THREADS)),
    SCHEMA("[SYSTEM]", "Print the JSON Schema of scenarios.", EnumSet.of(SAVE, FORCE));

    private final String operands;
    private final String summary;
    private final Set<CommandOption> options = EnumSet.of(PLUGINS, HELP, VERSION);

    Command(String operands, String summary, Set<CommandOption> own) {
        this.operands = operands;
        this.summary = summary;
        options.addAll(own);
    }

    private static Set<CommandOption> asking(CommandOption... own) {
        Set<CommandOption> options = EnumSet.of(RULING, HOUSE, OF, REPEAT, UNTIL, CHOICES, AS_GIVEN, BUDGET, JSON);
        options.addAll(List.of(own));
        return options;
    }

    boolean needsAFight() {
        return this == FIGHT || this == ADVISE;
    }

    boolean takes(CommandOption option) {
        return options.contains(option);
    }

    /** Builds picocli's model by hand, since reflection would add to the start of every command. */
    CommandSpec spec() {
        CommandSpec spec = CommandSpec.create().name(Names.of(this));
        Set<CommandOption> ungrouped = EnumSet.copyOf(options);
        for (Set<CommandOption> rivals : List.of(EnumSet.of(JSON, CSV, MARKDOWN), EnumSet.of(DICE, TOTALS))) {
            rivals.retainAll(options);
            if (rivals.size() > 1) {
                ArgGroupSpec.Builder group = ArgGroupSpec.builder().exclusive(true);
                rivals.forEach(option -> group.addArg(option.spec()));
                spec.addArgGroup(group.build());
                ungrouped.removeAll(rivals);
            }
        }
        ungrouped.forEach(option -> spec.addOption(option.spec()));
        spec.usageMessage()
                .header(summary)
                .customSynopsis(("psionics " + spec.name() + " " + operands).strip() + " [OPTIONS]");
        return spec.addPositional(PositionalParamSpec.builder()
                .index("*")
                .arity("0..*")
                .type(String[].class)
                .hidden(true)
                .build());
    }

    /** Returns the names of the text files that its help shows. */
    List<String> helpPages() {
        return needsAFight()
                ? List.of("sides", Names.of(this))
                : operands.equals("QUESTION") ? List.of("question", Names.of(this)) : List.of(Names.of(this));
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
