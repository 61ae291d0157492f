package io.github.psionics.voidpirates;

import static io.github.psionics.voidpirates.PirateFields.PSI;
import static io.github.psionics.voidpirates.PirateFields.TALENTS;
import static io.github.psionics.voidpirates.PirateFields.XP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Cost;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Line;
import io.github.psionics.text.Origin;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdvancementTest extends Crew {
    private final Action<PirateSheet> learn = Advancement.learn("vex", Talent.LEVITATION);
    private final Action<PirateSheet> raise = Advancement.raiseRank("vex", Talent.EMPATHY);

    AdvancementTest() {
        scene = scene.with(
                "vex",
                PirateSheet.of(PLAIN.withPsi(11).withXp(100))
                        .knowing(Talent.TELEPATHY, 1)
                        .knowing(Talent.EMPATHY, 1));
    }

    @Test
    void psiSetsTheTotalOfTalents() {
        assertThat(IntStream.of(0, 3, 11, 12, 13, 14, 15, 16, 17, 18, 24)
                        .map(psi -> PLAIN.withPsi(psi).talentLimit()))
                .containsExactly(0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6);
    }

    @Test
    void aThirdTalentFromPsiElevenCostsFortyTwo() {
        assertThat(refusal(learn)).isEqualTo("advance.full");
        assertThat(play(Advancement.raisePsi("vex")).costs()).containsExactly(new Cost("vex", 30, "XP"));
        assertThat(refusal(Advancement.learn("vex", Talent.EMPATHY))).isEqualTo("advance.known");
        play(learn);
        assertThat(vex(XP)).isEqualTo(58);
        assertThat(vex(TALENTS).toMap()).containsEntry("levitation", 1).hasSize(3);
    }

    @Test
    void theSecondRankCostsEighteenMoreWhateverCostIsGiven() {
        play(raise.with(Advancement.COST, 1));
        assertThat(vex(XP)).isEqualTo(82);
        assertThat(vex(TALENTS).toMap()).containsEntry("empathy", 2);
    }

    @Test
    void theSecondRankCostsSixIfEighteenIsTheWhole() {
        rule(PirateRulings.RANK_2_COST.toNamed("18-in-all"));
        play(raise);
        assertThat(vex(XP)).isEqualTo(94);
    }

    @Test
    void higherRanksComeInOrderAtTheHostsPrice() {
        assertThat(refusal(Advancement.raiseRank("vex", Talent.LEVITATION))).isEqualTo("talent.unknown");
        train("vex", Talent.EMPATHY, 4);
        assertThatThrownBy(() -> play(raise))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("cost");
        play(raise.with(Advancement.COST, 100));
        assertThat(vex(XP)).isZero();
        assertThat(refusal(raise.with(Advancement.COST, 0))).isEqualTo("advance.top-rank");
    }

    @Test
    void nothingIsBoughtOnCreditPastTheCapOrAsleep() {
        set("vex", XP, 29);
        assertThat(refusal(Advancement.raisePsi("vex"))).isEqualTo("advance.too-dear");
        set("vex", PSI, 18);
        assertThat(refusal(Advancement.raisePsi("vex"))).isEqualTo("advance.top-psi");
        assertThat(refusal(Advancement.raisePsi("raider"))).isEqualTo("advance.asleep");
        assertThat(refusal(learn.by("raider"))).isEqualTo("advance.asleep");
    }

    @Test
    void aRankOfZeroIsNoTalentAndSixIsOutOfRange() {
        assertThat(PLAIN.withRank(Talent.EMPATHY, 0)).isEqualTo(PLAIN);
        assertThatThrownBy(() -> train("vex", Talent.EMPATHY, 6))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("talents");
    }

    @Test
    void aQuestionInShortFormNeedsNoSheet() {
        for (Action<PirateSheet> action : List.of(learn, raise, Advancement.raisePsi("vex"), Telekinesis.lift("vex"))) {
            PirateSheet able = scene.rulebook().hostRules().ableTo(PirateSheet.BLANK, action);
            assertThat(scene.with("vex", able).roll(action, SeededDice.of(1)).refusal())
                    .as(action.toString())
                    .isEmpty();
        }
    }

    @Test
    void droppingOneTalentKeepsTheOthers() {
        train("vex", Talent.EMPATHY, 0);
        assertThat(vex(TALENTS).toMap()).containsOnlyKeys("telepathy");
    }

    @Test
    void theShortFormKeepsWhatWasGiven() {
        train("vex", Talent.EMPATHY, 3);
        HostRules<PirateSheet> host = scene.rulebook().hostRules();
        assertThat(host.ableTo(scene.sheet("vex"), raise)).isEqualTo(scene.sheet("vex"));
        assertThat(host.ableTo(PirateSheet.BLANK, Awakening.by("vex"))).isEqualTo(PirateSheet.BLANK);
    }

    @Test
    void theUnawakenedRaiseNoRank() {
        assertThat(refusal(raise.by("raider"))).isEqualTo("advance.asleep");
    }

    @Test
    void aCostThatIsSetAsideIsExplained() {
        assertThat(told(raise.with(Advancement.COST, 1))).contains("a price of its own");
        assertThat(told(Advancement.raiseRank("vex", Talent.TELEPATHY))).doesNotContain("a price of its own");
    }

    @Test
    void aPriceIsCitedToWhoeverSetsIt() {
        assertThat(Stream.of(Advancement.raisePsi("vex"), raise, raise.with(Advancement.COST, 9))
                        .map(action -> play(action).explain().lines().stream()
                                .filter(line -> line.topic() == Line.Topic.COST)
                                .findFirst()
                                .orElseThrow()
                                .origin()))
                .containsExactly(Origin.TEXT, Origin.RULING, Origin.HOST);
    }
}
