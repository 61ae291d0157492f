package io.github.psionics.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Systems;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static final String GOOD = Asking.scenario(Asking.ONE_ZAP + "'id':'good','ask':'odds'");
    private static final String ANSWER = Asking.BATCH.answer(GOOD) + "\n";

    /** Returns what was written at each flush. */
    private static List<String> served(String input) throws IOException {
        List<String> flushed = new ArrayList<>();
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                flushed.add(toString(StandardCharsets.UTF_8));
                reset();
            }
        };
        Batch.of(Systems.of(Duel.FAULTY)).serve(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out);
        return flushed;
    }

    @Test
    void takesLinesAsPeopleSaveThem() throws IOException {
        assertThat(served("\uFEFF" + GOOD + "\r\n\r\n \n" + GOOD)).containsExactly(ANSWER, ANSWER);
        assertThat(served("\uFEFF\r\n" + GOOD + "\n")).containsExactly(ANSWER);
    }

    @Test
    void echoesTheIdOfALineThatFailsAndServesTheNext() throws IOException {
        List<String> answers = served(String.join(
                "\n",
                "{\"id\":1,\"ask\":",
                "{\"id\":2,\"of\":\"" + "x".repeat(Json.MOST_BYTES) + "\"}",
                Asking.scenario("'id':3,'ask':'roll','steps':[{'do':'crash','actor':'ann'}]"),
                "{\"id\":4,\"of\":" + "[".repeat(10_000),
                GOOD));
        assertThat(answers).hasSize(5).endsWith(ANSWER);
        assertThat(answers.get(0)).contains("\"id\":1", "malformed JSON at line 1");
        assertThat(answers.get(1)).contains("\"id\":2", "8 MB", "\"kind\":\"limit\"");
        assertThat(answers.get(2)).contains("\"id\":3", "out of order", "\"kind\":\"fault\"");
        assertThat(answers.get(3)).contains("\"id\":4", "levels of nesting");
    }
}
