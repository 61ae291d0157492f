package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.cli.command.CommandParser;
import io.github.psionics.cli.terminal.Terminal;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Json;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** The {@code psionics} command. */
public final class Main {
    private static final int ANSWERED = 0;
    private static final int FAULT = 1;
    private static final int BAD_INPUT = 2;

    private Main() {}

    /** Runs one command on the standard streams, and exits with its status. */
    @SuppressWarnings("SystemConsoleNull") // On Java 17, a console exists only on a terminal.
    public static void main(String[] args) {
        // Picocli would otherwise load java.sql and java.time, for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio).*");
        // Unlike System.out, this stream reports a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        System.exit(run(List.of(args), new Terminal(System.in, out, System.err, System.console() != null)));
    }

    /** Runs one command on these streams. Returns 0 for an answer, 2 for bad input, and 1 for any other failure. */
    public static int run(List<String> args, InputStream in, OutputStream out, OutputStream err) {
        return run(args, new Terminal(in, out, err, false));
    }

    private static int run(List<String> args, Terminal terminal) {
        try {
            int status = answer(args, terminal);
            terminal.flush();
            return status;
        } catch (UncheckedIOException error) {
            String reason = String.valueOf(error.getMessage());
            // A reader that has seen enough, such as head, needs no complaint.
            if (!Names.fold(reason).contains("pipe")) {
                terminal.warn("input or output failed: " + reason);
            }
            return FAULT;
        }
    }

    private static int answer(List<String> args, Terminal terminal) {
        try {
            CommandParser.run(args, terminal);
            return ANSWERED;
        } catch (UncheckedIOException error) {
            throw error;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            Map<String, Object> answer = Batch.error(null, failure);
            if (Names.has("--json", args)) {
                terminal.print(Json.compact(answer));
            }
            terminal.warn(Plain.text(Plain.object(answer.get("error")).get("message")));
            return failure instanceof BadInputException || failure instanceof OutOfMemoryError ? BAD_INPUT : FAULT;
        }
    }
}
