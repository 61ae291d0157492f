package org.example.house;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Measure;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.action.Learning;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** A table's own version of Saga, built from outside the library's packages. */
class HouseRulesTest {
    private static final Citation CITED = new Source("house", "Our Table").heading("Ignite");
    private static final Clause FLAMES = CITED.text("ignite.damage", "the damage of Ignite");

    private static final SagaPower IGNITE = SagaPower.builder(
                    "ignite", CITED, "A creature within 20 feet takes 1d4 for each tier.")
            .aim(Aim.inSight(20))
            .addDcs(8, 11)
            .addResults(Quantity.DAMAGE)
            .effect(HouseRulesTest::ignite)
            .build();

    private static final Rulebook<SagaSheet> HOUSE = Saga.standard()
            .withId("house")
            .withPower(Metamorph.POWER.withDcs(7).toPower())
            .withPower(IGNITE.toPower());

    private final SagaSheet psion =
            SagaSheet.of(Traits.builder().psicraft(0).build()).knowing(Metamorph.POWER);
    private final Scene<SagaSheet> scene =
            HOUSE.scene().with("kira", psion.knowing(IGNITE)).with("rival", psion.knowing(Rebuke.POWER));
    private final Action<SagaSheet> ignite = IGNITE.by("kira").at("rival");

    private static Verdict ignite(Use use) {
        int tier = use.tier();
        if (tier > 0) {
            int damage = use.psion().roll(Dice.of(tier, 4), FLAMES);
            Health.hurt(use.target(), damage);
            use.report(Quantity.DAMAGE, damage);
        }
        return Outcome.of(tier > 0);
    }

    private static BigFraction chanceOfMetamorph(Scene<SagaSheet> scene) {
        return scene.odds(Metamorph.by("kira")).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS);
    }

    @Test
    void aChangedDcHoldsInTheHouseRulesAlone() {
        assertThat(chanceOfMetamorph(scene)).isEqualTo(BigFraction.of(21, 36));
        assertThat(chanceOfMetamorph(Saga.standard().scene().with("kira", psion)))
                .isEqualTo(BigFraction.of(6, 36));
        assertThat(HOUSE.powers()).hasSize(23);
        assertThat(Saga.standard().powers()).hasSize(22);
    }

    @Test
    void aNewPowerIsSpentReplayedAndCited() {
        Result<SagaSheet> result = scene.replay(ignite, 5, 6, 4, 3);
        assertThat(result.sheet("rival").hp()).isEqualTo(13);
        assertThat(result.sheet("kira").suite().spent()).containsExactly("ignite");
        assertThat(result.explain().toString()).contains("Our Table");
    }

    @Test
    void aNewPowerHasExactOdds() {
        // Twelve rolls in 36 deal 1d4, and three deal 2d4.
        assertThat(scene.odds(ignite).of(Quantity.DAMAGE).mean()).isEqualTo(BigFraction.of(12 * 5 + 3 * 10, 36 * 2));
    }

    @Test
    void aNewPowerCanBeRebukedBurnedAndLearnt() {
        Scene<SagaSheet> reflected =
                scene.replay(ignite.facing(Rebuke.POWER), 4, 4, 5, 6, 3).scene();
        assertThat(reflected.sheet("kira").hp()).isEqualTo(17);
        assertThat(reflected
                        .replay(ignite.with(SagaPower.BURN), 1, 1, 1)
                        .sheet("kira")
                        .traits()
                        .con())
                .isEqualTo(9);
        Scene<SagaSheet> trained =
                scene.replay(Host.set("rival", SagaFields.LEVEL.to(3))).scene();
        assertThat(trained.replay(Learning.learn("rival", IGNITE), 5, 5)
                        .sheet("rival")
                        .suite()
                        .has(IGNITE))
                .isTrue();
    }

    @Test
    void aNewPowerIsMaintainedWithAParameterOfItsOwn() {
        Param<Integer> heat = Param.number("heat", "The damage that it deals.", 1, 9);
        SagaPower scorch = SagaPower.builder("scorch", CITED, "Burns for as long as it is kept up.")
                .aim(Aim.inSight(20))
                .addDcs(8)
                .addRequired(heat)
                .addResults(Quantity.DAMAGE)
                .maintenance(SagaPower.Maintenance.SAME_TIER)
                .onPass(use -> {
                    use.deal(use.get(heat));
                    use.keepUp(1);
                })
                .build();
        Scene<SagaSheet> burning = HOUSE.withPower(scorch.toPower())
                .scene()
                .with("kira", psion.knowing(scorch))
                .with("rival", psion)
                .replay(scorch.by("kira").at("rival").with(heat, 2), 4, 4)
                .scene();
        assertThat(burning.replay(Maintain.by("kira", scorch).with(heat, 5))
                        .sheet("rival")
                        .hp())
                .isEqualTo(13);
    }
}
