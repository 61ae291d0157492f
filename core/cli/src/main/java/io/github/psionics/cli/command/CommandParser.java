package io.github.psionics.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.Systems;
import io.github.psionics.cli.terminal.Terminal;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** Finds the command that was typed, has picocli read its options, and runs it or shows its help. */
public final class CommandParser {
    private static final String SUMMARY =
            "Tabletop psionics rules: seeded rolls, replay of real dice, cited explanations and exact odds.";
    private static final int HELP_WIDTH = 110;
    private static final List<CommandOption> OPTIONS = List.of(CommandOption.values());
    private static final List<Command> COMMANDS = List.of(Command.values());

    private CommandParser() {}

    public static void run(List<String> typed, Terminal terminal) {
        List<String> args = new ArrayList<>(typed);
        Option<String> word = takeFirstWord(args);
        if (word.map(Names::fold).contains("help")) {
            word = takeFirstWord(args);
            args.add(0, CommandOption.HELP.id());
        }
        if (Names.has(CommandOption.VERSION.id(), args)) {
            String version = CommandParser.class.getPackage().getImplementationVersion();
            terminal.print("psionics " + Objects.toString(version, "(not packaged)"));
        } else if (word.isDefined()) {
            run(Names.pick("command", word.get(), COMMANDS), args, terminal);
        } else {
            help(overview(), List.of("question", "overview"), terminal);
            if (!args.contains("-h") && !Names.has(CommandOption.HELP.id(), args)) {
                terminal.flush();
                throw new BadInputException("name a command");
            }
        }
    }

    /** Options may stand before their command, and picocli must be told the command before it can read them. */
    private static Option<String> takeFirstWord(List<String> args) {
        int index = 0;
        while (index < args.size() && args.get(index).startsWith("-")) {
            index += Names.find(args.get(index), OPTIONS).exists(CommandOption::takesValue) ? 2 : 1;
        }
        return index < args.size() ? Option.some(args.remove(index)) : Option.none();
    }

    private static void run(Command command, List<String> args, Terminal terminal) {
        Map<CommandOption, List<String>> options = new EnumMap<>(CommandOption.class);
        List<String> words = args;
        // Picocli takes a sixth of a small command's time to start, so it is left out where it has nothing to read.
        if (args.stream().anyMatch(word -> word.startsWith("-"))) {
            ParseResult parsed = parse(command, args);
            words = List.of(parsed.matchedPositionalValue(0, new String[0]));
            for (OptionSpec matched : parsed.matchedOptions()) {
                Object value = matched.getValue();
                List<String> typed = value instanceof String[] all ? List.of(all) : List.of(String.valueOf(value));
                options.put(Names.pick("option", matched.longestName(), OPTIONS), typed);
            }
        }
        if (options.containsKey(CommandOption.HELP)) {
            help(spec(command), command.helpPages(), terminal);
            return;
        }
        Systems systems = Plugins.discover(options.getOrDefault(CommandOption.PLUGINS, List.of()), terminal);
        command.run(new Invocation(command, words, options, systems, terminal));
    }

    private static ParseResult parse(Command command, List<String> args) {
        try {
            return new CommandLine(spec(command))
                    .setExpandAtFiles(false)
                    .setPosixClusteredShortOptionsAllowed(false)
                    .setOptionsCaseInsensitive(true)
                    .parseArgs(args.toArray(new String[0]));
        } catch (CommandLine.UnmatchedArgumentException error) {
            CommandOption option =
                    Names.pick("option", error.getUnmatched().get(0).split("=", 2)[0], OPTIONS);
            List<Command> owners = Data.where(COMMANDS, other -> other.options.contains(option));
            throw new BadInputException(Names.of(command) + " does not take " + option.id() + "; it belongs to "
                    + String.join(", ", Data.each(owners, Names::of)));
        } catch (CommandLine.MaxValuesExceededException error) {
            throw new BadInputException("give only one of --json, --csv and --markdown, and give it once");
        } catch (CommandLine.OverwrittenOptionException error) {
            throw Plain.twice(((OptionSpec) error.getOverwritten()).longestName());
        } catch (CommandLine.ParameterException error) {
            throw new BadInputException(String.valueOf(error.getMessage()).replace("Error: ", ""));
        }
    }

    private static CommandSpec overview() {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().customSynopsis("psionics COMMAND [WORDS] [OPTIONS]").header(SUMMARY);
        COMMANDS.forEach(command -> spec.addSubcommand(Names.of(command), spec(command)));
        return spec;
    }

    /** Builds picocli's model by hand, since reflection would add to the start of every command. */
    private static CommandSpec spec(Command command) {
        CommandSpec spec = CommandSpec.create();
        Set<CommandOption> ungrouped = EnumSet.copyOf(command.options);
        for (Set<CommandOption> rivals : CommandOption.rivals()) {
            rivals.retainAll(command.options);
            if (rivals.size() > 1) {
                ArgGroupSpec.Builder group = ArgGroupSpec.builder().exclusive(true);
                rivals.forEach(option -> group.addArg(option.spec()));
                spec.addArgGroup(group.build());
                ungrouped.removeAll(rivals);
            }
        }
        ungrouped.forEach(option -> spec.addOption(option.spec()));
        String synopsis = ("psionics " + Names.of(command) + " " + command.operands).strip() + " [OPTIONS]";
        spec.usageMessage().header(command.summary).customSynopsis(synopsis);
        PositionalParamSpec.Builder words =
                PositionalParamSpec.builder().index("*").arity("0..*");
        return spec.addPositional(words.type(String[].class).hidden(true).build());
    }

    /** The prose and the examples are the text files beside this class. */
    private static void help(CommandSpec spec, List<String> pages, Terminal terminal) {
        spec.usageMessage().width(HELP_WIDTH).sortOptions(false).optionListHeading("%nOptions:%n");
        CommandLine command = new CommandLine(spec).setSeparator(" ");
        StringBuilder text = new StringBuilder(command.getUsageMessage(CommandLine.Help.Ansi.OFF));
        for (String page : pages) {
            try (InputStream in =
                    Objects.requireNonNull(CommandParser.class.getResourceAsStream("help/" + page + ".txt"), page)) {
                text.append('\n').append(new String(in.readAllBytes(), UTF_8));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
        text.toString().lines().forEach(terminal::print);
    }
}
