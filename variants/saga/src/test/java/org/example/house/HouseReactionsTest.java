package org.example.house;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.check.Check;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Policy;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Power;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.NegateEnergy;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** Reactions are looked up in the rulebook in use, so a table can change one or add its own. */
class HouseReactionsTest {
    private static final Citation CITED = new Source("house", "Our Table").heading("Wards");
    private static final Clause QUESTION = CITED.text("ward.offer", "Does {0} ward off {1}?");

    private static final SagaPower DEFLECT = SagaPower.builder("deflect", CITED, "Halves any hit.")
            .aim(Aim.SELF)
            .addDcs(8)
            .strain(1)
            .reactsToHit(
                    QUESTION, hit -> true, (use, hit) -> use.roll().passes() ? hit.withDamage(hit.damage() / 2) : hit)
            .build();
    private static final SagaPower WARD = SagaPower.builder("ward", CITED, "Cancels a damaging power.")
            .aim(Aim.SELF)
            .addDcs(9)
            .reactsToPower(
                    QUESTION,
                    aimed -> aimed.power().results().contains(Quantity.DAMAGE),
                    (use, aimed) -> use.roll().passes() ? aimed.cancelled() : aimed)
            .build();

    private static final SagaSheet NOVICE =
            SagaSheet.of(Traits.builder().psicraft(0).build());
    private static final Rulebook<SagaSheet> HOUSE =
            Saga.standard().withId("house").withPower(DEFLECT.toPower()).withPower(WARD.toPower());

    private final Action<SagaSheet> blaster = Host.<SagaSheet>harm("kira", 10).with(Hit.KIND, Hit.ENERGY_WEAPON);
    private final Scene<SagaSheet> scene = HOUSE.scene()
            .with("kira", NOVICE.knowing(NegateEnergy.POWER, Rebuke.POWER, DEFLECT, WARD))
            .with("rival", NOVICE.knowing(Lightning.POWER, Slam.POWER, Stun.POWER));

    private static BigFraction chanceOfNoDamage(Rulebook<SagaSheet> rules, Action<SagaSheet> step) {
        return rules.scene()
                .with("kira", NOVICE.knowing(NegateEnergy.POWER))
                .odds(step)
                .of(Quantity.DAMAGE)
                .chanceOf(0L);
    }

    @Test
    void changingTheCheckOfNegateEnergyChangesBothTheReactionAndTheAction() {
        Rulebook<SagaSheet> easier = Saga.standard()
                .withPower(NegateEnergy.POWER
                        .withCheck((use, formula) -> Check.meet(
                                formula.plus("house", 3), use.action().get(Hit.INCOMING)))
                        .toPower());

        for (Action<SagaSheet> step : List.of(blaster.facing(NegateEnergy.POWER), NegateEnergy.by("kira", 10))) {
            assertThat(chanceOfNoDamage(Saga.standard(), step)).isEqualTo(BigFraction.of(6, 36));
            assertThat(chanceOfNoDamage(easier, step)).isEqualTo(BigFraction.of(21, 36));
        }
    }

    @Test
    void aNewReactionAnswersThePowersThatWereThereBeforeIt() {
        for (SagaPower power : List.of(Lightning.POWER, Slam.POWER)) {
            Result<SagaSheet> warded = scene.replay(power.by("rival").at("kira").facing(WARD), 5, 6, 4, 5);
            assertThat(warded.outcome()).isEqualTo(Outcome.FAILURE);
            assertThat(warded.sheet("kira").suite().spent()).containsExactly("ward");
        }
        Result<SagaSheet> stunned = scene.replay(Stun.by("rival").at("kira").facing(WARD), 5, 6, 4, 5);
        assertThat(SagaFields.STUNNED.get(stunned.sheet("kira"))).isTrue();
    }

    @Test
    void aSecondReactionIsOfferedOnlyWhileSomethingIsLeftToAnswer() {
        Action<SagaSheet> both = blaster.facing(NegateEnergy.POWER).facing(DEFLECT);
        assertThat(scene.replay(both, 5, 5).sheet("kira").suite().spent()).containsExactly("negate-energy");
        SagaSheet deflected = scene.replay(both, 1, 1, 4, 4).sheet("kira");
        assertThat(List.of(deflected.hp(), deflected.strain())).containsExactly(15, 1);
    }

    @Test
    void aNewReactionCanBeBurned() {
        Scene<SagaSheet> spent = scene.replay(blaster.facing(DEFLECT), 1, 1).scene();
        Plan<SagaSheet> burn = Plan.of(Host.<SagaSheet>harm("kira", 4)).withChoices(List.of("yes"));
        SagaSheet after = spent.play(burn, ScriptedDice.faces(4, 4, 1), Policy.defaults())
                .results()
                .get(0)
                .sheet("kira");
        assertThat(List.of(after.hp(), after.traits().con())).containsExactly(8, 9);
    }

    @Test
    void aPassivePowerCanHookTheSameMoment() {
        Power<SagaSheet> hide = Power.<SagaSheet>passive("thick-hide", CITED, "Takes 2 off each hit.")
                .addHooks(Hit.TRIGGER.hook((victim, hit) -> hit.withDamage(hit.damage() - 2)))
                .build();
        assertThat(chanceOfNoDamage(Saga.standard().withPower(hide), blaster.facing(NegateEnergy.POWER)))
                .isEqualTo(BigFraction.of(15, 36));
    }
}
