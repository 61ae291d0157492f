package io.github.psionics.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.Systems;
import io.github.psionics.cli.terminal.Terminal;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Finds the command that was typed, has picocli read its options, and runs it or shows its help. */
public final class CommandParser {
    private static final int HELP_WIDTH = 110;
    private static final List<CommandOption> OPTIONS = List.of(CommandOption.values());

    private CommandParser() {}

    public static void run(List<String> typed, Terminal terminal) {
        List<String> args = new ArrayList<>(typed);
        Option<String> word = takeFirstWord(args);
        if (word.map(Names::fold).contains("help")) {
            word = takeFirstWord(args);
            args.add(0, CommandOption.HELP.id());
        }
        if (Names.find(CommandOption.VERSION.id(), args).isDefined()) {
            terminal.print("psionics "
                    + Objects.toString(CommandParser.class.getPackage().getImplementationVersion(), "(not packaged)"));
        } else if (word.isDefined()) {
            run(Names.pick("command", word.get(), List.of(Command.values())), args, terminal);
        } else {
            terminal.print(help(program(List.of(Command.values())), List.of("question", "overview")));
            if (!args.contains("-h")
                    && Names.find(CommandOption.HELP.id(), args).isEmpty()) {
                terminal.flush();
                throw new BadInputException("name a command");
            }
        }
    }

    /** Options may stand before their command, though picocli wants the command first. */
    private static Option<String> takeFirstWord(List<String> args) {
        int index = 0;
        while (index < args.size() && args.get(index).startsWith("-")) {
            index += Names.find(args.get(index), OPTIONS).exists(CommandOption::takesValue) ? 2 : 1;
        }
        return index < args.size() ? Option.some(args.remove(index)) : Option.none();
    }

    private static void run(Command command, List<String> args, Terminal terminal) {
        ParseResult parsed = parse(command, args);
        Map<CommandOption, List<String>> options = new EnumMap<>(CommandOption.class);
        for (OptionSpec matched : parsed.matchedOptions()) {
            Object value = matched.getValue();
            options.put(
                    Names.pick("option", matched.longestName(), OPTIONS),
                    value instanceof String[] all ? List.of(all) : List.of(String.valueOf(value)));
        }
        if (options.containsKey(CommandOption.HELP)) {
            terminal.print(help(parsed.commandSpec().commandLine(), command.helpPages()));
            return;
        }

        Systems systems = Plugins.discover(options.getOrDefault(CommandOption.PLUGINS, List.of()), terminal);
        List<String> words = List.of(parsed.matchedPositionalValue(0, new String[0]));
        command.run(new Invocation(command, words, options, systems, terminal));
    }

    private static ParseResult parse(Command command, List<String> args) {
        try {
            return program(List.of(command))
                    .parseArgs(Stream.concat(Stream.of(Names.of(command)), args.stream())
                            .toArray(String[]::new))
                    .subcommand();
        } catch (CommandLine.UnmatchedArgumentException error) {
            CommandOption option =
                    Names.pick("option", error.getUnmatched().get(0).split("=", 2)[0], OPTIONS);
            throw new BadInputException(Names.of(command) + " does not take " + option.id() + "; it belongs to "
                    + Stream.of(Command.values())
                            .filter(other -> other.takes(option))
                            .map(Names::of)
                            .collect(Collectors.joining(", ")));
        } catch (CommandLine.MaxValuesExceededException error) {
            throw new BadInputException("give only one of --json, --csv and --markdown, and give it once");
        } catch (CommandLine.OverwrittenOptionException error) {
            throw Plain.twice(((OptionSpec) error.getOverwritten()).longestName());
        } catch (CommandLine.ParameterException error) {
            throw new BadInputException(String.valueOf(error.getMessage()).replace("Error: ", ""));
        }
    }

    private static CommandLine program(List<Command> commands) {
        CommandSpec spec = CommandSpec.create().name("psionics");
        spec.usageMessage()
                .customSynopsis("psionics COMMAND [WORDS] [OPTIONS]")
                .header(
                        "Tabletop psionics rules: seeded rolls, replay of real dice, cited explanations and exact odds.");
        commands.forEach(command -> spec.addSubcommand(Names.of(command), command.spec()));
        return new CommandLine(spec)
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOptionsCaseInsensitive(true);
    }

    /** The prose and the examples are the text files beside this class. */
    private static List<String> help(CommandLine command, List<String> pages) {
        command.setSeparator(" ")
                .setUsageHelpWidth(HELP_WIDTH)
                .getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .optionListHeading("%nOptions:%n");
        StringBuilder text = new StringBuilder(command.getUsageMessage(CommandLine.Help.Ansi.OFF));
        for (String page : pages) {
            try (InputStream in =
                    Objects.requireNonNull(CommandParser.class.getResourceAsStream("help/" + page + ".txt"), page)) {
                text.append('\n').append(new String(in.readAllBytes(), UTF_8));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
        return text.toString().lines().toList();
    }
}
