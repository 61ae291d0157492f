package io.github.psionics.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.text.Markdown;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.function.DoubleConsumer;

/** The three standard streams. Text goes out a line at a time, in UTF-8, with nothing that could steer a terminal. */
public final class Terminal {
    private static final int BUFFER = 8 * 1024;
    private static final int PROGRESS_WIDTH = 40;

    private final InputStream in;
    private final OutputStream out;
    private final ByteArrayOutputStream unsent = new ByteArrayOutputStream();
    private final PrintStream err;
    private final boolean interactive;
    private boolean progressShown;

    public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
        this.in = in;
        this.out = out;

        this.err = new PrintStream(err, true, UTF_8);
        this.interactive = interactive;
    }

    public InputStream in() {
        return in;
    }

    public OutputStream out() {
        return out;
    }

    public void print(String line) {
        write(Markdown.withoutControls(line) + "\n");
    }

    /** Asks a question, leaving the cursor after it if someone is typing. */
    public void prompt(String question) {
        write(Markdown.withoutControls(question) + (interactive ? " " : "\n"));
        flush();
    }

    public void warn(String message) {
        clearProgress();
        err.print("psionics: " + Markdown.withoutControls(message) + "\n");
    }

    /** Returns a listener that shows a share as a percentage, on a terminal only. */
    public DoubleConsumer progress(String what) {
        return share -> {
            if (interactive) {
                err.print("\r" + (int) (100 * share) + "% " + what);
                progressShown = true;
            }
        };
    }

    public void flush() {
        try {
            unsent.writeTo(out);
            unsent.reset();
            out.flush();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void write(String characters) {
        clearProgress();
        unsent.writeBytes(characters.getBytes(UTF_8));
        if (unsent.size() > BUFFER) {
            flush();
        }
    }

    private void clearProgress() {
        if (progressShown) {
            err.print("\r" + " ".repeat(PROGRESS_WIDTH) + "\r");
            progressShown = false;
        }
    }
}
