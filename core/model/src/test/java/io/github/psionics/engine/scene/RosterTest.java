package io.github.psionics.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RosterTest {
    @Test
    void namesWithOneHashKeepTheirOwnPlaces() {
        List<String> names = List.of("AaAa", "AaBB", "BBAa");
        assertThat(names).allSatisfy(name -> assertThat(name).hasSameHashCodeAs("BBBB"));
        Roster roster = new Roster(names);

        assertThat(names.stream().map(roster::find)).containsExactly(0, 1, 2);
        assertThat(names.stream().map(String::new).map(roster::find)).containsExactly(0, 1, 2);
        assertThat(Stream.of("aaaa", "AABB", " bbaa ").map(roster::find)).containsExactly(0, 1, 2);
        assertThat(roster.find("BBBB")).isEqualTo(-1);
    }

    @Test
    void aFullRosterFindsEveryNameAndNoOther() {
        Roster roster = new Roster(Toy.names(1_000));
        assertThat(Toy.names(3_000).stream().map(roster::find))
                .isEqualTo(IntStream.range(0, 3_000)
                        .mapToObj(place -> place < 1_000 ? place : -1)
                        .toList());
    }

    @Test
    void anEmptyRosterHasNoOne() {
        Errors.assertBadInput(() -> Roster.EMPTY.placeOf("kira"), "unknown creature \"kira\"; there are none");
    }
}
