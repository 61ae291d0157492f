package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.plain.Plain;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "roll saga lightning",
                "roll saga slam targets=40",
                "roll saga harm amount=1d4 then end-round --repeat 90",
                "odds saga slam targets=12 --of damage",
                "odds saga lightning --vary actor.psicraft=0..40 --vary actor.wis=3..40",
                "simulate saga lightning --of damage --trials 100",
                "dispute saga lightning --totals 9,9,9 --claim damage=5",
                "odds saga lightning --vary target=```,@everyone"
            })
    void markdownFitsOneMessageAndHasNoPipeTable(String command) {
        String answer = Run.of(command + " --markdown").answer();
        assertThat(answer).hasSizeLessThanOrEqualTo(2_000).doesNotContain("|", "@everyone");
        assertThat(answer.lines().filter(line -> line.contains("```")).toList())
                .allMatch("```"::equals)
                .size()
                .isEven();
    }

    @Test
    void whatIsCutIsSaidToBeAndWhatIsAwaitedSurvives() {
        assertThat(Run.of("replay saga harm amount=1 --repeat 99 --markdown").answer())
                .contains("lines do not fit");
        assertThat(Run.of("replay saga harm amount=1d2 --repeat 99 --markdown --dice " + "1,".repeat(90) + 1)
                        .answer())
                .contains("Waiting: ");
    }

    @Test
    void aBriefAccountIsTwoToFourLines() {
        String told = Run.of("replay saga lightning actor.psicraft=1 --dice 4,5,3,6,6,2,1 --brief --markdown")
                .answer();
        assertThat(told.lines().takeWhile(line -> !line.isEmpty()))
                .hasSizeBetween(2, 4)
                .first()
                .asString()
                .contains("success, damage 9");
    }

    @Test
    void aDisputeLeadsWithItsVerdictAndTheAnswerToTheClaim() {
        String tie = "dispute saga lightning --totals 9,9,9 --claim damage=4";
        List<String> lines = Run.of(tie).answer().lines().toList();
        assertThat(lines.get(0)).startsWith("Verdict: ").contains("success, damage 9");
        assertThat(lines.get(1)).contains("The claim damage=4 holds only under other rulings: lightning-tie=target");
        assertThat(Plain.list(Run.of(tie + " --json").json("brief")).get(0)).isEqualTo(lines.get(0));
    }

    @Test
    void aReadingThatNeedsAParameterDoesNotCostTheVerdict() {
        assertThat(Run.of("dispute mystic trigger actor.ranks=1 --ruling trigger=automatic --dice 7")
                        .text())
                .startsWith("Verdict: ")
                .contains("cannot be played as given");
    }

    @Test
    void showTellsTheTimeLeftAndWhatIsAwaited() {
        Run.in(folder, "replay saga stun then harm amount=1d6 --totals 12,2 --save game.json")
                .answer();
        assertThat(Run.in(folder, "show game.json target").text())
                .contains("target, hp 20", "Effect: stunned", "turn", "is to roll 1d6")
                .doesNotContain("actor, hp");
    }

    @Test
    void showTellsTheRoundAndTheTurnOfAPausedFight() {
        Run.in(folder, "replay saga ann vs bob order=ann,bob --save game.json").answer();
        assertThat(Run.in(folder, "show game.json").text()).contains("round 1", "ann, hp 20, on its turn");
        Run.in(folder, "replay game.json --dice 1 --save game.json").answer();
        assertThat(Run.in(folder, "show game.json").text()).contains("round 1", "bob, hp 20, on its turn");
        Run.in(folder, "replay game.json --dice 1 --save game.json").answer();
        assertThat(Run.in(folder, "show game.json").text()).contains("round 2", "ann, hp 20, on its turn");
    }

    @Test
    void aLogThatLostItsLastLineBreakStillTakesMoreLines() throws IOException {
        Path log = folder.resolve("log.jsonl");
        Run.in(folder, "roll saga stun --save game.json --log log.jsonl").answer();
        Files.writeString(log, Files.readString(log).strip());
        Run.in(folder, "roll game.json end-round --save game.json --log log.jsonl")
                .answer();
        assertThat(Run.in(folder, "check log.jsonl").answer()).contains("Steps replayed: 2");
    }

    @Test
    void aLogIsKeptAcrossCommandsAndItsFirstBadLineIsNamed() throws IOException {
        Path log = folder.resolve("log.jsonl");
        Run.in(folder, "replay saga lightning --dice 4,5 --save game.json --log log.jsonl")
                .answer();
        Run.in(
                        folder,
                        "replay game.json harm amount=2 then end-round --dice 1,1,6,2,1 --save game.json --log log.jsonl")
                .answer();
        assertThat(Run.in(folder, "check log.jsonl").answer()).contains("Steps replayed: 3");
        Run.in(folder, "roll game.json end-round target.hp=1 --log log.jsonl").answer();
        assertThat(Run.in(folder, "check log.jsonl").answer())
                .contains("Steps replayed: 4", "Line 5 sets the game afresh");
        Files.writeString(log, Files.readString(log).replace("[6,2,1]", "[6,2,2]"));
        assertThat(Run.in(folder, "check log.jsonl").complaint())
                .contains("line 2 does not follow", "\"damage\":9", "\"damage\":10");
        assertThat(Run.in(folder, "roll saga stun --log game.json").complaint()).contains("not a campaign log");
    }

    @Test
    void aFightIsToldByRoundsAndItsLogReplays() throws IOException {
        Files.writeString(folder.resolve("fight.json"), """
                {"system": "saga", "creatures": {"a": {"psicraft": 2, "suite": ["stun", "rebuke"]}, "b": {"psicraft": 0, "suite": ["lightning"]}, "c": {}},
                 "fight": {"sides": {"us": ["a"], "them": ["b", "c"]}, "reactions": {"us": ["rebuke"]},
                           "tactics": {"a": [{"do": "stun", "aim": "random-foe"}, {"do": "strike", "aim": "weakest-foe", "attack": "1d20", "needs": 5, "amount": "2d6"}]}}}""");
        assertThat(Run.in(folder, "roll fight.json --seed 2 --log log.jsonl").text())
                .contains("Round 1", "Round 2", " in round ");
        assertThat(Run.in(folder, "check log.jsonl").answer()).startsWith("Every line follows");
    }

    @Test
    void aLogThatWasSavedAsUtf16IsSaidToBeAndIsLeftAlone() throws IOException {
        Path log = folder.resolve("log.jsonl");
        Run.in(folder, "roll saga stun --log log.jsonl").answer();
        byte[] resaved = Files.readString(log).getBytes(StandardCharsets.UTF_16);
        Files.write(log, resaved);

        assertThat(Run.in(folder, "check log.jsonl").complaint()).contains("log.jsonl", "save it as UTF-8");
        assertThat(Run.in(folder, "roll saga stun --log log.jsonl").complaint()).contains("save it as UTF-8");
        assertThat(log).hasBinaryContent(resaved);
    }
}
