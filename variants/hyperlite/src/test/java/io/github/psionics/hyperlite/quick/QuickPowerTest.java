package io.github.psionics.hyperlite.quick;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.check.Tie;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Load;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.hyperlite.institute.Institute;
import io.github.psionics.play.Cost;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class QuickPowerTest {
    private final HyperliteSheet psion = fresh(Traits.builder().psi(5))
            .knowing(QuickPower.ALL.toArray(Named[]::new))
            .withRank(QuickPower.TELEKINESIS, 2);
    private final Scene<HyperliteSheet> scene =
            QuickPowers.standard().scene().with("kira", psion).with("farmer", HyperliteSheet.BLANK);
    private final Action<HyperliteSheet> toolbox =
            QuickPower.TELEKINESIS.by("kira", Range.FAR).with(Load.SIZE, 2).with(QuickPower.EFFECT_DICE, 2);

    private Result<HyperliteSheet> create(int terms, int... faces) {
        return scene.with("kira", fresh(Traits.builder().terms(terms))).replay(Creation.by("kira"), faces);
    }

    @Test
    void creationFollowsTheWorkedExample() {
        Result<HyperliteSheet> made = create(2, 4, 4, 2, 3, 3);
        assertThat(kira(made).traits().psi()).isEqualTo(6);
        assertThat(kira(made).traits().powers().toMap()).isEqualTo(Map.of("clairvoyance", 1, "telekinesis", 2));
        assertThat(made.get(Creation.TOP_RANK)).isEqualTo(2);
        assertThat(told(made)).contains("quick.create.outlaw");
    }

    @Test
    void psiIsAtLeastTwoAndRepeatsStack() {
        Traits made = kira(create(5, 2, 2, 3, 3, 3)).traits();
        assertThat(made.psi()).isEqualTo(2);
        assertThat(made.powers().toMap()).isEqualTo(Map.of("telekinesis", 3));
    }

    @Test
    void eachFaceGivesItsPower() {
        List<String> order =
                List.of("telepathy", "clairvoyance", "telekinesis", "somakinesis", "teleportation", "photokinesis");
        for (int face = 1; face <= 6; face++) {
            assertThat(kira(create(0, 1, 1, face, face, face)).traits().powers().toMap())
                    .containsOnlyKeys(order.get(face - 1));
        }
    }

    @Test
    void noPowerIsEverAddedOrUsedWithoutARank() {
        assertThat(refusal(scene, Creation.by("kira"))).isEqualTo("quick.create.again");
        assertThat(refusal(scene, QuickPower.TELEPATHY.by("farmer"))).isEqualTo("power.unknown");
    }

    @Test
    void theToolboxCostsSixAndMakesOneOpposedRoll() {
        Action<HyperliteSheet> hurl = toolbox.with(Use.OPPOSITION, 7).at("farmer");
        Result<HyperliteSheet> hit = scene.replay(hurl, 4, 4, 3, 4, 5, 6);
        assertThat(hit.get(QuickPower.EFFECT)).isEqualTo(11);
        assertThat(hit.costs()).containsExactly(new Cost("kira", 6, "END"));
        assertThat(hit.explain().toString()).contains("farmer");
        assertThat(success(scene, hurl)).isEqualTo(BigFraction.of(575, 1296));
    }

    @Test
    void aTieGoesToTheDefenderUnlessRuledOtherwise() {
        Action<HyperliteSheet> hurl = toolbox.with(Use.OPPOSITION, 7);
        assertThat(scene.replay(hurl, 3, 4, 3, 4).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(scene.withRulings(HyperliteRulings.OPPOSED_TIE.to(Tie.ACTOR))
                        .replay(hurl, 3, 4, 3, 4, 1, 1)
                        .outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aTestOfSelfAddsTheRankAndAFailureStillPays() {
        assertThat(scene.replay(toolbox, 3, 4, 1, 2).get(QuickPower.EFFECT)).isEqualTo(3);
        Result<HyperliteSheet> missed = scene.replay(toolbox, 4, 4);
        assertThat(missed.get(QuickPower.EFFECT)).isZero();
        assertThat(kira(missed).end()).isEqualTo(6);
    }

    @Test
    void rangeIsPaidOnceUnlessRuledOtherwise() {
        Action<HyperliteSheet> read =
                QuickPower.TELEPATHY.by("kira", Range.TOO_FAR).with(Load.SIZES, List.of(1, 3));
        assertThat(kira(scene.replay(read, 6, 6)).end()).isEqualTo(5);
        assertThat(kira(scene.withRulings(QuickRulings.RANGE_COST.to(QuickRulings.RangeCost.PER_TARGET))
                                .replay(read, 6, 6))
                        .end())
                .isEqualTo(2);
        assertThatThrownBy(() -> scene.replay(read.with(Load.COUNT, 2)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("sizes:");
    }

    @Test
    void thereIsNoLeastCost() {
        assertThat(kira(scene.replay(QuickPower.SOMAKINESIS.by("kira").with(Load.SIZE, 0), 1, 1)))
                .isEqualTo(psion);
    }

    @Test
    void teleportationNeedsSight() {
        assertThat(refusal(scene, QuickPower.TELEPORTATION.by("kira").with(Use.LINE_OF_SIGHT, false)))
                .isEqualTo("quick.unseen");
    }

    @Test
    void aHugeLoadDoesNotWrapToNothing() {
        Action<HyperliteSheet> huge = toolbox.with(Load.SIZE, 65_536).with(Load.COUNT, 65_536);
        assertThat(scene.replay(huge).refusal().get().message().arguments()).contains(4_294_967_300L);
    }

    @Test
    void creationExplainsThePsiAndEachRank() {
        assertThat(create(2, 4, 4, 2, 3, 3).explain().toString())
                .contains(
                        "has PSI 6, which is the roll less 2 for terms",
                        "a rank in clairvoyance",
                        "a rank in telekinesis");
    }

    @Test
    void teleportationAndSomakinesisWorkOnThePsionAlone() {
        for (QuickPower power : List.of(QuickPower.TELEPORTATION, QuickPower.SOMAKINESIS)) {
            assertThat(refusal(scene, power.by("kira").with(Load.COUNT, 3))).isEqualTo("quick.alone");
            assertThat(refusal(scene, power.by("kira").with(Load.SIZES, List.of(1, 1))))
                    .isEqualTo("quick.alone");
        }
    }

    @Test
    void theDeadHaveNoThoughtsAndMakeNoRoll() {
        Scene<HyperliteSheet> grave =
                scene.with("farmer", fresh(Traits.builder().status(Status.DEAD)));
        assertThat(refusal(grave, QuickPower.TELEPATHY.by("kira").at("farmer"))).isEqualTo("target.dead");
        assertThat(success(grave, toolbox.with(Use.OPPOSITION, 20).at("farmer")))
                .isEqualTo(success(scene, toolbox));
    }

    @Test
    void theCostAndTheLeastPsiShowTheirSums() {
        assertThat(scene.replay(toolbox, 6, 6).explain().toString())
                .contains("2 END for targets and Size, 2 for range and 2 for dice");
        assertThat(create(5, 2, 2, 3, 3, 3).explain().toString())
                .contains("terms served is -1")
                .doesNotContain("after 5 terms");
    }

    @Test
    void exhaustionIsOurReadingOutsideTheInstitute() {
        assertThat(scene.replay(Host.harm("kira", 12)).explain().toString()).contains("a single move. [reading");
        assertThat(Institute.standard()
                        .scene()
                        .with("kira", psion.withTraits(Traits.builder().build()))
                        .replay(Host.harm("kira", 12))
                        .explain()
                        .toString())
                .contains("a single move. [text");
    }

    @Test
    void aPsionWhoIsItsOwnTargetDoesNotRollTheOpposition() {
        assertThat(scene.replay(QuickPower.SOMAKINESIS.by("kira").at("kira").with(Use.OPPOSITION, 7), 1, 1, 6, 6)
                        .explain()
                        .toString())
                .contains("the opponent rolls");
    }

    @Test
    void teleportationAndSomakinesisNameAnotherOnlyAsARival() {
        Scene<HyperliteSheet> pair = scene.with("farmer", HyperliteSheet.BLANK);
        for (QuickPower power : List.of(QuickPower.TELEPORTATION, QuickPower.SOMAKINESIS)) {
            Action<HyperliteSheet> contest = power.by("kira").with(Use.OPPOSITION, 7);
            assertThat(refusal(pair, power.by("kira").at("farmer"))).isEqualTo("quick.not-others");
            assertThat(success(pair, contest.at("farmer")))
                    .isEqualTo(success(pair, contest))
                    .isNotEqualTo(BigFraction.ZERO);
        }
    }
}
