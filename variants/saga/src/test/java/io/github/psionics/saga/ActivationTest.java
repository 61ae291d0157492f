package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.CHA;
import static io.github.psionics.saga.SagaFields.CHA_MOD;
import static io.github.psionics.saga.SagaFields.CON_MOD;
import static io.github.psionics.saga.SagaFields.DEX_MOD;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.MINDLESS;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.RAGE_BONUS;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STR_MOD;
import static io.github.psionics.saga.SagaFields.WIS;
import static io.github.psionics.saga.SagaFields.WIS_MOD;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Timing;
import io.github.psionics.saga.activation.PowerDescription;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.Farseeing;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.NegateEnergy;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.StandardPowers;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import io.github.psionics.saga.power.Thrust;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActivationTest extends Encounter {
    private static final List<Action<SagaSheet>> AIMED = List.of(
            Crush.by("kira"),
            Disarm.by("kira", 7),
            Lightning.by("kira"),
            MoveObject.by("kira"),
            Slam.by("kira"),
            Stun.by("kira"),
            MindTrick.by("kira", MindTrick.Trick.FEINT),
            Sever.by("kira"),
            Thrust.by("kira"));

    private static List<String> idsOf(Predicate<SagaPower> test) {
        return StandardPowers.ALL.stream().filter(test).map(SagaPower::id).toList();
    }

    private int modifier() {
        return IntStream.rangeClosed(-5, 5)
                .filter(more -> scene.replay(Disarm.by("kira", 7 + more).at("guard"), 3, 4)
                                .outcome()
                        == SUCCESS)
                .max()
                .orElseThrow();
    }

    @Test
    void modifiersAreThoseOfTheHostGame() {
        assertThat(IntStream.of(3, 4, 7, 8, 13, 14, 17, 18).map(Attribute::modifierOf))
                .containsExactly(-2, -1, -1, 0, 0, 1, 1, 2);
    }

    @Test
    void theCheckAddsTheSkillAndTheRuledAttribute() {
        set("kira", PSICRAFT, Option.some(2));
        set("kira", WIS, 7);
        set("kira", CHA, 18);
        assertThat(modifier()).isEqualTo(4);
        rule("psicraft-attribute", "wis");
        assertThat(modifier()).isEqualTo(1);
        rule("psicraft-attribute", "none");
        assertThat(modifier()).isEqualTo(2);
        set("kira", WIS, 18);
        set("kira", CHA, 14);
        rule("psicraft-attribute", "cha");
        assertThat(modifier()).isEqualTo(3);
    }

    @Test
    void eachPowerTakesItsTime() {
        assertThat(idsOf(power -> power.timing() == Timing.FREE))
                .containsExactly("battle-strike", "invincible-stand", "rage", "surge");
        assertThat(idsOf(power -> power.timing() == Timing.REACTION)).containsExactly("negate-energy", "rebuke");
        assertThat(idsOf(power -> power.timing() == Timing.FULL_ROUND))
                .containsExactly("biostasis", "farseeing", "purge-toxin");
        assertThat(idsOf(power -> power.timing() == Timing.STANDARD)).hasSize(13);
    }

    @Test
    void onlyASlowPowerExposesThePsionWhomThatDoesNotInterrupt() {
        Result<SagaSheet> slow = play(Metamorph.by("kira"), 10);
        assertThat(said(slow)).contains("exposed");
        assertThat(slow.outcome()).isEqualTo(SUCCESS);
        assertThat(said(play(Farseeing.by("kira").at("guard"), 7, 7))).contains("exposed");
        assertThat(said(play(Surge.by("kira"), 7))).doesNotContain("exposed");
        assertThat(said(play(NegateEnergy.by("kira", 5), 7))).doesNotContain("exposed");
    }

    @Test
    void rangeAndSightAreCheckedWhenStated() {
        for (Action<SagaSheet> power : AIMED) {
            int feet = List.of("mind-trick", "sever", "thrust")
                            .contains(power.type().id())
                    ? 60
                    : 30;
            Action<SagaSheet> aimed = power.at("rival");
            assertThat(scene.roll(aimed.with(Aim.DISTANCE, feet), SeededDice.of(1))
                            .refusal())
                    .as(aimed.toString())
                    .isEmpty();
            assertThat(refusal(aimed.with(Aim.DISTANCE, feet + 1))).isEqualTo("aim.range");
            assertThat(refusal(aimed.with(Aim.LINE_OF_SIGHT, false))).isEqualTo("aim.sight");
        }
    }

    @Test
    void fourPowersNeedATouch() {
        assertThat(idsOf(power -> power.aim().equals(Aim.TOUCH)))
                .containsExactly("biostasis", "psychic-succor", "purge-toxin", "vital-transfer");
        assertThat(refusal(PsychicSuccor.by("kira").at("guard").with(Aim.DISTANCE, 10)))
                .isEqualTo("aim.range");
    }

    @Test
    void onlyMindTrickIsMindAffecting() {
        assertThat(idsOf(SagaPower::mindAffecting)).containsExactly("mind-trick");
        set("guard", MINDLESS, true);
        assertThat(outcome(Stun.by("kira").at("guard"), 7, 7)).isEqualTo(SUCCESS);
        assertThat(outcome(Farseeing.by("kira").at("guard"), 7, 7)).isEqualTo(SUCCESS);
    }

    @Test
    void aLesserTierCanBeNamedOrChosen() {
        assertThat(play(Surge.by("kira").with(SagaPower.MAX_TIER, 7), 11).get(Use.TIER))
                .isEqualTo(7);
        assertThat(choosing(List.of("7"), Rage.by("kira"), 11).get(Use.TIER)).isEqualTo(7);
        assertThat(kira(RAGE_BONUS)).isEqualTo(2);
    }

    @Test
    void theDeadAndTheUnconsciousCannotAct() {
        for (Status status : List.of(Status.DEAD, Status.UNCONSCIOUS)) {
            set("kira", STATUS, status);
            assertThat(refusal(Surge.by("kira"))).isEqualTo("actor.down");
        }
    }

    @Test
    void fallingBelowZeroIsLeftToTheHost() {
        play(Host.harm("guard", 60));
        assertThat(guard(HP)).isEqualTo(-40);
        assertThat(guard(STATUS)).isEqualTo(Status.OK);
    }

    @Test
    void holdingBackBelowEveryTierDoesNothingAndIsExplained() {
        Result<SagaSheet> result = play(Surge.by("kira").with(SagaPower.MAX_TIER, 6), 11);
        assertThat(result.outcome()).isEqualTo(FAILURE);
        assertThat(said(result)).contains("tier.capped");
    }

    @Test
    void withOnlyTheLowestTierReachedNoOneIsAsked() {
        assertThat(scene.begin(Surge.by("kira"), ScriptedDice.faces(3, 4))).isInstanceOf(Progress.Done.class);
    }

    @Test
    void harmAndMendAreReportedAndExplained() {
        assertThat(text(play(Host.harm("guard", 7)))).contains("guard takes 7 damage, and has 13 hp");
        Result<SagaSheet> mended = play(Host.mend("guard", 9));
        assertThat(mended.get(Quantity.HEALED)).isEqualTo(7);
        assertThat(text(mended)).contains("guard regains 7 hp, and has 20");
    }

    @Test
    void aPowerDescribesItsCostsDcsAndRulings() {
        ActionType<SagaSheet> succor = PowerDescription.of(PsychicSuccor.POWER);
        assertThat(succor.cost()).isEqualTo("a standard action and one use; 1 System Strain; adjacent foes may attack");
        assertThat(succor.summary()).endsWith(" DC: 7.");
        assertThat(succor.takes(SagaPower.MAX_TIER)).isFalse();
        assertThat(succor.rulings()).contains(SagaRulings.STRAIN_CAP, SagaRulings.STRAIN_ON_FAILURE);
        assertThat(PowerDescription.of(Biostasis.POWER).rulings()).doesNotContain(SagaRulings.STRAIN_ON_FAILURE);
        ActionType<SagaSheet> rage = PowerDescription.of(Rage.POWER);
        assertThat(rage.cost()).isEqualTo("a free action and one use");
        assertThat(rage.summary()).endsWith(" DCs: 7, 10, 13.");
        assertThat(rage.takes(SagaPower.MAX_TIER)).isTrue();
        assertThat(rage.rulings()).doesNotContain(SagaRulings.STRAIN_ON_FAILURE);
    }

    @Test
    void aUseListsItsActionAndItsPickAsCosts() {
        assertThat(play(Surge.by("kira"), 7).costs())
                .containsExactly(new Cost("kira", 1, "free action"), new Cost("kira", 1, "use of the power"));
    }

    @Test
    void eachBonusAndBoostAddsToItsOwnModifier() {
        scene = scene.with(
                "guard",
                SagaSheet.of(Traits.builder()
                        .strBonus(1)
                        .dexBonus(2)
                        .conBonus(3)
                        .wisBonus(4)
                        .chaBonus(5)
                        .wisBoost(10)
                        .chaBoost(20)
                        .build()));
        assertThat(List.of(guard(STR_MOD), guard(DEX_MOD), guard(CON_MOD), guard(WIS_MOD), guard(CHA_MOD)))
                .containsExactly(1, 2, 3, 14, 25);
    }

    @Test
    void omittedHitPointsFollowWhatIsGiven() {
        Rulebook<SagaSheet> rules = scene.rulebook();
        assertThat(rules.sheetKind().read(Map.of("maxHp", 8), rules).hp()).isEqualTo(8);
        assertThat(rules.sheetKind().read(Map.of("hp", 30), rules).traits().maxHp())
                .isEqualTo(30);
    }

    @Test
    void aPowerOnOneselfSucceedsFromItsLowestTier() {
        for (SagaPower power : List.of(BattleStrike.POWER, Rage.POWER, Surge.POWER)) {
            assertThat(List.of(
                            peek(power.by("kira"), 6).outcome(),
                            peek(power.by("kira"), 7).outcome()))
                    .as(power.id())
                    .containsExactly(FAILURE, SUCCESS);
        }
    }

    @Test
    void aRulebookCanCarryARuling() {
        scene = Saga.with(SagaRulings.PSICRAFT_ATTRIBUTE.to(SagaRulings.PsicraftAttribute.NONE))
                .scene()
                .with("kira", PSION)
                .with("guard", SagaSheet.BLANK);
        set("kira", WIS, 18);
        assertThat(modifier()).isZero();
    }
}
