package io.github.psionics.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.psionics.fight.Fight;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The expected chances are PRISM's, from the models of {@code peers/fights.py}. Each bound is five standard errors. */
class FightsTest {
    private static final double MELEE = 0.6362981;
    private static final double BURNING_DUEL = 0.6637846;
    private static final int TRIALS = 400_000;

    private static double chanceOfFirstSide(Encounter encounter) {
        return encounter
                .scene()
                .simulate(encounter.fight().plan(), TRIALS, 1)
                .of(Fight.WINNER)
                .chanceOf("a")
                .value();
    }

    @Test
    void theTimedFightsHaveTheChancesThatASolverFinds() {
        assertThat(chanceOfFirstSide(Encounter.melee20())).isCloseTo(MELEE, within(0.0038));
        assertThat(chanceOfFirstSide(Encounter.burningDuel30())).isCloseTo(BURNING_DUEL, within(0.0038));
    }

    @Test
    void theHandWrittenMeleeIsTheSameFight() {
        Fights fights = new Fights();
        double wins = (double) IntStream.range(0, TRIALS)
                .filter(trial -> fights.melee20ByHand())
                .count();
        assertThat(wins / TRIALS).isCloseTo(MELEE, within(0.0038));
    }
}
