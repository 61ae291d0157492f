package io.github.psionics.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Scene;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class NamedMeasureTest {
    private static final Scene<Psion> SCENE = Psion.DUEL.with(
            "kira",
            Psion.BLANK.withProfile(new Psion.Profile(
                    Psion.Mood.CALM, false, Option.none(), List.of("zap", "ward", "zap"), Map.of(), "")));

    private static NamedMeasure<Psion> parse(String text) {
        return NamedMeasure.parse(text, Psion.RULES, SCENE.names());
    }

    @Test
    void anItemOfAListIsCounted() {
        assertThat(Stream.of("kira.profile.known.zap", "kira.profile.known.WARD", "guard.profile.known.zap")
                        .map(text -> parse(text).read(SCENE.asEnding())))
                .containsExactly(2L, 1L, 0L);
    }

    @Test
    void onlyAMeasureOfTheStepWaitsForOne() {
        assertThat(parse("kira.hp").is(10L).holds(SCENE.asEnding())).isTrue();
        assertThat(parse("damage").is(0L).holds(SCENE.asEnding())).isFalse();
    }

    @Test
    void aMeasureKeepsItsTextAndHasALimit() {
        assertThat(parse("KIRA.hp")).hasToString("KIRA.hp");
        Asking.assertPastLimit(
                () -> parse("x".repeat(801)), "the limit is 800 characters in a measure, and 801 is past it");
        Asking.assertBadInput(() -> parse(".hp"), "unknown creature \"\"; expected one of: kira, guard");
    }

    @Test
    void conditionsJoinWithAndAndServeAsMeasures() {
        Scene<Psion> scene = Psion.DUEL.with("salt and pepper", Psion.BLANK);
        NamedMeasure<Psion> both =
                NamedMeasure.parse("damage>=2 and salt and pepper.hp>=7 AND kira.hp=10", Psion.RULES, scene.names());
        assertThat(both.isTest()).isTrue();
        assertThat(scene.odds(Psion.ZAP.by("kira").at("salt and pepper"))
                        .of(both)
                        .chanceOf(true))
                .isEqualTo(BigFraction.of(1, 2));
    }
}
