package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.saga.SagaFields.CON;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.power.PsychicSuccor;
import java.util.List;
import org.junit.jupiter.api.Test;

class PsychicSuccorTest extends Encounter {
    private final Action<SagaSheet> succor = PsychicSuccor.by("kira").at("guard");

    @Test
    void healsADieAndTheTargetsConstitution() {
        set("guard", HP, 1);
        set("guard", CON, 14);
        set("kira", CON, 18);
        assertThat(peek(succor, 6).outcome()).isEqualTo(FAILURE);
        play(succor, 7, 8);
        assertThat(List.of(guard(HP), guard(STRAIN), kira(STRAIN))).containsExactly(10, 1, 0);
    }

    @Test
    void healsOneAtLeast() {
        set("guard", HP, 1);
        set("guard", CON, 3);
        assertThat(play(succor, 7, 1).get(Quantity.HEALED)).isEqualTo(1);
    }

    @Test
    void theMaximumOutranksTheMinimumAndStrainIsStillAdded() {
        assertThat(play(succor, 7, 8).get(Quantity.HEALED)).isZero();
        assertThat(List.of(guard(HP), guard(STRAIN))).containsExactly(20, 1);
    }

    @Test
    void doesNotRaiseTheDead() {
        set("guard", STATUS, Status.DEAD);
        assertThat(refusal(succor)).isEqualTo("target.not-alive");
    }

    @Test
    void theModifierIsExplained() {
        set("guard", CON, 14);
        assertThat(text(play(succor, 7, 4))).contains("Con modifier of 1", "that is up to 5");
    }
}
