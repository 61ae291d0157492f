package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BalanceTest {
    @TempDir
    Path folder;

    @Test
    void twoAxesMakeAGrid() {
        assertThat(Run.of("odds saga lightning --vary actor.psicraft=0..4..2 --vary lightning-tie")
                        .text())
                .contains("actor.psicraft psion target 0 55.63% 44.37% 2 76.08% 66.44% 4 90.28% 84.10%");
    }

    @Test
    void csvHasARowForEachPoint() {
        assertThat(Run.of(
                                "odds saga surge maxTier=10 --vary actor.psicraft=20,0 --vary repeat=1 --of tier>=10,actor.ready --csv")
                        .answer())
                .isEqualTo("actor.psicraft,repeat,tier>=10,mean actor.ready\n20,1,1,0\n0,1,0.166666666667,0\n");
    }

    @Test
    void comparedActionsTakeOnlyTheirOwnParameters() {
        assertThat(Run.of("odds saga needs=40 --vary action=disarm,lightning").text())
                .contains("disarm 0.00% lightning 55.63%");
    }

    @Test
    void jsonGivesAnAnswerForEachPoint() {
        assertThat(Run.of("odds saga slam --vary targets=1..3 --json").answer().lines())
                .hasSize(3)
                .last()
                .asString()
                .startsWith("{\"vary\":{\"targets\":\"3\"},\"odds\":");
    }

    @Test
    void unboundedPlayGivesItsMeanLengthOrItsChanceOfNeverEnding() {
        assertThat(Run.of("odds saga burn-out actor.con=12 actor.wis=14 --until actor.status!=ok")
                        .text())
                .contains("350323/524288", "Mean number of passes: 22.45 (5886275/262144)");
        assertThat(Run.of("odds saga lightning --until target.hp<=0").text()).contains("never ends: 100.00%");
    }

    @Test
    void aRefusalIsNotLeftToPassForBadOdds() {
        assertThat(Run.of("odds saga invincible-stand --vary target.hp=-5,5").text())
                .contains("is refused at target.hp=5:")
                .doesNotContain("at target.hp=-5");
    }

    @Test
    void hugeFractionsAreAbridged() {
        assertThat(Run.of("odds saga slam targets=30 --of damage>=150").text())
                .contains(" digits)/", "--json gives them in full");
    }

    @Test
    void aSimulationIsTheSameOnAnyNumberOfThreads() {
        String line = "simulate saga lightning --of damage --trials 20000 --seed 4 --threads ";
        assertThat(Run.of(line + 1).answer())
                .isEqualTo(Run.of(line + 3).answer())
                .contains("95% interval", "Seed: 4")
                .containsPattern("Mean damage: ~8\\.\\d\\d \\(\\d\\.\\d\\d to 8\\.\\d\\d\\)");
    }

    @Test
    void aSimulatedTableSaysHowFarItMayBeOut() {
        assertThat(Run.of("simulate saga lightning --vary actor.psicraft=0..1 --trials 10000 --seed 1")
                        .text())
                .containsPattern("each chance is within 0\\.9\\d points\\.");
    }

    @Test
    void aNameIsNoFormulaInCsv() {
        assertThat(Run.of("odds saga lightning --vary 'target==1+1,@a\"b' --csv")
                        .answer())
                .contains("\n'=1+1,", "\n\"'@a\"\"b\",");
    }

    private String drawn(String question) throws IOException {
        Assumptions.assumeTrue(Fonts.PRESENT);
        Run.in(folder, question + " --chart a.svg").answer();
        return Files.readString(folder.resolve("a.svg"));
    }

    @Test
    void aLineRunsFromLeftToRightHoweverItsValuesAreListed() throws IOException {
        String question = "odds saga lightning --vary actor.psicraft=";
        assertThat(drawn(question + "4,0,2")).isEqualTo(drawn(question + "0,2,4"));
    }

    /** Each label is one outline, so a chart with unlabelled ticks has fewer. */
    @Test
    void smallChancesHaveLabelsToo() throws IOException {
        String question =
                "odds saga lightning actor.suite=lightning,lightning,lightning --repeat 3 target.hp=99 target.maxHp=99"
                        + " --vary actor.psicraft=0..2 --of target.hp<=";
        assertThat(drawn(question + 45).split("<path", -1).length)
                .isGreaterThan(drawn(question + 44).split("<path", -1).length + 3);
    }

    @Test
    void chartsAreDrawnAndANameIsNoMarkup() throws IOException {
        Run lines = Run.in(folder, "odds saga lightning --vary actor.psicraft=0..2 --chart a.png");
        if (!Fonts.PRESENT) {
            assertThat(lines.err()).contains("cannot draw a chart", "fonts");
            assertThat(folder.resolve("a.png")).doesNotExist();
            return;
        }
        lines.answer();
        Run.in(folder, "odds saga lightning target=<script> --of damage --chart a.svg")
                .answer();
        var picture = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .as("the colour of the first line")
                .contains(0xff0072b2);
        assertThat(Files.readString(folder.resolve("a.svg")))
                .contains("<svg", "<path")
                .doesNotContain("<script");
    }

    @Test
    void aParameterAndARulingOfOneNameAreToldApartByTheirValues() {
        String cast = "odds palladium-redo cast spell=push --of rangeMeters ";
        assertThat(Run.of(cast + "--vary boost=0..2").text()).contains("0 20.00 1 30.00 2 40.00");
        assertThat(Run.of(cast + "boost=2 --vary boost").text()).contains("linear 40.00 compound 45.00");
    }
}
