package io.github.psionics.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.DoubleConsumer;

/** The three standard streams. Text goes out a line at a time, in UTF-8, with nothing that could steer a terminal. */
final class Terminal {
    private static final int PROGRESS_WIDTH = 40;

    private final InputStream in;
    private final OutputStream out;
    private final Writer text;
    private final PrintStream err;
    private final boolean interactive;
    private boolean progressShown;

    Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
        this.in = in;
        this.out = out;
        this.text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.err = new PrintStream(err, true, UTF_8);
        this.interactive = interactive;
    }

    InputStream in() {
        return in;
    }

    OutputStream out() {
        return out;
    }

    void print(String line) {
        write(Escapes.terminal(line) + "\n");
    }

    void print(List<String> lines) {
        lines.forEach(this::print);
    }

    /** Asks a question, leaving the cursor after it if someone is typing. */
    void prompt(String question) {
        write(Escapes.terminal(question) + (interactive ? " " : "\n"));
        flush();
    }

    void warn(String message) {
        clearProgress();
        err.print("psionics: " + Escapes.terminal(message) + "\n");
    }

    /** Returns a listener that shows a share as a percentage, on a terminal only. */
    DoubleConsumer progress(String what) {
        return share -> {
            if (interactive) {
                err.print("\r" + (int) (100 * share) + "% " + what);
                progressShown = true;
            }
        };
    }

    void flush() {
        try {
            text.flush();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void write(String characters) {
        clearProgress();
        try {
            text.write(characters);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void clearProgress() {
        if (progressShown) {
            err.print("\r" + " ".repeat(PROGRESS_WIDTH) + "\r");
            progressShown = false;
        }
    }
}
