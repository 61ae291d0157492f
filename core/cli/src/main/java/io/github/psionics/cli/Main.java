package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Systems;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Json;
import io.github.psionics.json.Schema;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The {@code psionics} command. */
public final class Main {
    private static final int ANSWERED = 0;
    private static final int FAULT = 1;
    private static final int BAD_INPUT = 2;

    private final Terminal terminal;
    private boolean json;

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs one command on the standard streams, and exits with its status. */
    @SuppressWarnings("SystemConsoleNull") // On Java 17, a console exists only on a terminal.
    public static void main(String[] args) {
        // Picocli would otherwise load java.sql and java.time, for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio).*");
        // Unlike System.out, this stream reports a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        System.exit(new Main(new Terminal(System.in, out, System.err, System.console() != null)).run(args));
    }

    /** Runs one command on these streams. Returns 0 for an answer, 2 for bad input, and 1 for any other failure. */
    public static int run(List<String> args, InputStream in, OutputStream out, OutputStream err) {
        return new Main(new Terminal(in, out, err, false)).run(args.toArray(String[]::new));
    }

    private int run(String[] args) {
        try {
            int status = answer(args);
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

    private int answer(String[] args) {
        try {
            dispatch(Arguments.parse(args));
            return ANSWERED;
        } catch (UncheckedIOException error) {
            throw error;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            Map<String, Object> answer = Batch.error(null, failure);
            if (json) {
                terminal.print(Json.compact(answer));
            }
            terminal.warn(Plain.text(Plain.object(answer.get("error")).get("message")));
            return failure instanceof BadInputException || failure instanceof OutOfMemoryError ? BAD_INPUT : FAULT;
        }
    }

    private void dispatch(Arguments typed) {
        json = typed.has(Switch.JSON);
        boolean help =
                !typed.words().isEmpty() && Names.fold(typed.words().get(0)).equals("help");
        Arguments arguments = help ? typed.withoutFirstWord() : typed;
        help |= typed.has(Switch.HELP);
        if (typed.has(Switch.VERSION)) {
            terminal.print("psionics "
                    + Objects.toString(Main.class.getPackage().getImplementationVersion(), "(not packaged)"));
        } else if (arguments.words().isEmpty()) {
            terminal.print(Help.overview());
            if (!help) {
                terminal.flush();
                throw new BadInputException("name a command");
            }
        } else if (help) {
            terminal.print(Help.of(Command.named(arguments.words().get(0))));
        } else {
            Command command = Command.named(arguments.words().get(0));
            command.check(arguments);
            Systems systems = Plugins.discover(arguments.all(Switch.PLUGINS), terminal);
            perform(new Call(command, arguments.withoutFirstWord(), systems, terminal));
        }
    }

    private static void perform(Call call) {
        switch (call.command()) {
            case SYSTEMS -> Reference.systems(call);
            case RULES -> Reference.rules(call);
            case RULINGS -> Reference.rulings(call);
            case ROLL, REPLAY, DISPUTE, OPTIONS -> Answering.run(call);
            case ODDS, SIMULATE -> Forecasting.run(call);
            case PLAY -> Playing.run(call);
            case BATCH -> batch(call);
            case SCHEMA -> schema(call);
        }
    }

    private static void batch(Call call) {
        call.arguments().requireWords(0, 1, "");
        call.read(call.arguments().words().stream().findFirst().orElse(Call.STANDARD_INPUT), in -> {
            try {
                Batch.of(call.systems()).serve(in, call.terminal().out());
                return ANSWERED;
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
    }

    private static void schema(Call call) {
        call.arguments().requireWords(0, 1, "");
        List<String> words = call.arguments().words();
        String schema = Json.indented(Schema.of(
                words.isEmpty() ? call.systems() : Systems.of(call.systems().get(words.get(0)))));
        if (call.has(Switch.SAVE)) {
            Disk.replace(call.arguments().value(Switch.SAVE).get(), schema + "\n");
        } else {
            call.print(schema.lines().toList());
        }
    }
}
