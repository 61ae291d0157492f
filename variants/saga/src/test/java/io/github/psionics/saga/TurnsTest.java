package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.DEX;
import static io.github.psionics.saga.SagaFields.JUMP_BONUS;
import static io.github.psionics.saga.SagaFields.LEVEL;
import static io.github.psionics.saga.SagaFields.RAGE_BONUS;
import static io.github.psionics.saga.SagaFields.SIZE;
import static io.github.psionics.saga.SagaFields.SPEED_BONUS;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static io.github.psionics.saga.SagaFields.TRANSFORMED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.action.Release;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Farseeing;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Powers together with turns, the clock, and creatures that leave or change their names. */
class TurnsTest extends Encounter {
    private final Action<SagaSheet> crush = Crush.by("kira").at("guard");
    private final Action<SagaSheet> keepUp = Maintain.by("kira", Crush.POWER);
    private final Action<SagaSheet> terror =
            MindTrick.by("kira", MindTrick.Trick.TERROR).at("rival");

    @Test
    void aReflectedCrushHoldsItsCreatorForItsNextTurnAlone() {
        set("kira", SPENT, List.of("rebuke"));
        play(Host.startTurn("kira"));
        play(Crush.by("kira").at("rival").facing(Rebuke.POWER), 7, 10, 1, 1);
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
        assertThat(refusal(Attack.by("kira"))).isEqualTo("allowed");
        play(Host.startTurn("kira"));
        assertThat(refusal(Attack.by("kira"))).isEqualTo("actor.held");
        play(Host.startTurn("kira"));
        assertThat(refusal(Attack.by("kira"))).isEqualTo("allowed");
    }

    @Test
    void crushLapsesAfterATurnWithoutIt() {
        play(Host.startTurn("kira"));
        play(crush, 7, 1, 20);
        turnOf("kira");
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void whatIsAimedAtACreatureFollowsItsNewName() {
        set("guard", DEX, 18);
        play(MindTrick.by("kira", MindTrick.Trick.FEINT).at("guard"), 7, 7);
        play(Farseeing.by("kira").at("guard"), 2, 7);
        play(crush, 7, 1, 20);
        play(Host.rename("guard", "the guard on duty"));
        assertThat(play(keepUp, 7, 2, 20).sheet("the guard on duty").hp()).isEqualTo(17);
        assertThat(refusal(Farseeing.by("kira").at("the guard on duty").with(SagaPower.BURN)))
                .isEqualTo("farseeing.locked");
        assertThat(play(Attack.by("kira").at("the guard on duty")).get(Attack.IGNORED_DEX))
                .isEqualTo(2);
    }

    @Test
    void whatIsAimedAtALeaverEnds() {
        set("guard", SIZE, Size.LARGE);
        play(MindTrick.by("kira", MindTrick.Trick.FEINT).at("guard"), 7, 7);
        play(Farseeing.by("kira").at("guard"), 2, 7);
        play(MoveObject.by("kira").at("guard"), 10);
        play(Host.exit("guard"));
        assertThat(scene.sheet("kira").effects().isEmpty()).isTrue();
    }

    @Test
    void releaseTakesOnePowerOrAll() {
        play(Metamorph.by("kira"), 10);
        play(crush, 7, 1, 20);
        assertThat(peek(Release.by("kira")).sheet("kira").effects().isEmpty()).isTrue();
        assertThat(peek(Release.by("kira").with(Release.POWER, "metamorph"))
                        .sheet("kira")
                        .effects()
                        .has(SagaEffects.CONCENTRATING))
                .isTrue();
        play(Release.by("kira").with(Release.POWER, "crush"));
        assertThat(kira(TRANSFORMED)).isTrue();
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void rageEndsConcentrationForGood() {
        play(crush, 7, 1, 20);
        play(Rage.by("kira"), 7);
        play(Host.endTurn("kira"));
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void theFleeingTakeFreeActionsAndReactionsButDoNotRest() {
        set("kira", LEVEL, 2);
        play(terror, 7, 7);
        assertThat(refusal(Lightning.by("rival").at("kira"))).isEqualTo("actor.fleeing");
        assertThat(outcome(Surge.by("rival"), 7)).isEqualTo(SUCCESS);
        assertThat(outcome(Stun.by("kira").at("rival").facing(Rebuke.POWER), 7, 7))
                .isEqualTo(FAILURE);
        play(Host.rest(119));
        assertThat(of("rival", SPENT)).hasSize(2);
        play(Host.rest(1));
        assertThat(of("rival", SPENT)).isEmpty();
    }

    @Test
    void twoHalvesOfARoundRenewTheBurnOutDieAsOneRoundDoes() {
        set("kira", SPENT, List.of("surge"));
        Action<SagaSheet> burn = Surge.by("kira").with(SagaPower.BURN);
        play(burn, 7, 1);
        play(Host.waitFor(3));
        play(burn, 7);
        play(Host.waitFor(3));
        play(burn, 7, 1);
        assertThat(kira(CON)).isEqualTo(8);
    }

    @Test
    void aWeakerSurgeOrRageLeavesTheStrongerAndDoesNotAddToIt() {
        rule("rage-blocks-powers", "no");
        play(Surge.by("kira"), 10);
        play(Host.waitFor(1));
        play(Rage.by("kira"), 10);
        play(Surge.by("kira").with(SagaPower.BURN), 7, 9);
        play(Rage.by("kira").with(SagaPower.BURN), 7);
        assertThat(List.of(kira(JUMP_BONUS), kira(SPEED_BONUS), kira(RAGE_BONUS)))
                .containsExactly(7, 20, 4);
    }

    @Test
    void hoursRestedWithNoStrainCountTowardTheNight() {
        play(Host.rest(4 * HOUR));
        play(PsychicSuccor.by("kira").at("guard"), 7, 1);
        play(Host.rest(4 * HOUR));
        assertThat(guard(STRAIN)).isZero();
    }

    @Test
    void strainFallsWithConstitutionUnlessItHasNoCap() {
        set("kira", STRAIN, 10);
        assertThat(peek(Host.set("kira", CON.to(6))).sheet("kira").strain()).isEqualTo(6);
        assertThat(peek(BurnOut.by("kira"), 1).sheet("kira").strain()).isEqualTo(9);
        rule("strain-cap", "none");
        assertThat(peek(BurnOut.by("kira"), 1).sheet("kira").strain()).isEqualTo(10);
    }

    @Test
    void effectsOfTheFirstFormatNameTheirCreaturesAsData() {
        Effects old = Effects.of(List.of(
                SagaEffects.CONCENTRATING.lasting(Duration.maintained()).about("crush on guard on duty"),
                SagaEffects.FEINTING.lasting(Duration.untilUsed()).about("rival"),
                SagaEffects.BURNING.lasting(Duration.untilTurnStarts(Duration.BEARER))));
        SagaSheet upgraded = scene.rulebook().hostRules().upgrade(PSION.withEffects(old), "kira", 1);
        scene = scene.with("guard on duty", SagaSheet.BLANK).with("kira", upgraded);
        assertThat(play(keepUp, 7, 3, 20).sheet("guard on duty").hp()).isEqualTo(17);
        play(Host.waitFor(7));
        assertThat(scene.sheet("kira").effects().toList())
                .containsExactly(
                        SagaEffects.FEINTING.lasting(Duration.untilUsed()).aimedAt("rival"));
    }
}
