package io.github.psionics.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Usage;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MenuTest {
    private static final Param<String> WORD = Param.of("word", "Which.", Kind.text());
    private static final ActionType<ToySheet> TEND = Toy.type(
                    "tend",
                    (table, action) -> table.target().sheet().hp() < 10
                            ? Outcome.SUCCESS
                            : table.target().refuse(Toy.DRAINED, 0))
            .toBuilder()
            .usage(Usage.HEAL)
            .addRequired(Param.TARGET)
            .build();
    private static final ActionType<ToySheet> BRACE = Toy.type("brace", (table, action) -> Outcome.SUCCESS).toBuilder()
            .usage(Usage.BOOST)
            .addOptional(Param.TARGET)
            .build();
    private static final ActionType<ToySheet> TRAIN = Toy.type("train", (table, action) -> Outcome.SUCCESS).toBuilder()
            .usage(Usage.DOWNTIME)
            .build();
    private static final ActionType<ToySheet> SAY = Toy.type("say", (table, action) -> Outcome.SUCCESS).toBuilder()
            .addRequired(WORD)
            .rows((row, sheet, rules) -> Stream.of("hush", "flee")
                    .limit(sheet.focus())
                    .map(word -> row.with(WORD, word).withUsage(Usage.CONTROL))
                    .toList())
            .build();
    private static final Scene<ToySheet> SCENE =
            Toy.scene(3, List.of(TEND, BRACE, TRAIN, SAY)).with("c2", ToySheet.BLANK.withHp(1));

    private static List<String> actions(List<Prospect<ToySheet>> menu) {
        return menu.stream().map(row -> row.action().toString()).toList();
    }

    @Test
    void eachRowIsAimedAtWhomItIsFor() {
        assertThat(actions(SCENE.options("kira", List.of("c0"), List.of("c1", "c2"))))
                .containsExactly(
                        "zap by kira {target=c0}",
                        "tend by kira {target=c2}",
                        "brace by kira",
                        "train by kira",
                        "say by kira {word=hush}",
                        "say by kira {word=flee}");
        assertThat(actions(SCENE.options("kira", List.of("c2")))).contains("tend by kira {target=kira}");
        assertThat(actions(SCENE.options("c2", List.of(), List.of("c1")))).contains("tend by c2 {target=c2}");
        Errors.assertBadInput(
                () -> SCENE.options("kira", List.of(), List.of("c2", "kiar")),
                "unknown creature \"kiar\"; did you mean \"kira\"?");
    }

    @Test
    void combatLeavesOutDowntimeAndASheetWithNoRowsHasThePlainOne() {
        assertThat(SCENE.withCombat(true).options("kira"))
                .extracting(Prospect::label)
                .containsExactly("zap", "tend", "brace", "hush", "flee");
        assertThat(SCENE.rulebook().candidates("kira", ToySheet.BLANK.withFocus(0)))
                .extracting(Candidate::label)
                .containsExactly("zap", "tend", "brace", "train", "say");
    }

    @Test
    void anActionThatTheSheetCannotTakeIsNotSplit() {
        Rulebook<ToySheet> rules = Toy.RULES.withAction(SAY.toBuilder()
                .addRequirements(Requirement.of(sheet -> sheet.hp() > 10, sheet -> sheet.withHp(11), Toy.DRAINED))
                .build());

        assertThat(rules.candidates("kira", ToySheet.BLANK))
                .extracting(Candidate::label)
                .containsExactly("zap", "say");
        assertThat(rules.candidates("kira", ToySheet.BLANK.withHp(11)))
                .extracting(Candidate::label)
                .containsExactly("zap", "hush", "flee");
    }

    @Test
    void aRangeIsWordedWithItsUnit() {
        assertThat(Stream.of(
                                new Usage.Range(1, Usage.Unit.FEET),
                                new Usage.Range(1, Usage.Unit.METRES),
                                new Usage.Range(3, Usage.Unit.BANDS))
                        .map(Usage.Range::toString))
                .containsExactly("1 foot", "1 metre", "3 bands");
    }
}
