package io.github.psionics.voidpirates;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.HostRules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LevitationTest extends Crew {
    private final Action<PirateSheet> rise = Levitation.levitate("vex");
    private final Action<PirateSheet> fall = Host.<PirateSheet>harm("vex", 5).with(HostRules.KIND, "Fall");

    @Test
    void fliesAtHalfTheMoveRate() {
        assertThat(play(rise.with(Levitation.MOVE_RATE, 12), 13).get(Levitation.SPEED))
                .isEqualTo(6);
        assertThat(play(rise.with(Levitation.MOVE_RATE, 12), 12).get(Levitation.SPEED))
                .isEqualTo(3);
    }

    @Test
    void thePenaltyForCombatComesOnTopOfItsTn() {
        play(Host.startCombat());
        assertThat(play(rise.with(ActionRoll.UNFOCUSED_COMBAT), 14).outcome()).isEqualTo(FAILURE);
        assertThat(play(rise.with(ActionRoll.UNFOCUSED_COMBAT), 16).outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void ignoresFallsAndNothingElseUntilLanding() {
        play(rise, 13);
        assertThat(play(fall).get(Quantity.DAMAGE)).isZero();
        assertThat(play(Host.harm("vex", 5)).get(Quantity.DAMAGE)).isEqualTo(5);
        play(Levitation.land("vex"));
        assertThat(play(fall).get(Quantity.DAMAGE)).isEqualTo(5);
        assertThat(refusal(Levitation.land("vex"))).isEqualTo("levitation.grounded");
    }

    @Test
    void endsWithTheScene() {
        play(rise, 13);
        play(Host.endScene());
        assertThat(vex(PirateFields.LEVITATING)).isFalse();
    }

    @Test
    void floatsAKilogramWhateverTheMargin() {
        Action<PirateSheet> buoy = Levitation.floatObject("vex");
        assertThat(Stream.of(17, 7, 6, 5).map(roll -> play(buoy, roll).get(Telekinesis.GRAMS)))
                .containsExactly(1_000L, 1_000L, 500L, 0L);
        assertThat(refusal(buoy.with(Levitation.MASS, 1_001))).isEqualTo("levitation.too-heavy");
    }

    @Test
    void aHarmlessFallIsExplained() {
        assertThat(told(fall)).doesNotContain("does no harm");
        play(rise, 13);
        assertThat(told(fall)).contains("does no harm");
    }

    @Test
    void exactlyAKilogramFloatsOnAFullSuccessButNotOnAPartial() {
        Action<PirateSheet> buoy = Levitation.floatObject("vex").with(Levitation.MASS, 1_000);
        assertThat(told(buoy, 7)).contains("can float 1000 grams");
        assertThat(told(buoy, 6)).contains("can float 500 grams", "the attempt fails");
    }
}
