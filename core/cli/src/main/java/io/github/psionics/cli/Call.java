package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Systems;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.json.Effort;
import io.github.psionics.json.Json;
import io.github.psionics.odds.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One run of a command.
 *
 * @param command the command
 * @param arguments what follows its name
 * @param systems the systems that can be named
 * @param terminal where it reads and writes
 */
record Call(Command command, Arguments arguments, Systems systems, Terminal terminal) {
    static final String STANDARD_INPUT = "-";

    boolean has(Switch option) {
        return arguments.has(option);
    }

    void print(List<String> lines) {
        terminal.print(lines);
    }

    <T> T read(String file, Function<InputStream, T> reader) {
        return file.equals(STANDARD_INPUT) ? reader.apply(terminal.in()) : Disk.read(file, reader);
    }

    Map<String, ?> readObject(String file) {
        return read(file, in -> {
            try {
                return Plain.object(Json.read(in));
            } catch (IOException error) {
                throw Disk.failure("read", file, error);
            } catch (BadInputException error) {
                throw new BadInputException(
                        (file.equals(STANDARD_INPUT) ? "standard input" : file) + ": " + error.getMessage());
            }
        });
    }

    /** Tells how to go on with the game that this command has saved. */
    String wayOn(String file) {
        String word = Escapes.shell(file);
        return "To go on: psionics " + Names.of(command) + " " + word + " " + Switch.SAVE.id() + " " + word;
    }

    Effort effort() {
        Effort standard = Effort.standard();
        Budget budget = arguments
                .number(Switch.BUDGET, 1, Long.MAX_VALUE)
                .map(Budget::of)
                .getOrElse(standard.budget());
        int threads = arguments
                .number(Switch.THREADS, 1, Integer.MAX_VALUE)
                .map(Long::intValue)
                .getOrElse(standard.threads());
        return new Effort(budget, threads)
                .withProgress(terminal.progress(command == Command.SIMULATE ? "of the trials" : "of the budget"));
    }
}
