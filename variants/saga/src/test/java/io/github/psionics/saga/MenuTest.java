package io.github.psionics.saga;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.field.Field;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.power.Crush;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a host that knows nothing of Saga reads about its powers and sheets. */
class MenuTest extends Encounter {
    private List<String> labels(Usage.Purpose purpose) {
        return scene.rulebook().candidates("kira", scene.sheet("kira")).stream()
                .filter(row -> row.usage().purpose() == purpose)
                .map(Candidate::label)
                .toList();
    }

    @Test
    void eachUseHasItsPurpose() {
        assertThat(labels(Usage.Purpose.ATTACK)).containsExactly("crush", "lightning", "slam");
        assertThat(labels(Usage.Purpose.HEAL))
                .containsExactly("biostasis", "psychic-succor", "purge-toxin", "vital-transfer");
        assertThat(labels(Usage.Purpose.CONTROL))
                .containsExactly(
                        "disarm",
                        "mind-trick distract",
                        "mind-trick feint",
                        "mind-trick suggest",
                        "mind-trick terror",
                        "sever",
                        "stun",
                        "thrust");
        assertThat(labels(Usage.Purpose.DOWNTIME)).containsExactly("create", "learn", "level-up", "claim-power");
    }

    @Test
    void maintainingCrushIsAnAttack() {
        play(Crush.by("kira").at("guard"), 7, 1, 20);
        assertThat(labels(Usage.Purpose.ATTACK)).contains("maintain crush");
    }

    @Test
    void theRangeIsThatOfTheAim() {
        assertThat(Stream.of("thrust", "psychic-succor", "farseeing")
                        .map(id -> scene.rulebook()
                                .action(id)
                                .usage()
                                .range()
                                .map(Usage.Range::toString)
                                .getOrElse("any")))
                .containsExactly("60 feet", "5 feet", "any");
    }

    @Test
    void aFormHidesOnlyTheCounts() {
        assertThat(scene.rulebook().sheetFields().stream()
                        .filter(Field::isBookkeeping)
                        .map(Field::id))
                .containsExactly("deadSeconds", "created", "triedAtLevel", "wisBelowBest", "chaBelowBest");
    }
}
