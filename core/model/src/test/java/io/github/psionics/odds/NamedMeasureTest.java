package io.github.psionics.odds;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Scene;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamedMeasureTest {
    private static final Scene<ToySheet> SCENE = Toy.DUEL.with(
            "kira",
            ToySheet.BLANK.withProfile(
                    new Profile(Profile.Mood.CALM, false, Option.none(), List.of("zap", "ward", "zap"), Map.of(), "")));

    private static NamedMeasure<ToySheet> parse(String text) {
        return NamedMeasure.parse(text, Toy.RULES, SCENE.names());
    }

    @Test
    void anItemOfAListIsCounted() {
        assertThat(Stream.of("kira.profile.known.zap", "kira.profile.known.WARD", "guard.profile.known.zap")
                        .map(text -> parse(text).read(Ending.of(SCENE))))
                .containsExactly(2L, 1L, 0L);
    }

    @Test
    void onlyAMeasureOfTheStepWaitsForOne() {
        assertThat(parse("kira.hp").is(10L).holds(Ending.of(SCENE))).isTrue();
        assertThat(parse("damage").is(0L).holds(Ending.of(SCENE))).isFalse();
    }

    @Test
    void aMeasureKeepsItsTextAndHasALimit() {
        assertThat(parse("KIRA.hp")).hasToString("KIRA.hp");
        Errors.assertPastLimit(
                () -> parse("x".repeat(801)), "the limit is 800 characters in a measure, and 801 is past it");
        Errors.assertBadInput(() -> parse(".hp"), "unknown creature \"\"; expected one of: kira, guard");
    }
}
