package io.github.psionics.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Toy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void anIndexedListAnswersAsThePlainOneDoes() {
        List<Object> plain = List.of("Zap", "zap", Profile.Mood.WORN_OUT, "worn-out", 15, "15", Toy.BONUS, "zap");
        List<Object> indexed = Names.indexed(plain);

        assertThat(indexed).isEqualTo(plain).hasSameHashCodeAs(plain);
        for (String name : List.of("Zap", "zap", "ZAP", " Worn-Out ", "worn-out", "15", "bonus", "absent")) {
            assertThat(Names.find(name, indexed)).as(name).isEqualTo(Names.find(name, plain));
        }
        for (Object item :
                Stream.concat(plain.stream(), Stream.of("ZAP", "bonus", 15L)).toList()) {
            assertThat(indexed.indexOf(item)).as("%s", item).isEqualTo(plain.indexOf(item));
        }
        assertThat(indexed.indexOf(null)).isEqualTo(-1);
    }

    @Test
    void theExactSpellingWinsAndThenTheFirst() {
        List<String> names = Names.indexed(List.of("Zap", "zap"));
        assertThat(Stream.of("zap", "Zap", "ZAP").map(name -> Names.pick("power", name, names)))
                .containsExactly("zap", "Zap", "Zap");
    }

    @Test
    void anIndexedListIsAnUnmodifiableCopy() {
        List<String> source = new ArrayList<>(List.of("zap"));
        List<String> indexed = Names.indexed(source);
        source.set(0, "ward");

        assertThat(indexed).containsExactly("zap");
        assertThatThrownBy(() -> indexed.set(0, "ward")).isInstanceOf(UnsupportedOperationException.class);
        assertThat(Names.find("ward", indexed)).isEmpty();
        assertThat(Names.indexed(indexed)).isSameAs(indexed);
    }

    @Test
    void aSwapOfNeighboursIsOneSlip() {
        assertThat(Names.unknown("power", "wrad", List.of("wrxx", "ward")))
                .hasMessage("unknown power \"wrad\"; did you mean \"ward\"?");
    }
}
