package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CHA;
import static io.github.psionics.saga.SagaFields.LEVEL;
import static io.github.psionics.saga.SagaFields.POWERS;
import static io.github.psionics.saga.SagaFields.POWERS_OWED;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.SUITE;
import static io.github.psionics.saga.SagaFields.WIS;
import static io.github.psionics.saga.SagaFields.WIS_BONUS;
import static io.github.psionics.saga.SagaFields.WIS_BOOST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.action.Learning;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import io.vavr.control.Option;
import java.util.List;
import org.junit.jupiter.api.Test;

class LearningTest extends Encounter {
    private final Action<SagaSheet> learn = Learning.learn("kira", Rage.POWER);

    /** The psion of the source's example: third level, a Wisdom modifier of +2, and three powers. */
    LearningTest() {
        scene = scene.with(
                "kira",
                SagaSheet.of(Traits.builder().level(3).wis(18).psicraft(1).build())
                        .knowing(Stun.POWER, Surge.POWER, Slam.POWER));
    }

    private long dcAt(int level, int roll) {
        set("kira", LEVEL, level);
        return play(learn, roll).get(Learning.DC);
    }

    @Test
    void creationGivesPsicraftAndOnePowerMoreThanTheHigherModifier() {
        set("guard", CHA, 18);
        assertThat(refusal(Learning.create("guard", Stun.POWER, Slam.POWER))).isEqualTo("create.count");
        play(Learning.create("guard", Stun.POWER, Stun.POWER, Slam.POWER));
        assertThat(guard(SUITE)).containsExactly("slam", "stun", "stun");
        assertThat(guard(PSICRAFT)).containsExactly(0);
        assertThat(refusal(Learning.create("guard", Stun.POWER))).isEqualTo("create.twice");
    }

    @Test
    void aPoorMindStartsWithNoPowersAndItsModifierRaisesTheDc() {
        scene = scene.with("kira", SagaSheet.of(Traits.builder().wis(3).cha(3).build()));
        assertThat(outcome(Learning.create("kira"))).isEqualTo(SUCCESS);
        assertThat(dcAt(3, 2)).isEqualTo(9);
    }

    @Test
    void theExcessIsNeverNegative() {
        set("kira", SUITE, List.of());
        assertThat(dcAt(3, 2)).isEqualTo(7);
    }

    @Test
    void theRuleGivesEightAndNineAndRisesAfterEachSuccess() {
        assertThat(List.of(dcAt(3, 5), dcAt(5, 6), dcAt(7, 6))).containsExactly(8L, 9L, 10L);
        assertThat(kira(POWERS)).isEqualTo(5);
    }

    @Test
    void theExampleGivesThirteenAndFourteen() {
        rule("learn-dc", "example");
        assertThat(List.of(dcAt(3, 10), dcAt(5, 2))).containsExactly(13L, 14L);
    }

    @Test
    void aRaisedModifierLowersTheDcOnlyUntilItsFreePowerIsTaken() {
        dcAt(3, 5);
        set("kira", WIS_BONUS, 1);
        assertThat(dcAt(5, 2)).isEqualTo(8);
        play(Learning.claim("kira", Crush.POWER));
        assertThat(dcAt(7, 2)).isEqualTo(9);
    }

    @Test
    void theExamplesTwelveFitsNeitherCountOfPowers() {
        rule("learn-dc", "example");
        dcAt(3, 10);
        set("kira", WIS_BONUS, 1);
        assertThat(dcAt(5, 2)).isEqualTo(13);
        play(Learning.claim("kira", Crush.POWER));
        assertThat(dcAt(7, 2)).isEqualTo(14);
    }

    @Test
    void repeatedAndSpentPicksCount() {
        set("kira", SUITE, List.of("stun", "stun", "stun", "stun"));
        set("kira", SPENT, List.of("stun", "stun"));
        assertThat(dcAt(3, 2)).isEqualTo(9);
    }

    @Test
    void aFailureWaitsForTheNextOddLevel() {
        assertThat(outcome(learn, 4)).isEqualTo(FAILURE);
        assertThat(refusal(learn)).isEqualTo("learn.tried");
        play(Learning.levelUp("kira"));
        assertThat(refusal(learn)).isEqualTo("learn.level");
        play(Learning.levelUp("kira").with(Learning.POWER, "rage"), 5);
        assertThat(kira(LEVEL)).isEqualTo(5);
        assertThat(kira(SUITE)).contains("rage");
    }

    @Test
    void theFirstLevelGivesNoAttempt() {
        set("kira", LEVEL, 1);
        assertThat(refusal(learn)).isEqualTo("learn.level");
    }

    @Test
    void everyPowerIsOpenToEveryPsion() {
        assertThat(scene.rulebook().powerIds())
                .hasSize(22)
                .allSatisfy(id -> assertThat(SUITE.get(scene.replay(learn.with(Learning.POWER, id), 5, 5)
                                .sheet("kira")))
                        .hasSize(4)
                        .contains(id));
    }

    @Test
    void eachPointOfEvenTheLowerModifierEarnsAPower() {
        set("kira", CHA, 18);
        assertThat(kira(POWERS_OWED)).isEqualTo(2);
    }

    @Test
    void neitherABoostNorARecoveryEarnsOne() {
        set("kira", WIS_BOOST, 2);
        play(BurnOut.by("kira"), 5);
        set("kira", WIS, 18);
        assertThat(refusal(Learning.claim("kira", Crush.POWER))).isEqualTo("learn.not-owed");
    }

    @Test
    void aFeralStillLearns() {
        set("kira", STATUS, Status.FERAL);
        assertThat(outcome(learn, 5)).isEqualTo(SUCCESS);
    }

    @Test
    void creationTakesOnePowerByNameAndNoneWhenNoneIsDue() {
        Action<SagaSheet> create = Learning.CREATE.by("guard");
        Result<SagaSheet> made = peek(create.with(Learning.POWER, "stun"));
        assertThat(SUITE.get(made.sheet("guard"))).containsExactly("stun");
        assertThat(said(made)).contains("learn.gains");
        assertThatThrownBy(() -> peek(create)).hasMessageStartingWith("powers");
        set("guard", WIS, 3);
        set("guard", CHA, 3);
        assertThat(outcome(create)).isEqualTo(SUCCESS);
    }

    @Test
    void namingAPowerForAnEvenLevelIsRefusedAndChangesNothing() {
        Result<SagaSheet> result = play(Learning.levelUp("kira").with(Learning.POWER, "rage"));
        assertThat(result.refusal().map(Refusal::code)).containsExactly("saga.learn.level");
        assertThat(List.of(kira(LEVEL), kira(POWERS))).containsExactly(3, 3);
    }

    @Test
    void aPsionCreatedWithNoPowersCannotBeCreatedAgain() {
        scene = scene.with("kira", SagaSheet.of(Traits.builder().wis(3).cha(3).build()));
        play(Learning.create("kira"));
        set("kira", WIS, 10);
        assertThat(refusal(Learning.create("kira", Stun.POWER))).isEqualTo("create.twice");
        assertThat(kira(POWERS_OWED)).isEqualTo(2);
    }

    @Test
    void aRiseBeforeCreationCountsOnce() {
        set("guard", PSICRAFT, Option.some(0));
        set("guard", WIS, 14);
        play(Learning.create("guard", Stun.POWER, Slam.POWER));
        assertThat(guard(POWERS_OWED)).isZero();
    }

    @Test
    void onlyAPsionLearnsAndTheDeadDoNotAdvance() {
        assertThat(refusal(learn.by("guard"))).isEqualTo("actor.no-psion");
        set("kira", STATUS, Status.DEAD);
        assertThat(refusal(Learning.levelUp("kira"))).isEqualTo("actor.down");
    }

    @Test
    void eachRiseInWisdomOrCharismaIsClaimedOnce() {
        set("kira", CHA, 14);
        set("kira", WIS_BONUS, 1);
        set("kira", CHA, 18);
        assertThat(kira(POWERS_OWED)).isEqualTo(3);
        play(Learning.claim("kira", Crush.POWER));
        assertThat(List.of(kira(POWERS_OWED), kira(POWERS))).containsExactly(2, 4);
    }
}
