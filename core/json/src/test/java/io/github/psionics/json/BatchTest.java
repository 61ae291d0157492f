package io.github.psionics.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.Systems;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.plain.Plain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    private static final Batch FAULTY = Batch.of(Systems.of(Duel.FAULTY));
    private static final String GOOD = Asking.scenario(Asking.ONE_ZAP + "'id':'good','ask':'odds'");
    private static final String ANSWER = Asking.BATCH.answer(GOOD) + "\n";

    /** Returns what was written at each flush. */
    private static List<String> served(String input) throws IOException {
        return served(bytes(input), 2, new ArrayList<>());
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> served(InputStream input, int threads, List<String> flushed) throws IOException {

        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                flushed.add(toString(StandardCharsets.UTF_8));
                reset();
            }
        };
        FAULTY.withEffort(Effort.standard().withThreads(threads)).serve(input, out);
        return flushed;
    }

    @Test
    void takesLinesAsPeopleSaveThem() throws IOException {
        assertThat(served("\uFEFF" + GOOD + "\r\n\r\n \n" + GOOD)).containsExactly(ANSWER, ANSWER);
        assertThat(served("\uFEFF\r\n" + GOOD + "\n")).containsExactly(ANSWER);
        assertThat(served(GOOD + "\r" + GOOD + "\r")).containsExactly(ANSWER, ANSWER);
    }

    @Test
    void echoesTheIdOfALineThatFailsAndServesTheNext() throws IOException {
        List<String> answers = served(String.join(
                "\n",
                "{\"id\":1,\"ask\":",
                "{\"id\":2,\"of\":\"" + "x".repeat(JsonReader.MOST_BYTES) + "\"}",
                Asking.scenario("'id':3,'ask':'roll','steps':[{'do':'crash','actor':'ann'}]"),
                "{\"id\":4,\"of\":" + "[".repeat(10_000),
                GOOD));
        assertThat(answers).hasSize(5).endsWith(ANSWER);
        assertThat(answers.get(0)).contains("\"id\":1", "malformed JSON at line 1");
        assertThat(answers.get(1)).contains("\"id\":2", "8 MB", "\"kind\":\"limit\"");
        assertThat(answers.get(2)).contains("\"id\":3", "out of order", "\"kind\":\"fault\"");
        assertThat(answers.get(3)).contains("\"id\":4", "levels of nesting");
    }

    @Test
    void noLineBreakOfAnyKindStandsRawInAnAnswer() throws IOException {
        String name = "a\u2028b\u2029c\u0085d\u00e9\ud83d\ude00";
        String scenario =
                Asking.scenario(Asking.ONE_ZAP + "'ask':'roll','seed':1").replace("bob", name);
        for (String answer :
                List.of(served(scenario).get(0).strip(), Json.compact(FAULTY.answerData(Json.read(scenario))))) {
            assertThat(answer).doesNotContainPattern("\\R");
            assertThat(Plain.object(Asking.at(Json.read(answer), "next", "creatures")))
                    .containsKey(name);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void aBatchInUtf16IsOneErrorThatNamesTheEncoding(String encoding) {
        List<String> flushed = new ArrayList<>();
        InputStream in = new ByteArrayInputStream((GOOD + "\r\n" + GOOD + "\r\n").getBytes(Charset.forName(encoding)));
        assertThatThrownBy(() -> served(in, 1, flushed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("UTF-16");
        assertThat(flushed).isEmpty();
    }

    @Test
    void plainDataGetsTheAnswerOfALineErrorsIncluded() {
        for (String line : List.of(GOOD, mixed(3), "{\"id\":7,\"sistem\":1}", "[]", "{\"id\":1,\"ID\":2}")) {
            assertThat(Json.compact(FAULTY.answerData(Json.read(line)))).isEqualTo(FAULTY.answer(line));
        }
    }

    /** Returns in turn a brief roll, heavy work of two kinds, failures of two kinds, a blank, and a huge answer. */
    private static String mixed(int id) {
        String zap = Asking.ONE_ZAP + "'id':" + id + ",";
        return switch (id % 7) {
            case 0 -> Asking.scenario(zap + "'ask':'roll','seed':" + id);
            case 1 -> Asking.scenario(zap + "'ask':'odds'");
            case 2 -> Asking.scenario(zap + "'ask':'roll','repeat':20,'seed':" + id);
            case 3 -> Asking.scenario("'id':" + id + ",'ask':'roll','steps':[{'do':'crash','actor':'ann'}]");
            case 4 -> "{\"id\":" + id;
            case 5 -> " ";
            default ->
                Asking.scenario(
                        Asking.ONE_ZAP + "'ask':'replay','dice':[1],'id':'" + "x".repeat(id == 6 ? 70_000 : id) + "'");
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void linesThatArriveTogetherAreAnsweredInOrderAsIfAlone(int threads) throws IOException {
        List<String> lines = IntStream.range(0, 700).mapToObj(BatchTest::mixed).toList();
        List<String> alone = lines.stream()
                .filter(line -> !line.isBlank())
                .map(line -> FAULTY.answer(line) + "\n")
                .toList();
        assertThat(alone.subList(0, 3)).noneMatch(answer -> answer.contains("\"error\""));
        assertThat(served(bytes(String.join("\n", lines)), threads, new ArrayList<>()))
                .isEqualTo(alone);
    }

    @Test
    void neverWaitsForInputWhileItHoldsAnAnswer() throws IOException {
        String roll = mixed(0);
        List<String> flushed = new ArrayList<>();
        List<Integer> answeredBeforeEachRead = new ArrayList<>();
        Iterator<String> arrivals = List.of(
                        roll + "\n" + roll + "\n\n", roll + "\n" + roll.substring(0, 9), roll.substring(9) + "\n \n")
                .iterator();
        InputStream client = new InputStream() {
            @Override
            public int read(byte[] into, int from, int most) throws IOException {
                answeredBeforeEachRead.add(flushed.size());
                return arrivals.hasNext() ? bytes(arrivals.next()).read(into, from, most) : -1;
            }

            @Override
            public int read() {
                throw new UnsupportedOperationException();
            }
        };
        assertThat(served(client, 4, flushed)).hasSize(4).containsOnly(FAULTY.answer(roll) + "\n");
        assertThat(answeredBeforeEachRead).startsWith(0, 2, 3, 4);
    }
}
