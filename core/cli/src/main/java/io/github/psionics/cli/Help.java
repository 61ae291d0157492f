package io.github.psionics.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.field.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The help pages. Their prose and examples are the text files beside this class. */
final class Help {
    private static final int WIDTH = 100;

    private Help() {}

    static List<String> overview() {
        List<String> lines = new ArrayList<>(List.of(
                "Usage: psionics COMMAND [WORDS] [OPTIONS]",
                "Tabletop psionics rules: seeded rolls, replay of real dice, cited explanations and exact odds.",
                ""));
        Columns commands = new Columns();
        for (Command command : Command.values()) {
            commands.add(command.usage(), command.summary());
        }
        lines.addAll(commands.lines());
        lines.addAll(page("question"));
        lines.addAll(page("overview"));
        return lines;
    }

    static List<String> of(Command command) {
        List<String> lines =
                new ArrayList<>(List.of("Usage: psionics " + command.usage() + " [OPTIONS]", command.summary()));
        if (command.usage().endsWith("QUESTION")) {
            lines.addAll(page("question"));
        }
        lines.addAll(page(Names.of(command)));
        CommandSpec spec = CommandSpec.create();
        command.options().forEach(option -> spec.addOption(option.spec()));
        spec.parser().separator(" ");
        spec.usageMessage().width(WIDTH).sortOptions(false);
        lines.addAll(List.of("", "Options:"));
        new CommandLine.Help(spec, CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .optionList()
                .lines()
                .forEach(lines::add);
        return lines;
    }

    private static List<String> page(String name) {
        try (InputStream in = Objects.requireNonNull(Help.class.getResourceAsStream("help/" + name + ".txt"), name)) {
            return ("\n" + new String(in.readAllBytes(), UTF_8)).lines().toList();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
