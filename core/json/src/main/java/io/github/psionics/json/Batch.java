package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Systems;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.scenario.PlayMeter;
import io.github.psionics.plain.Names;
import io.github.psionics.text.Wording;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Serves scenarios a line at a time: an answer for each, in order, in constant memory. A line that fails gets an error
 * with its {@code id}, and the next is still served. It keeps no state, so threads can share one.
 */
public record Batch(Systems systems, Effort effort, Wording wording) {
    private static final byte[] LATER = {};
    private static final int MOST_BYTES_HELD = 64 * 1024;

    /** Returns the batch with the standard effort and English text. */
    public static Batch of(Systems systems) {
        return new Batch(systems, Effort.standard(), Wording.english());
    }

    public Batch withEffort(Effort allowed) {
        return new Batch(systems, allowed, wording);
    }

    public Batch withWording(Wording text) {
        return new Batch(systems, effort, text);
    }

    /**
     * Answers each line that is not blank until the input ends, flushing each answer. Both streams are UTF-8, and stay
     * open.
     *
     * @throws BadInputException if the input is UTF-16, in which no line can be told from the next
     * @throws CancellationException if the thread is interrupted during long work
     */
    public void serve(InputStream in, OutputStream answers) throws IOException {
        OutputStream out = new BufferedOutputStream(answers);
        LineReader lines = new LineReader(in);
        for (List<byte[]> group = lines.arrived(); !group.isEmpty(); group = lines.arrived()) {
            // Short rolls that arrive together are shared between the cores. Anything larger waits for its turn, so
            // that only one line at a time needs much memory.
            List<byte[]> early = group.size() > 1 && effort.threads() > 1
                    ? group.parallelStream().map(this::answerIfBrief).toList()
                    : Collections.nCopies(group.size(), LATER);
            for (int line = 0; line < group.size(); line++) {
                if (early.get(line).length == 0) {
                    answer(group.get(line), any -> true).writeTo(out);
                } else {
                    out.write(early.get(line));
                }
                out.write('\n');
                out.flush();
            }
        }
    }

    /** Returns the answer to one scenario, or its error, on one line. */
    public String answer(String scenario) {
        return answer(scenario.getBytes(StandardCharsets.UTF_8), any -> true).toString(StandardCharsets.UTF_8);
    }

    /** Returns the answer to a scenario that is plain data already, or its error, as plain data. */
    public Map<String, Object> answerData(@Nullable Object scenario) {
        try {
            return Scenario.fromData(scenario, systems).answer(effort).toData(wording);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            Map<?, ?> members = scenario instanceof Map<?, ?> map ? map : Map.of();
            return errorUnlessCancelled(
                    Names.<Object>find(Key.ID.id(), members.keySet())
                            .map(members::get)
                            .getOrNull(),
                    failure);
        }
    }

    private static Map<String, Object> errorUnlessCancelled(@Nullable Object id, Throwable failure) {
        if (failure instanceof CancellationException stop
                && Thread.currentThread().isInterrupted()) {
            throw stop;
        }
        return error(id, failure);
    }

    private byte[] answerIfBrief(byte[] line) {
        ByteArrayOutputStream answer = answer(line, scenario -> scenario.ask().isPlay() && PlayMeter.isFree(scenario));
        return answer.size() > MOST_BYTES_HELD ? LATER : answer.toByteArray();
    }

    /** Returns nothing for a scenario that is sound but not wanted. */
    private ByteArrayOutputStream answer(byte[] line, Predicate<Scenario<?>> wanted) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            Scenario<?> scenario = Scenario.fromData(JsonReader.document(line), systems);
            if (wanted.test(scenario)) {
                Answer<?> answer = scenario.answer(effort);
                Json.write(answer.toData(wording), out);
                if (out.size() > JsonReader.MOST_BYTES && answer instanceof Answer.Advanced<?> play) {
                    // Only in so long an answer can the next game be too long to read.
                    String unused = play.next().toJson();
                }
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | OutOfMemoryError failure) {
            out.reset();
            Json.write(errorUnlessCancelled(JsonReader.id(line), failure), out);
        }
        return out;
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
        return (id == null ? new Data() : Data.of(Key.ID, id)).with("error", error);
    }
}
