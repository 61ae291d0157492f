package io.github.psionics.saga;

import static io.github.psionics.Outcome.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import io.github.psionics.odds.Measure;
import io.github.psionics.saga.power.AugmentOrganism;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.Farseeing;
import io.github.psionics.saga.power.InvincibleStand;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.NegateEnergy;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.PurgeToxin;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import io.github.psionics.saga.power.Thrust;
import io.github.psionics.saga.power.VitalTransfer;
import io.vavr.control.Option;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;

/** Laws of the real powers, checked on their exact odds. */
class PowerProperties {
    private static final Action<SagaSheet> ZAP = Lightning.by("kira").at("foe");

    @Provide
    Arbitrary<Action<SagaSheet>> powers() {
        return Arbitraries.of(List.of(
                AugmentOrganism.by("kira", Attribute.STR).at("foe"),
                BattleStrike.by("kira"),
                Biostasis.by("kira").at("dying"),
                Crush.by("kira").at("foe"),
                Disarm.by("kira", 11).at("foe"),
                Farseeing.by("kira").at("foe"),
                InvincibleStand.by("kira").at("dying"),
                ZAP,
                Metamorph.by("kira"),
                MindTrick.by("kira", MindTrick.Trick.FEINT).at("foe"),
                MoveObject.by("kira").at("foe").with(MoveObject.RESISTS),
                NegateEnergy.by("kira", 9),
                PsychicSuccor.by("kira").at("dying"),
                PurgeToxin.by("kira").at("dying"),
                Rage.by("kira"),
                Sever.by("kira").at("foe"),
                Slam.by("kira").at("foe"),
                Stun.by("kira").at("foe"),
                Surge.by("kira"),
                Thrust.by("kira").at("foe"),
                VitalTransfer.by("kira").at("dying")));
    }

    private static Scene<SagaSheet> scene(int skill, int foeScores) {
        Traits foe = Traits.builder()
                .psicraft(1)
                .str(foeScores)
                .dex(foeScores)
                .con(foeScores)
                .wis(foeScores)
                .build();
        return Saga.standard()
                .scene()
                .with("kira", SagaFields.PSICRAFT.set(Encounter.PSION, Option.some(skill)))
                .with("foe", SagaSheet.of(foe).knowing(Rebuke.POWER))
                .with(
                        "dying",
                        SagaSheet.of(Traits.builder().afflicted(true).build()).withHp(-5));
    }

    private static BigFraction chance(Scene<SagaSheet> scene, Action<SagaSheet> power) {
        return scene.odds(power).of(Measure.OUTCOME).chanceOf(SUCCESS);
    }

    @Property(tries = 150, seed = "1")
    void moreSkillNeverLowersTheChance(
            @ForAll("powers") Action<SagaSheet> power,
            @ForAll @IntRange(max = 8) int skill,
            @ForAll @IntRange(min = 3, max = 18) int foe) {
        assertThat(chance(scene(skill + 1, foe), power))
                .isGreaterThanOrEqualTo(chance(scene(skill, foe), power))
                .isGreaterThan(BigFraction.ZERO);
    }

    @Property(tries = 150, seed = "2")
    void aTougherFoeNeverRaisesTheChance(
            @ForAll("powers") Action<SagaSheet> power,
            @ForAll @IntRange(max = 8) int skill,
            @ForAll @IntRange(min = 3, max = 14) int foe) {
        assertThat(chance(scene(skill, foe + 4), power)).isLessThanOrEqualTo(chance(scene(skill, foe), power));
    }

    @Property(tries = 100, seed = "3")
    void aRebukeNeverRaisesTheChance(@ForAll("powers") Action<SagaSheet> power, @ForAll @IntRange(max = 8) int skill) {
        assertThat(chance(scene(skill, 10), power.facing(Rebuke.POWER)))
                .isLessThanOrEqualTo(chance(scene(skill, 10), power));
    }

    @Property(tries = 100, seed = "4")
    void severCostsExactlyThreeLevelsOfSkill(
            @ForAll("powers") Action<SagaSheet> power, @ForAll @IntRange(max = 6) int skill) {
        Scene<SagaSheet> skilled = scene(skill + 3, 10);
        Effects severed = Effects.NONE.plus(
                SagaEffects.SEVERED.lasting(Duration.seconds(60)).withAmount(1));
        assertThat(chance(skilled.with("kira", skilled.sheet("kira").withEffects(severed)), power))
                .isEqualTo(chance(scene(skill, 10), power));
    }

    @Property(tries = 100, seed = "5")
    void aBurnedUseHasTheChanceOfAReadyOne(
            @ForAll("powers") Action<SagaSheet> power, @ForAll @IntRange(max = 8) int skill) {
        Scene<SagaSheet> fresh = scene(skill, 10);
        Scene<SagaSheet> spent = fresh.with(
                "kira",
                SagaFields.SPENT.set(fresh.sheet("kira"), List.of(power.type().id())));
        assertThat(chance(spent, power.with(SagaPower.BURN))).isEqualTo(chance(fresh, power));
    }

    @Property(tries = 300, seed = "6")
    void aUseSpendsOnePickAndPassesNoMaximum(
            @ForAll("powers") Action<SagaSheet> power,
            @ForAll @IntRange(min = 3, max = 18) int foe,
            @ForAll long seed) {
        Result<SagaSheet> result = scene(4, foe).roll(power, SeededDice.of(seed));
        assertThat(result.sheet("kira").suite().spent())
                .containsExactly(power.type().id());
        assertThat(result.scene().names().stream().map(result::sheet))
                .allMatch(sheet -> sheet.hp() <= sheet.traits().maxHp()
                        && sheet.strain() <= sheet.traits().con());
    }
}
