package io.github.psionics.all.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.cli.Main;
import io.github.psionics.json.Json;
import io.github.psionics.plain.Plain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** One run of the command line, in this process. */
record Run(int status, String out, String err) {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");

    /** Splits a line as a shell would, with single quotes. */
    static List<String> words(String line) {
        return WORD.matcher(line)
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .toList();
    }

    static Run of(String line) {
        return of(words(line), "");
    }

    /** Runs a line whose files are in a folder. */
    static Run in(Path folder, String line) {
        return in(folder, line, "");
    }

    static Run in(Path folder, String line, String input) {
        return of(
                words(line).stream()
                        .map(word -> word.matches(".*\\.(jsonl?|png|svg)")
                                ? folder.resolve(Path.of(word).getFileName()).toString()
                                : word)
                        .toList(),
                input);
    }

    static Run of(List<String> words, String input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(words, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Returns the output of a run that must have succeeded. */
    String answer() {
        assertThat(status).as(err).isZero();
        return out;
    }

    /** Returns the answer with its folded lines joined and its columns closed up. */
    String text() {
        return answer().replaceAll("\\s+", " ");
    }

    /** Returns a part of the answer in JSON. */
    Object json(String... path) {
        Object data = Json.read(answer());
        for (String key : path) {
            data = Plain.object(data).get(key);
        }
        return data;
    }

    /** Returns the message of a run that must have been refused. */
    String complaint() {
        assertThat(status).as(out + err).isEqualTo(2);
        assertThat(err).startsWith("psionics: ").doesNotContain("Exception", "\tat ");
        return err;
    }
}
