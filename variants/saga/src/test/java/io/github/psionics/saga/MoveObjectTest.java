package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CHA;
import static io.github.psionics.saga.SagaFields.FLYING;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STR;
import static io.github.psionics.saga.SagaFields.STRIKE_DICE;
import static io.github.psionics.saga.SagaFields.WIS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Stun;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class MoveObjectTest extends Encounter {
    private final Action<SagaSheet> crate = MoveObject.by("kira").with(MoveObject.SIZE, Size.MEDIUM);
    private final Action<SagaSheet> lift = MoveObject.by("kira").at("guard");
    private final Action<SagaSheet> keepUp = Maintain.by("kira", MoveObject.POWER);

    private static Action<SagaSheet> hurled(Action<SagaSheet> move) {
        return move.with(MoveObject.HURL_AT, "rival").with(MoveObject.ATTACK_NEEDS, 12);
    }

    private int damageDice(int total, Action<SagaSheet> move) {
        return reaching(total, hurled(move), 12, 12).faces().size() - 3;
    }

    @Test
    void eachSizeNeedsItsTier() {
        Map.of(Size.FINE, 7, Size.MEDIUM, 7, Size.LARGE, 10, Size.HUGE, 13, Size.GARGANTUAN, 15, Size.COLOSSAL, 17)
                .forEach((size, dc) -> {
                    Action<SagaSheet> move = crate.with(MoveObject.SIZE, size);
                    assertThat(List.of(
                                    reaching(dc - 1, move).outcome(),
                                    reaching(dc, move).outcome()))
                            .as(size.name())
                            .containsExactly(FAILURE, SUCCESS);
                });
    }

    @Test
    void movesThirtyFeetAtMost() {
        assertThat(refusal(crate.with(MoveObject.MOVE_FEET, 31))).isEqualTo("move.too-far");
        assertThat(outcome(crate.with(MoveObject.MOVE_FEET, 30), 7)).isEqualTo(SUCCESS);
    }

    @Test
    void theCheckSetsTheDiceUnlessThePsionHoldsBack() {
        assertThat(Stream.of(7, 10, 13, 15, 17).map(total -> damageDice(total, crate)))
                .containsExactly(2, 3, 5, 7, 9);
        assertThat(damageDice(17, crate.with(SagaPower.MAX_TIER, 10))).isEqualTo(3);
    }

    @Test
    void theSizeSetsTheDiceUnderItsRuling() {
        rule("move-object-damage", "size");
        assertThat(List.of(damageDice(17, crate), damageDice(17, crate.with(MoveObject.SIZE, Size.HUGE))))
                .containsExactly(2, 5);
    }

    @Test
    void aResisterWinsATieAndTheDcStillHolds() {
        Action<SagaSheet> resisted = lift.with(MoveObject.RESISTS);
        set("guard", WIS, 14);
        assertThat(List.of(peek(resisted, 8, 7).outcome(), peek(resisted, 8, 6).outcome()))
                .containsExactly(FAILURE, SUCCESS);
        assertThat(scene.odds(resisted).of(Measure.OUTCOME).chanceOf(SUCCESS))
                .isEqualTo(BigFraction.of(6 * 10 + 5 * 15 + 4 * 21 + 3 * 26 + 2 * 30 + 33, 36 * 36));
    }

    @Test
    void aFlierMustWinOutrightAndMayForgoIt() {
        set("guard", FLYING, true);
        set("guard", STR, 14);
        assertThat(List.of(
                        peek(lift, 8, 7).outcome(),
                        peek(lift, 8, 8).outcome(),
                        peek(lift.with(MoveObject.WILLING), 7).outcome()))
                .containsExactly(SUCCESS, FAILURE, SUCCESS);
    }

    @Test
    void aResistingFlierMakesBothRolls() {
        set("guard", FLYING, true);
        assertThat(outcome(lift.with(MoveObject.RESISTS), 8, 2, 9)).isEqualTo(FAILURE);
    }

    @Test
    void aHurlUsesTheHigherModifierAndHurtsBothOrNeither() {
        set("kira", CHA, 18);
        Action<SagaSheet> hurl = hurled(lift).with(MoveObject.ATTACK_BONUS, 1);
        Result<SagaSheet> miss = peek(hurl, 5, 8);
        assertThat(miss.outcome()).isEqualTo(PARTIAL);
        assertThat(List.of(miss.sheet("guard").hp(), miss.sheet("rival").hp())).containsExactly(20, 20);
        play(hurl, 5, 9, 8);
        assertThat(List.of(guard(HP), of("rival", HP))).containsExactly(12, 12);
    }

    @Test
    void aHurlIsAnAttackForBattleStrike() {
        play(BattleStrike.by("kira"), 7);
        play(hurled(crate), 7, 11, 8, 4);
        assertThat(List.of(of("rival", HP), kira(STRIKE_DICE))).containsExactly(8, 0);
    }

    @Test
    void maintainingNeedsNoCheckAndKeepsTheTierUntilTheHurl() {
        play(crate, 10);
        assertThat(outcome(keepUp)).isEqualTo(SUCCESS);
        assertThat(play(hurled(keepUp), 12, 18).get(Quantity.DAMAGE)).isEqualTo(18);
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void takesEitherATargetOrASize() {
        assertThatThrownBy(() -> play(crate.at("guard")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("size");
    }

    @Test
    void aHurlNeedsItsNumberBeforeAnyDie() {
        assertThatThrownBy(() -> scene.begin(crate.with(MoveObject.HURL_AT, "rival"), DiceSource.pausing()))
                .hasMessageStartingWith("attackNeeds");
    }

    @Test
    void holdingBackBelowEveryTierLetsItFall() {
        assertThat(said(play(crate, 10))).contains("move.moved");
        assertThat(outcome(keepUp.with(SagaPower.MAX_TIER, 0))).isEqualTo(FAILURE);
        assertThat(refusal(keepUp)).isEqualTo("maintain.nothing");
    }

    @Test
    void whatIsTooLargeIsExplained() {
        assertThat(said(play(crate.with(MoveObject.SIZE, Size.LARGE), 9))).contains("move.too-large");
    }

    @Test
    void aStunnedFlierCannotStruggle() {
        set("guard", FLYING, true);
        play(Stun.by("rival").at("guard"), 7, 7);
        assertThat(outcome(lift, 7)).isEqualTo(SUCCESS);
    }

    @Test
    void aHugeObjectCannotBeKeptUpAtALowerTier() {
        set("kira", PSICRAFT, Option.some(8));
        play(crate.with(MoveObject.SIZE, Size.HUGE), 7);
        play(keepUp);
        assertThat(peek(keepUp.with(SagaPower.MAX_TIER, 13)).get(Use.TIER)).isEqualTo(13);
        Progress<SagaSheet> asking = scene.begin(keepUp, DiceSource.pausing());
        assertThat(((Request.ForChoice) ((Progress.Awaiting<SagaSheet>) asking).request()).options())
                .containsExactly("15", "13");
        assertThat(outcome(keepUp.with(SagaPower.MAX_TIER, 10))).isEqualTo(FAILURE);
        assertThat(scene.sheet("kira").effects().isEmpty()).isTrue();
    }

    @Test
    void aKeptObjectStillDealsTheDiceOfItsSizeUnderThatRuling() {
        rule("move-object-damage", "size");
        set("kira", PSICRAFT, Option.some(8));
        play(crate.with(MoveObject.SIZE, Size.LARGE), 9);
        assertThat(play(hurled(keepUp), 12, 12).faces()).hasSize(4);
    }

    @Test
    void theVictimOfAHurlMayRebukeItOrSendItBack() {
        set("kira", SPENT, List.of("rebuke"));
        Action<SagaSheet> hurl = hurled(lift).facing(Rebuke.POWER);
        assertThat(peek(hurl, 7, 6, 12, 8).sheet("rival").hp()).isEqualTo(12);
        assertThat(peek(hurl, 7, 7).outcome()).isEqualTo(FAILURE);
        play(hurl, 7, 10, 8);
        assertThat(List.of(kira(HP), guard(HP), of("rival", HP))).containsExactly(12, 12, 20);
    }

    @Test
    void aMaintainedHurlIsRebukedAgainstTheDcOfItsTier() {
        play(crate, 11);
        Action<SagaSheet> hurl = hurled(keepUp).facing(Rebuke.POWER);
        assertThat(List.of(peek(hurl, 9, 1).outcome(), peek(hurl, 10).outcome()))
                .containsExactly(PARTIAL, FAILURE);
    }

    @Test
    void aCreatureCannotBeHurledAtItself() {
        assertThat(refusal(hurled(lift.at("rival")))).isEqualTo("move.at-itself");
    }

    @Test
    void anObjectHeldInAGameOfTheFirstFormatKeepsItsDice() {
        rule("move-object-damage", "size");
        Effect huge = SagaEffects.CONCENTRATING
                .lasting(Duration.maintained())
                .about("move-object")
                .withAmount(3);
        scene = scene.with(
                "kira", scene.rulebook().hostRules().upgrade(PSION.withEffects(Effects.NONE.plus(huge)), "kira", 1));
        assertThat(play(hurled(keepUp), 12, 30).get(Quantity.DAMAGE)).isEqualTo(30);
    }

    @Test
    void holdingBackForOneRoundDoesNotLowerTheNext() {
        play(crate, 10);
        assertThat(play(keepUp.with(SagaPower.MAX_TIER, 7)).get(Use.TIER)).isEqualTo(7);
        assertThat(play(keepUp).get(Use.TIER)).isEqualTo(10);
    }

    @Test
    void aHurlThatIsRebukedBeforeItsAttackRollSpendsNoBattleStrike() {
        play(BattleStrike.by("kira"), 7);
        Action<SagaSheet> hurl = crate.with(MoveObject.HURL_AT, "rival")
                .with(MoveObject.ATTACK_NEEDS, 10)
                .facing(Rebuke.POWER);
        assertThat(SagaFields.STRIKE_DICE.get(peek(hurl, 7, 6, 1).scene().sheet("kira")))
                .isZero();
        assertThat(said(play(hurl, 7, 8))).doesNotContain("strike.spent");
        assertThat(kira(SagaFields.STRIKE_DICE)).isEqualTo(1);
    }
}
