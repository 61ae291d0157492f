package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.SPENT;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.NegateEnergy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NegateEnergyTest extends Encounter {
    private final Action<SagaSheet> hit = Host.<SagaSheet>harm("kira", 8).facing(NegateEnergy.POWER);
    private final Action<SagaSheet> blaster = hit.with(Hit.KIND, Hit.ENERGY_WEAPON);

    @Test
    void negatesAllOrNothing() {
        assertThat(Stream.of(8, 7)
                        .map(roll -> peek(NegateEnergy.by("kira", 8), roll)
                                .sheet("kira")
                                .hp()))
                .containsExactly(20, 12);
    }

    @Test
    void answersOneHitFromAnEnergyWeapon() {
        assertThat(peek(blaster, 7).get(Quantity.DAMAGE)).isEqualTo(8);
        assertThat(play(blaster, 8).get(Quantity.DAMAGE)).isZero();
        assertThat(play(blaster).get(Quantity.DAMAGE)).isEqualTo(8);
    }

    @Test
    void thePsionKnowsTheDamageBeforeChoosing() {
        Action<SagaSheet> shot = Host.<SagaSheet>harm("kira", 8).with(Hit.KIND, Hit.ENERGY_WEAPON);
        String asked = scene.begin(shot, DiceSource.pausing())
                .fold(done -> "", waiting -> waiting.request().prompt().toString());
        assertThat(asked).contains("negate 8");
    }

    @Test
    void answersNeitherOtherHarmNorAnothersNorLightning() {
        play(hit);
        play(blaster.at("guard"));
        play(Lightning.by("rival").at("kira").facing(NegateEnergy.POWER), 8, 7, 5);
        assertThat(List.of(kira(HP), guard(HP))).containsExactly(7, 12);
        assertThat(kira(SPENT)).isEmpty();
    }

    @Test
    void isOfNoUseToTheSurprised() {
        assertThat(refusal(NegateEnergy.by("kira", 8).with(Hit.SURPRISED))).isEqualTo("negate.unaware");
        assertThat(play(blaster.with(Hit.SURPRISED)).get(Quantity.DAMAGE)).isEqualTo(8);
    }

    @Test
    void itReportsTheDamageOrExplainsThatThereIsNone() {
        assertThat(peek(NegateEnergy.by("kira", 8), 7).get(Quantity.DAMAGE)).isEqualTo(8);
        assertThat(said(peek(NegateEnergy.by("kira", 8), 8))).contains("negate.negated");
    }
}
