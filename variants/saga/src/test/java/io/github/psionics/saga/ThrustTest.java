package io.github.psionics.saga;

import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.SIZE;
import static io.github.psionics.saga.SagaFields.STABLE;
import static io.github.psionics.saga.SagaFields.STR;
import static io.github.psionics.saga.SagaFields.STR_BONUS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource;
import io.github.psionics.saga.power.Thrust;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThrustTest extends Encounter {
    private final Action<SagaSheet> push = Thrust.by("kira").at("guard");

    private Action<SagaSheet> into(String obstacle, int feet) {
        return push.with(Thrust.OBSTACLE, obstacle).with(Thrust.OBSTACLE_FEET, feet);
    }

    /** Finds what the target adds, from the least check that beats its natural 7. */
    private int bracing(Action<SagaSheet> thrust) {
        set("guard", STR_BONUS, 20);
        return IntStream.range(7, 50)
                        .filter(total -> reaching(total, thrust, 7).outcome() == SUCCESS)
                        .min()
                        .orElseThrow()
                - 8
                - 20;
    }

    @Test
    void aTieMovesNothingAndEachFullThreeAddsFiveFeet() {
        assertThat(Stream.of(0, 1, 2, 3, 6)
                        .map(margin -> peek(push, 4 + margin, 4).get(Thrust.FEET)))
                .containsExactly(0L, 5L, 5L, 10L, 15L);
    }

    @Test
    void sizeCountsUnevenly() {
        List<Integer> modifiers = new ArrayList<>();
        for (Size size : Size.values()) {
            set("guard", SIZE, size);
            modifiers.add(bracing(push));
        }
        assertThat(modifiers).containsExactly(-13, -10, -6, -3, 0, 1, 3, 7, 10);
    }

    @Test
    void strengthAndStabilityCount() {
        set("guard", STR, 14);
        set("guard", STABLE, true);
        assertThat(bracing(push)).isEqualTo(6);
    }

    @Test
    void anObjectAddsItsSizeAndTheHostsBonus() {
        assertThat(bracing(Thrust.by("kira").with(Thrust.SIZE, Size.HUGE).with(Thrust.OBJECT_BONUS, 20)))
                .isEqualTo(3);
    }

    @Test
    void fifteenFeetIntoAWallAfterFiveDealsThreeDice() {
        Result<SagaSheet> result = play(into(Thrust.OBJECT, 5), 10, 4, 18);
        assertThat(result.faces()).hasSize(7);
        assertThat(List.of(result.get(Thrust.FEET), result.get(Thrust.MOVED_FEET)))
                .containsExactly(15L, 5L);
        assertThat(guard(HP)).isEqualTo(2);
    }

    @Test
    void intoEvenALargerCreatureEachTakesADieAndBothGoFiveFeetMore() {
        set("rival", SIZE, Size.HUGE);
        assertThat(play(into("rival", 5), 10, 4, 2, 6).get(Thrust.MOVED_FEET)).isEqualTo(10);
        assertThat(List.of(guard(HP), of("rival", HP))).containsExactly(18, 14);
    }

    @Test
    void theShortenedPushNeverGoesBackwards() {
        assertThat(play(into("rival", 3), 5, 4, 1, 1).get(Thrust.MOVED_FEET)).isEqualTo(3);
    }

    @Test
    void aPushThatJustReachesDoesNotCollide() {
        assertThat(play(into(Thrust.OBJECT, 15), 10, 4).get(Quantity.DAMAGE)).isZero();
    }

    @Test
    void anObstacleNeedsADistanceAndCannotBeTheTarget() {
        assertThatThrownBy(() -> scene.begin(push.with(Thrust.OBSTACLE, "rival"), DiceSource.pausing()))
                .hasMessageStartingWith("obstacleFeet");
        assertThat(refusal(into("guard", 5))).isEqualTo("thrust.into-itself");
    }

    @Test
    void thePushAndTheCollisionAreReportedAndExplained() {
        assertThat(said(peek(push, 4, 4))).contains("thrust.holds");
        Result<SagaSheet> result = play(into("rival", 5), 10, 4, 2, 6);
        assertThat(result.get(Quantity.DAMAGE)).isEqualTo(2);
        assertThat(text(result)).contains("a push of 15 feet", "hits rival after 5 ft", "carried 5 ft");
    }

    @Test
    void aPushThatJustReachesDealsOneDieUnderItsRuling() {
        rule("thrust-reach", "reaches");
        assertThat(play(into(Thrust.OBJECT, 15), 10, 4, 6).faces()).hasSize(5);
        assertThat(guard(HP)).isEqualTo(14);
    }

    @Test
    void aCreatureNamedObjectCanBeTheObstacleAndSoCanAWallBesideIt() {
        scene = scene.with("Object", SagaSheet.BLANK);
        assertThat(peek(into("Object", 5), 10, 4, 2, 6).sheet("Object").hp()).isEqualTo(14);
        assertThat(peek(into("object", 5), 10, 4, 18).sheet("guard").hp()).isEqualTo(2);
        play(Host.rename("Object", "object"));
        assertThat(peek(into("object", 5), 10, 4, 2, 6).sheet("object").hp()).isEqualTo(14);
        assertThat(peek(push.with(Thrust.OBSTACLE_FEET, 5), 10, 4, 18)
                        .sheet("guard")
                        .hp())
                .isEqualTo(2);
    }
}
