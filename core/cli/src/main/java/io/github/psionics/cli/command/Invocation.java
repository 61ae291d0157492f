package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Systems;
import io.github.psionics.cli.terminal.Escapes;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.cli.terminal.Terminal;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Effort;
import io.github.psionics.json.data.Members;
import io.github.psionics.odds.Budget;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** One run of a command: what was typed, the systems that can be named, and where it reads and writes. */
record Invocation(
        Command command,
        List<String> words,
        Map<CommandOption, List<String>> options,
        Systems systems,
        Terminal terminal) {
    static final String STANDARD_INPUT = "-";

    boolean has(CommandOption option) {
        return options.containsKey(option);
    }

    List<String> all(CommandOption option) {
        return options.getOrDefault(option, List.of());
    }

    Option<String> value(CommandOption option) {
        return has(option) ? Option.some(all(option).get(0)) : Option.none();
    }

    void requireWords(int least, int most, String missing) {
        if (words.size() < least || words.size() > most) {
            throw new BadInputException(
                    words.size() < least ? missing : "this command has no use for " + Names.quote(words.get(most)));
        }
    }

    void print(Page page) {
        page.printTo(terminal);
    }

    InputStream open(String file) {
        return file.equals(STANDARD_INPUT) ? terminal.in() : UserFiles.open(file);
    }

    Page page() {
        return new Page(has(CommandOption.MARKDOWN));
    }

    /** Returns the ask of the command's name. */
    Ask ask() {
        return command == Command.FIGHT ? Ask.ESTIMATE : Ask.valueOf(command.name());
    }

    /** Tells how to go on with the game that this command has saved. */
    String wayOn(String file) {
        String word = Escapes.shell(file);
        String log = has(CommandOption.LOG)
                ? " --log " + Escapes.shell(value(CommandOption.LOG).get())
                : "";
        return "To go on: psionics " + Names.of(command) + " " + word + " --save " + word + log;
    }

    Effort effort() {
        Budget budget = Budget.of(count(CommandOption.BUDGET, Long.MAX_VALUE, Budget.STANDARD.work()));
        int cores = Effort.standard().threads();
        return new Effort(budget, (int) count(CommandOption.THREADS, Integer.MAX_VALUE, cores));
    }

    /** Returns the effort for one answer, whose progress a terminal shows. */
    Effort watchedEffort() {
        return effort().withProgress(
                        terminal.progress(command == Command.SIMULATE ? "of the trials" : "of the work allowed"));
    }

    private long count(CommandOption option, long most, long usual) {
        return value(option)
                .map(text -> Members.at(option, () -> Plain.whole(new Typed(text), 1, most)))
                .getOrElse(usual);
    }
}
