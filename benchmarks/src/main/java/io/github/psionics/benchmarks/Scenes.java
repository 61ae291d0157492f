package io.github.psionics.benchmarks;

import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Slam;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The Saga scenes that the benchmarks share. */
final class Scenes {
    /** Psicraft 1 and a +1 from Wisdom. */
    private static final SagaSheet KIRA =
            SagaSheet.of(Traits.builder().psicraft(1).con(12).wis(14).build()).knowing(Lightning.POWER, Slam.POWER);

    private static final List<Integer> CON_SCORES = List.of(5, 10, 14, 18);

    private Scenes() {}

    /** Lightning at +2 against +1. */
    static Scene<SagaSheet> lightning() {
        return Saga.standard()
                .scene()
                .with("kira", KIRA)
                .with("guard", SagaSheet.of(Traits.builder().dex(14).build()));
    }

    /** Slam at +2 against targets whose Con modifiers are -1, 0, 1 and 2 in turn. */
    static Scene<SagaSheet> crowd(int targets) {
        Map<String, SagaSheet> creatures = new LinkedHashMap<>(Map.of("kira", KIRA));
        for (int target = 0; target < targets; target++) {
            creatures.put(
                    "t" + target,
                    SagaSheet.of(Traits.builder()
                            .con(CON_SCORES.get(target % CON_SCORES.size()))
                            .build()));
        }
        return Saga.standard().scene().with(creatures);
    }

    /** The two of {@link #duel} trade Lightning until one is down. */
    static Plan<SagaSheet> toTheDeath() {
        return Plan.of(Lightning.by("a").at("b"), Lightning.by("b").at("a"))
                .until(SagaFields.HP.of("a").atMost(0))
                .until(SagaFields.HP.of("b").atMost(0));
    }

    /** Two ferals with 30 hit points, each at +2 against +1. */
    static Scene<SagaSheet> duel() {
        return Saga.standard().scene().with("a", feral(30)).with("b", feral(30));
    }

    static SagaSheet feral(int hp) {
        return SagaSheet.of(
                        Traits.builder().psicraft(2).wis(2).dex(14).maxHp(hp).build())
                .knowing(Lightning.POWER)
                .withStatus(Status.FERAL);
    }
}
