package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Systems;
import io.github.psionics.text.Wording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Serves scenarios a line at a time: an answer for each, in order, in constant memory. A line that fails gets an error
 * with its {@code id}, and the next is still served. It keeps no state, so threads can share one.
 *
 * @param systems the systems that scenarios may name
 * @param effort what may be spent on each answer
 * @param wording the text of the answers
 */
public record Batch(Systems systems, Effort effort, Wording wording) {
    /** Returns the batch with the standard effort and English text. */
    public static Batch of(Systems systems) {
        return new Batch(systems, Effort.standard(), Wording.english());
    }

    /** Returns this batch with another effort. */
    public Batch withEffort(Effort allowed) {
        return new Batch(systems, allowed, wording);
    }

    /** Returns this batch with a host's own wording. */
    public Batch withWording(Wording text) {
        return new Batch(systems, effort, text);
    }

    /**
     * Answers each line that is not blank until the input ends, flushing each answer. Both streams are UTF-8, and stay
     * open.
     *
     * @throws CancellationException if the thread is interrupted during long work
     */
    public void serve(InputStream in, OutputStream out) throws IOException {
        LineReader lines = new LineReader(in);
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        while (lines.next()) {
            if (!lines.isBlank()) {
                answer(lines.bytes(), lines.length(), answer);
                answer.write('\n');
                answer.writeTo(out);
                out.flush();
                answer.reset();
            }
        }
    }

    /** Returns the answer to one scenario, or its error, on one line. */
    public String answer(String scenario) {
        byte[] bytes = scenario.getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        answer(bytes, bytes.length, answer);
        return answer.toString(StandardCharsets.UTF_8);
    }

    private void answer(byte[] bytes, int length, ByteArrayOutputStream out) {
        try {
            Scenario<?> scenario = Scenario.fromData(Parsing.document(bytes, length), systems);
            Json.write(scenario.answer(effort).toData(wording), out);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            if (failure instanceof CancellationException stop
                    && Thread.currentThread().isInterrupted()) {
                throw stop;
            }
            out.reset();
            Json.write(error(Parsing.id(bytes, length), failure), out);
        }
    }

    /** Returns the answer that stands for a failure, as plain data. The id is left out if it is null. */
    public static Map<String, Object> error(@Nullable Object id, Throwable failure) {
        Data error;
        if (failure instanceof BadInputException bad) {
            error = Data.of("message", bad.getMessage())
                    .with("kind", bad instanceof LimitException ? "limit" : "input")
                    .withAny("path", bad.path());
        } else if (failure instanceof OutOfMemoryError) {
            error = Data.of("message", "this scenario needs more memory than the JVM has; raise -Xmx")
                    .with("kind", "limit");
        } else {
            error = Data.of("message", "a fault in the rules or the library, not in the scenario: " + failure)
                    .with("kind", "fault");
        }
        return (id == null ? new Data() : Data.of(Key.ID, id))
                .with("error", error.map())
                .map();
    }
}
