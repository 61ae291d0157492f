package io.github.psionics.fight;

import static io.github.psionics.fight.FightTest.DUEL;
import static io.github.psionics.fight.FightTest.MELEE;
import static io.github.psionics.fight.FightTest.scene;
import static io.github.psionics.fight.FightTest.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Scene;
import io.github.psionics.toy.ToySheet;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every strike here hits, and a has one point of focus, so the best action can be worked out by hand. */
class AdviceTest {
    private static List<String> winning(Fight<ToySheet> fight, Scene<ToySheet> scene) {
        List<Fight.Advice<ToySheet>> ranked = fight.advise(scene, "a");
        assertThat(ranked)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(advice -> -advice.chance().value()));
        return ranked.stream()
                .filter(advice -> advice.chance().low() == 1)
                .map(advice -> advice.action().type() + " " + advice.action().targets())
                .toList();
    }

    private static Fight<ToySheet> trading(Fight<ToySheet> fight, int ours, int theirs) {
        return fight.withTactics("us", strike(1, ours)).withTactics("them", strike(1, theirs));
    }

    @Test
    void itHealsWhenOnlyThatOutlastsTheFoe() {
        // Six more hit points are six more turns, and a stun gives only three.
        assertThat(winning(trading(DUEL, 2, 1), scene(1, 1, 12))).containsExactly("heal [a]");
    }

    @Test
    void itStunsAFoeWhoseNextBlowWouldEndIt() {
        assertThat(winning(trading(DUEL, 2, 20), scene(1, 5, 6))).containsExactly("stun [g]");
    }

    @Test
    void itFinishesTheFoeWhoHitsHardest() {
        Fight<ToySheet> fight = trading(MELEE, 1, 1).withTactics("h", strike(1, 20));
        assertThat(winning(fight, scene(1, 10, 5, 3))).containsExactly("bolt [h]");
    }

    @Test
    void itAdvisesInTheMiddleOfAFightAndNotAfterIt() {
        Fight<ToySheet> fight = trading(DUEL, 2, 20);
        Scene<ToySheet> begun = scene(1, 5, 6).replay(fight.step()).scene();
        assertThat(winning(fight, begun)).containsExactly("stun [g]");
        assertThatThrownBy(() -> fight.advise(scene(1, 5, 0), "a")).hasMessageContaining("the fight is over");
    }

    @Test
    void oneWhoHasActedIsAdvisedForTheNextRound() {
        Fight<ToySheet> fight = DUEL.withTactics("us", strike(2, 1)).withTactics("them", List.of());
        Scene<ToySheet> missed = scene(0, 1, 1)
                .replay(fight.step())
                .scene()
                .replay(fight.step(), 1)
                .scene();

        assertThat(fight.forRounds(2).advise(missed, "a").get(0).chance().value())
                .isEqualTo(0.5);
        assertThat(fight.forRounds(1).advise(missed, "a"))
                .singleElement()
                .satisfies(nothing -> assertThat(nothing.chance().value()).isZero());
    }
}
