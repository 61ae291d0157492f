package io.github.psionics.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignLogTest {
    private static final Systems SYSTEMS = Systems.of(Duel.RULES);
    private static final Scene<Duel> START =
            Duel.RULES.scene().with("ann", Duel.RULES.blank()).with("bob", Duel.RULES.blank());
    private static final Action<Duel> ZAP = Duel.ZAP.by("ann").at("bob");
    private static final Progress<Duel> PLAYED = START.play(
            Plan.of(ZAP, Host.<Duel>startTurn("bob"), ZAP, Host.<Duel>endRound(), ZAP)
                    .withChoices(List.of("no", "yes")),
            ScriptedDice.faces(4, 2, 3, 6, 4, 5, 1, 1),
            Policy.defaults());

    private static List<String> log() {
        List<String> lines = new ArrayList<>(List.of(CampaignLog.start(START)));
        PLAYED.results().forEach(result -> lines.add(CampaignLog.line(result)));
        return lines;
    }

    private static CampaignLog.Mismatch mismatch(List<String> lines) {
        return CampaignLog.check(lines.stream(), SYSTEMS).mismatch().get();
    }

    @Test
    void aTrueLogReplaysToTheSameScene() {
        assertThat(CampaignLog.check(log().stream(), SYSTEMS))
                .isEqualTo(new CampaignLog.Report(5, List.of(), Option.some(PLAYED.scene()), Option.none()));
    }

    @Test
    void anEmptyLogDoesNotPassForATrueOne() {
        assertThat(mismatch(List.of("")).problem()).contains("empty");
    }

    @Test
    void aLogHoldsNoSeed() {
        assertThat(CampaignLog.start(SavedGame.of(START).withGenerator(SeededDice.of(987654))))
                .doesNotContain("987654");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 | [2,3]          | [2,4]          | results
            2 | "after":15     | "after":5      | changes
            2 | "success"      | "failure"      | outcome
            2 | [2,3]          | [2]            | ends too soon
            2 | [2,3]          | [2,9]          | no face 9
            4 | "answer":"yes" | "answer":"no"  | does not fit
            4 | "left":6       | "left":60      | started
            6 | "from"         | "from          | malformed
            """)
    void aLineThatWasChangedIsNamed(int line, String was, String now, String problem) {
        List<String> lines = log();
        lines.set(line - 1, lines.get(line - 1).replace(was, now));
        assertThat(mismatch(lines).line()).isEqualTo(line);
        assertThat(mismatch(lines).problem()).contains(problem);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aMissingLineShowsInTheNext(int line) {
        List<String> lines = log();
        lines.remove(line - 1);
        assertThat(mismatch(lines).line()).isEqualTo(line);
    }

    @Test
    void anUndoStartsAfreshAndIsReported() {
        List<String> lines = log();
        lines.addAll(List.of("", CampaignLog.start(START), lines.get(1)));
        CampaignLog.Report report = CampaignLog.check(lines.stream(), SYSTEMS);
        assertThat(report.mismatch()).isEmpty();
        assertThat(report.restarts()).containsExactly(8L);
    }
}
