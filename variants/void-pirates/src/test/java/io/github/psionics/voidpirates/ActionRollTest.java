package io.github.psionics.voidpirates;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.FUMBLE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.voidpirates.PirateFields.GRM;
import static io.github.psionics.voidpirates.PirateFields.PSI;
import static io.github.psionics.voidpirates.PirateFields.STR;
import static io.github.psionics.voidpirates.PirateFields.STRAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.field.Param;
import io.github.psionics.odds.Measure;
import io.github.psionics.text.Origin;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class ActionRollTest extends Crew {
    private final Action<PirateSheet> suggest = Telepathy.suggestion("vex");
    private final Action<PirateSheet> routine = suggest.with(ActionRoll.TN, 8);
    private final Action<PirateSheet> read = Telepathy.readThoughts("vex").at("raider");

    /** Reads the whole modifier off the mass that a natural 10 lifts against a TN of 0. */
    private long modifierOf(Action<PirateSheet> lift) {
        return play(lift.with(ActionRoll.TN, 0), 10).get(Telekinesis.GRAMS) / 1_000 - 10;
    }

    @Test
    void modifiersAreThoseOfTheHostGame() {
        assertThat(IntStream.of(3, 4, 9, 10, 12, 13, 18).map(Attribute::modifierOf))
                .containsExactly(1, 2, 3, 4, 4, 5, 6);
        assertThat(IntStream.rangeClosed(0, 5).map(Talent::modifierOf)).containsExactly(0, 1, 3, 5, 7, 9);
    }

    @Test
    void addsAttributeSrmAndGrmButNeitherRankNorPsi() {
        train("vex", Talent.TELEKINESIS, 3);
        set("vex", GRM, -1);
        set("vex", PSI, 18);
        assertThat(modifierOf(Telekinesis.lift("vex"))).isEqualTo(4 + 5 - 1);
    }

    @Test
    void eachTalentHasTheAttributeInTheTable() {
        assertThat(Stream.of(Talent.values()).map(talent -> talent.attribute().name()))
                .containsExactly("PER", "PER", "INT", "HLTH", "AGL", "PER", "INT", "PER", "INT", "PER");
    }

    @Test
    void anotherAttributeCanBeChosen() {
        set("vex", STR, 18);
        assertThat(modifierOf(Telekinesis.lift("vex"))).isEqualTo(5);
        assertThat(modifierOf(Telekinesis.lift("vex").with(ActionRoll.ATTRIBUTE, Attribute.STR)))
                .isEqualTo(7);
    }

    @Test
    void theSituationModifiesTheRoll() {
        Action<PirateSheet> lift = Telekinesis.lift("vex");
        assertThat(modifierOf(lift.with(ActionRoll.TRANCE))).isEqualTo(7);
        assertThat(modifierOf(lift.with(ActionRoll.UNFOCUSED_COMBAT))).isEqualTo(2);
        assertThat(modifierOf(lift.with(ActionRoll.CYBERNETICS, 3))).isEqualTo(8);
        assertThat(modifierOf(lift.with(ActionRoll.WITNESSED))).isEqualTo(3);
        assertThat(modifierOf(lift.with(ActionRoll.MODIFIER, -4))).isEqualTo(1);
        assertThatThrownBy(() -> lift.with(ActionRoll.CYBERNETICS, 4)).hasMessageContaining("cybernetics");
    }

    @Test
    void aTranceIsFocus() {
        assertThat(modifierOf(Telekinesis.lift("vex").with(ActionRoll.TRANCE).with(ActionRoll.UNFOCUSED_COMBAT)))
                .isEqualTo(7);
    }

    @Test
    void exactlyOneShortIsPartialAndOnlyFailureStrains() {
        assertThat(play(suggest, 13).outcome()).isEqualTo(SUCCESS);
        assertThat(play(suggest, 12).outcome()).isEqualTo(PARTIAL);
        assertThat(vex(STRAIN)).isZero();
        assertThat(play(suggest, 11).outcome()).isEqualTo(FAILURE);
        assertThat(vex(STRAIN)).isEqualTo(1);
    }

    @Test
    void aPartialSuccessStrainsUnderItsRuling() {
        rule(PirateRulings.PARTIAL_STRAIN.to(PirateRulings.PartialStrain.YES));
        assertThat(play(suggest, 12).outcome()).isEqualTo(PARTIAL);
        assertThat(vex(STRAIN)).isEqualTo(1);
    }

    @Test
    void aNaturalThreeFumblesEvenWhenTheTotalIsEnough() {
        assertThat(play(routine, 3).outcome()).isEqualTo(FUMBLE);
        assertThat(vex(STRAIN)).isEqualTo(2);
    }

    @Test
    void aTotalOfThreeIsNoFumble() {
        assertThat(play(routine.with(ActionRoll.MODIFIER, -6), 4).outcome()).isEqualTo(FAILURE);
    }

    @Test
    void aNaturalThreeCanBeRuledToFumbleOnlyOnFailure() {
        rule(PirateRulings.NATURAL_3.to(PirateRulings.NaturalThree.ONLY_ON_FAILURE));
        assertThat(play(routine, 3).outcome()).isEqualTo(SUCCESS);
        assertThat(play(suggest.with(ActionRoll.TN, 9), 3).outcome()).isEqualTo(PARTIAL);
        assertThat(play(suggest, 3).outcome()).isEqualTo(FUMBLE);
        assertThat(play(read, 3, 10).outcome()).isEqualTo(FUMBLE);
    }

    @Test
    void backlashTakesThePlaceOfDoubleStrain() {
        assertThat(play(suggest.with(ActionRoll.BACKLASH), 3).explain().toString())
                .contains("backlash");
        assertThat(vex(STRAIN)).isEqualTo(1);
    }

    @Test
    void aNaturalEighteenIsFlaggedAndChangesNoNumber() {
        Result<PirateSheet> heroic = play(suggest.with(ActionRoll.TN, 25), 18);
        assertThat(heroic.get(ActionRoll.CRITICAL)).isEqualTo(1);
        assertThat(heroic.outcome()).isEqualTo(FAILURE);
        assertThat(play(suggest, 17).get(ActionRoll.CRITICAL)).isZero();
    }

    @Test
    void theDefenderWinsATieAndAPlainContestHasNoPartial() {
        assertThat(play(read, 10, 10).outcome()).isEqualTo(SUCCESS);
        assertThat(play(read, 10, 11).outcome()).isEqualTo(FAILURE);
        assertThat(vex(STRAIN)).isEqualTo(1);
        rule(PirateRulings.OPPOSED_TIE.to(PirateRulings.OpposedTie.ACTOR));
        assertThat(play(read, 10, 11).outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void aDefendersNaturalIsOnlyANumber() {
        set("raider", GRM, 10);
        assertThat(play(read, 10, 3).outcome()).isEqualTo(FAILURE);
        set("raider", GRM, -10);
        assertThat(play(read, 10, 18).outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void withBothTestsTheOpponentComesFirstAndThenTheTn() {
        Action<PirateSheet> calm =
                Empathy.projectEmotion("vex", Empathy.Emotion.CALM).at("raider");
        assertThat(play(calm, 15, 16).outcome()).isEqualTo(FAILURE);
        assertThat(play(calm, 13, 5).outcome()).isEqualTo(SUCCESS);
        assertThat(play(calm, 12, 5).outcome()).isEqualTo(PARTIAL);
        assertThat(play(calm, 11, 5).outcome()).isEqualTo(FAILURE);
    }

    @Test
    void needsTheTalentAndAnotherCreatureToOppose() {
        assertThat(refusal(Telekinesis.lift("raider"))).isEqualTo("talent.unknown");
        assertThat(refusal(read.at("vex"))).isEqualTo("roll.own-opponent");
    }

    @Test
    void aTnIsNeededWhereTheTextGivesARangeOrNone() {
        for (String id : List.of("mind-link", "remote-viewing", "object-history", "intuition")) {
            assertThatThrownBy(() -> play(scene.rulebook().action(id).by("vex"), 10))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("tn");
        }
    }

    @Test
    void oddsFollowFromTheSameRule() {
        assertThat(scene.odds(suggest).of(Measure.OUTCOME).chances())
                .containsOnly(
                        Map.entry(SUCCESS, BigFraction.of(56, 216)), Map.entry(PARTIAL, BigFraction.of(25, 216)),
                        Map.entry(FAILURE, BigFraction.of(134, 216)), Map.entry(FUMBLE, BigFraction.of(1, 216)));
    }

    @Test
    void aFumbleACriticalAndStrainAreExplained() {
        set("vex", STRAIN, 1);
        assertThat(told(routine, 3)).contains("rolls a natural 3", "gains 2 Strain, and has 3");
        assertThat(told(routine, 18)).contains("rolls a natural 18");
    }

    @Test
    void aPartialSuccessExplainsWhatItHalves() {
        assertThat(told(Telepathy.mindLink("vex", 12), 6)).contains("one short of TN 12", "halves 10 to 5");
    }

    @Test
    void aRulebookCanCarryARuling() {
        scene = VoidPirates.with(PirateRulings.PARTIAL_STRAIN.to(PirateRulings.PartialStrain.YES))
                .scene()
                .with("vex", gifted());
        play(suggest, 12);
        assertThat(vex(STRAIN)).isEqualTo(1);
    }

    @Test
    void eachUseThatOnlyInformsSaysWhatWasLearnt() {
        assertThat(told(read, 10, 10)).contains("uppermost");
        assertThat(told(suggest, 13)).contains("subtle suggestion");
        assertThat(told(Clairsentience.remoteViewing("vex", 12), 7)).contains("senses the far place");
        assertThat(told(Empathy.senseEmotions("vex"), 7)).contains("senses the feelings");
        assertThat(told(Psychometry.objectHistory("vex", 18), 13)).contains("who held it");
        assertThat(told(Psychometry.readAura("vex"), 7)).contains("how the subject fares");
        assertThat(told(Telekinesis.lift("vex"), 7)).contains("can raise");
        assertThat(told(Bonuses.by("vex", Bonuses.Purpose.AGAINST_DECEPTION))).contains("Talents add 2");
    }

    @Test
    void aUseDescribesWhatItNeedsAndTheRulingsThatItReads() {
        assertThat(suggest.type().summary()).endsWith(" TN: 18.");
        assertThat(suggest.type().required()).isEmpty();
        assertThat(Telekinesis.lift("vex").type().rulings())
                .doesNotContain(PirateRulings.OPPOSED_TIE, PirateRulings.EFFECT_MARGIN);
        assertThat(read.type().required()).isEmpty();
        assertThat(Telepathy.mindLink("vex", 8).type().required()).containsExactly(ActionRoll.TN);
        assertThat(Telekinesis.forceStrike("vex").type().required()).containsExactly(Param.TARGET);
        assertThat(Telekinesis.forceStrike("vex").type().rulings())
                .contains(PirateRulings.OPPOSED_TIE, PirateRulings.EFFECT_MARGIN);
    }

    @Test
    void aRollIsToldAgainstItsTnAndNotTheNumberBelow() {
        assertThat(told(suggest, 11)).contains("needs 18 or more").doesNotContain("17");
        assertThat(told(suggest, 13)).contains("needs 18 or more");
        assertThat(told(suggest, 12)).contains("one short of TN 18").doesNotContain("fails");
    }

    @Test
    void whatTheSourceDoesNotSayIsNotCitedAsText() {
        assertThat(originOf("strained", play(suggest, 5))).isEqualTo(Origin.READING);
        assertThat(originOf("roll.fumble", play(suggest, 3))).isEqualTo(Origin.TEXT);
        assertThat(originOf("roll.fumble-anyway", play(routine, 3))).isEqualTo(Origin.RULING);
        assertThat(originOf("roll.halved", play(Telepathy.mindLink("vex", 12), 6)))
                .isEqualTo(Origin.READING);
        assertThat(originOf("telepathy.open-mind", play(Telepathy.readThoughts("vex"), 9)))
                .isEqualTo(Origin.READING);
        assertThat(originOf("telekinesis.lifts-least", play(Telekinesis.lift("vex"), 7)))
                .isEqualTo(Origin.RULING);
    }

    private static Origin originOf(String key, Result<PirateSheet> result) {
        return result.explain().lines().stream()
                .filter(line -> line.message().key().equals("void-pirates." + key))
                .findFirst()
                .orElseThrow()
                .origin();
    }
}
