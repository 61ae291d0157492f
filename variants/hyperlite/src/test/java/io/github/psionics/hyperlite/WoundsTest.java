package io.github.psionics.hyperlite;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.Fight;
import io.github.psionics.hyperlite.guardian.Guardians;
import io.github.psionics.hyperlite.guardian.Prowess;
import io.github.psionics.hyperlite.institute.Attack;
import io.github.psionics.hyperlite.institute.Institute;
import io.github.psionics.hyperlite.institute.Sense;
import io.github.psionics.hyperlite.institute.Telekinesis;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class WoundsTest {
    private final HyperliteSheet psion =
            fresh(Traits.builder().psi(7).maxEnd(Option.some(12))).knowing(Sense.POWER);
    private final Action<HyperliteSheet> sense = Sense.by("kira", Range.NEAR);

    private static Scene<HyperliteSheet> with(HyperliteSheet kira) {
        return Institute.standard().scene().with("kira", kira).with("bo", HyperliteSheet.BLANK);
    }

    @Test
    void aWoundTakesTwoAndDoesNotAddToExhaustion() {
        HyperliteSheet wounded = psion.with(Ability.STR, 0);
        assertThat(success(with(wounded), sense)).isEqualTo(BigFraction.of(10, 36));
        assertThat(success(with(wounded.with(Ability.AGI, 0)), sense)).isEqualTo(BigFraction.of(10, 36));
        assertThat(success(
                        with(wounded.with(Ability.END, 0))
                                .withRulings(HyperliteRulings.OVERSPEND.to(HyperliteRulings.Overspend.ALLOW)),
                        sense))
                .isEqualTo(BigFraction.of(10, 36));
    }

    @Test
    void theUnconsciousDoNotActButCanBeMended() {
        Scene<HyperliteSheet> felled = with(HyperliteFields.STATUS.set(psion.with(Ability.END, 3), Status.UNCONSCIOUS));
        assertThat(refusal(felled, sense)).isEqualTo("unconscious");
        assertThat(kira(felled.replay(Host.mend("kira", 2))).end()).isEqualTo(5);
        assertThat(refusal(with(HyperliteFields.STATUS.set(psion, Status.DEAD)), Endurance.recover("kira", 2)))
                .isEqualTo("dead");
    }

    @Test
    void recoveryStopsAtTheScoreAndTakesNoBoostAway() {
        Scene<HyperliteSheet> tired = with(psion.with(Ability.END, 10));
        assertThat(tired.replay(Endurance.recover("kira", 5)).get(Quantity.HEALED))
                .isEqualTo(2);
        assertThat(kira(tired.replay(Host.mend("kira", 5))).end()).isEqualTo(12);
        assertThat(kira(with(psion.with(Ability.END, 14)).replay(Host.mend("kira", 5)))
                        .end())
                .isEqualTo(14);
    }

    @Test
    void endDefaultsToItsScoreAndTheShortFormTheOtherWayRound() {
        Rulebook<HyperliteSheet> rules = Institute.standard();
        assertThat(rules.sheetKind().read(Map.of("maxEnd", 9), rules).end()).isEqualTo(9);
        assertThat(rules.hostRules()
                        .ableTo(rules.blank().with(Ability.END, 9), sense)
                        .traits()
                        .maxEnd())
                .contains(9);
    }

    @Test
    void aStrikeGoesThroughEndStrengthAndAgilityUnlessItNamesOne() {
        Action<HyperliteSheet> strike = Host.<HyperliteSheet>strike(Dice.of(2, 6), 7, Dice.die(30))
                .by("bo")
                .at("kira");
        assertThat(kira(with(psion).replay(strike, 3, 4, 14)))
                .isEqualTo(psion.with(Ability.END, 0).with(Ability.STR, 5));
        assertThat(kira(with(psion).replay(strike, 3, 4, 25)).isDown()).isFalse();
        assertThat(kira(with(psion).replay(strike, 3, 4, 26)).isDown()).isTrue();
        assertThat(kira(with(psion).replay(strike.with(Blow.KIND, Ability.AGI), 3, 4, 26)))
                .isEqualTo(psion.with(Ability.AGI, 0));
    }

    @Test
    void aStrikeThatNamesAnAbilityGainsFromProwessAndLosesByWounds() {
        Action<HyperliteSheet> strike = Host.<HyperliteSheet>strike(Dice.of(2, 6), 20, Dice.die(2))
                .by("kira")
                .at("bo")
                .with(Blow.ATTACK_ABILITY, Ability.STR);
        HyperliteSheet guardian = fresh(Traits.builder().guardian(true));
        Scene<HyperliteSheet> scene =
                Guardians.standard().scene().with("kira", guardian).with("bo", HyperliteSheet.BLANK);
        assertThat(success(scene, strike)).isEqualTo(BigFraction.ZERO);
        assertThat(success(scene.replay(Prowess.by("kira")).scene(), strike)).isEqualTo(BigFraction.of(30, 36));
        assertThat(success(
                        scene.with("kira", guardian.with(Ability.STR, 0))
                                .replay(Prowess.by("kira"))
                                .scene(),
                        strike))
                .isEqualTo(BigFraction.of(21, 36));
    }

    @Test
    void harmThatNamesNoAbilityLosesNoneOfItsDamage() {
        assertThat(kira(with(psion).replay(Host.harm("kira", 14))))
                .isEqualTo(psion.with(Ability.END, 0).with(Ability.STR, 5));
        assertThat(kira(with(psion).replay(Host.<HyperliteSheet>harm("kira", 14).with(Blow.KIND, Ability.END))))
                .isEqualTo(psion.with(Ability.END, 0));
    }

    @Test
    void aFightIsWonWithAPowerAlone() {
        Fight<HyperliteSheet> fight = Fight.<HyperliteSheet>of("psion", "kira").against("thug", "bo");
        HyperliteSheet frail = HyperliteSheet.BLANK.withStr(1).withAgi(0).withEnd(1);
        Scene<HyperliteSheet> scene = with(fresh(Traits.builder().psi(12))
                        .knowing(Attack.POWER)
                        .withEnd(2))
                .with("bo", frail);
        // One sure Attack, whose die must show 2 or more.
        assertThat(scene.odds(fight.plan()).of(Fight.WINNER).chanceOf("psion")).isEqualTo(BigFraction.of(5, 6));
    }

    @Test
    void everyPowerThatReportsDamageSaysThatItLeavesItToTheHost() {
        for (Rulebook<HyperliteSheet> rules : List.of(Guardians.standard(), Institute.standard())) {
            assertThat(rules.ownActions())
                    .filteredOn(type -> type.results().contains(Quantity.DAMAGE))
                    .isNotEmpty()
                    .noneMatch(type -> type.usage().isApplied());
        }
    }

    @Test
    void aFightDealsTheDamageOfAThrow() {
        HyperliteSheet thrower =
                fresh(Traits.builder().psi(13)).knowing(Telekinesis.POWER).withEnd(3);
        Scene<HyperliteSheet> scene = with(thrower)
                .with("bo", HyperliteSheet.BLANK.withStr(1).withAgi(1).withEnd(1));
        Plan<HyperliteSheet> fight =
                Fight.<HyperliteSheet>of("psion", "kira").against("thug", "bo").plan();
        assertThat(scene.odds(fight).of(Fight.WINNER).chanceOf("psion")).isEqualTo(BigFraction.of(35, 36));
    }

    @Test
    void aGuardianWithNoTacticFightsWithTheLaserblade() {
        HyperliteSheet frail = HyperliteSheet.BLANK.withStr(1).withAgi(1).withEnd(1);
        Scene<HyperliteSheet> scene = Guardians.standard()
                .scene()
                .with("kira", fresh(Traits.builder().guardian(true)).withEnd(0))
                .with("bo", frail);
        Plan<HyperliteSheet> fight = Fight.<HyperliteSheet>of("order", "kira")
                .against("thug", "bo")
                .forRounds(1)
                .plan();
        // 2D + 1 must beat 2D, and any 3D then fells the thug, who has no blade to answer with.
        assertThat(scene.odds(fight).of(Fight.WINNER).chanceOf("order")).isEqualTo(BigFraction.of(721, 1296));
    }
}
