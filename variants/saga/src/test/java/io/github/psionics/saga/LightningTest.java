package io.github.psionics.saga;

import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.saga.SagaFields.DEX;
import static io.github.psionics.saga.SagaFields.HP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.power.Lightning;
import org.junit.jupiter.api.Test;

class LightningTest extends Encounter {
    private final Action<SagaSheet> zap = Lightning.by("kira").at("guard");

    @Test
    void aHigherCheckDealsThreeDiceHoweverLowItIs() {
        assertThat(play(zap, 3, 2, 18).faces()).hasSize(7);
        assertThat(guard(HP)).isEqualTo(2);
    }

    @Test
    void losingToDexterityDealsHalfRoundedAsRuled() {
        set("guard", DEX, 18);
        assertThat(peek(zap, 8, 7, 9).outcome()).isEqualTo(PARTIAL);
        assertThat(peek(zap, 8, 7, 9).get(Quantity.DAMAGE)).isEqualTo(4);
        rule("half-rounding", "up");
        assertThat(peek(zap, 8, 7, 9).get(Quantity.DAMAGE)).isEqualTo(5);
    }

    @Test
    void aTieGoesToThePsionUnlessRuledOtherwise() {
        assertThat(peek(zap, 7, 7, 10).get(Quantity.DAMAGE)).isEqualTo(10);
        rule("lightning-tie", "target");
        assertThat(peek(zap, 7, 7, 10).get(Quantity.DAMAGE)).isEqualTo(5);
    }

    @Test
    void halvingIsExplained() {
        assertThat(text(peek(zap, 6, 7, 10))).contains("Dex", "damage is halved");
        assertThat(said(peek(zap, 8, 7, 10))).doesNotContain("lightning.halved");
    }
}
