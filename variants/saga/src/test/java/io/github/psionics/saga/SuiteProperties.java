package io.github.psionics.saga;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Cost;
import io.github.psionics.rule.Power;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.mechanic.Hit;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.NegateEnergy;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SuiteProperties {
    private static final List<String> NAMES = List.of("kira", "rival");

    @Provide
    Arbitrary<List<String>> suites() {
        return Arbitraries.of("lightning", "crush", "stun", "sever", "rebuke", "rage", "surge", "slam", "negate-energy")
                .list()
                .ofMinSize(4)
                .ofMaxSize(14);
    }

    @Provide
    Arbitrary<List<Action<SagaSheet>>> games() {
        return Arbitraries.oneOf(movesOf("kira", "rival"), movesOf("rival", "kira"))
                .list()
                .ofMinSize(20)
                .ofMaxSize(60);
    }

    private static Arbitrary<Action<SagaSheet>> movesOf(String psion, String foe) {
        Arbitrary<Action<SagaSheet>> powers = Arbitraries.of(List.of(
                Lightning.by(psion).at(foe),
                Crush.by(psion).at(foe),
                Stun.by(psion).at(foe),
                Sever.by(psion).at(foe),
                Slam.by(psion).at(foe),
                Rage.by(psion),
                Surge.by(psion)));
        return Arbitraries.oneOf(List.of(
                powers,
                powers.map(power -> power.facing(Rebuke.POWER)),
                powers.map(power -> power.with(SagaPower.BURN)),
                Arbitraries.just(Host.<SagaSheet>endTurn(psion)),
                Arbitraries.of(List.of(
                        Host.<SagaSheet>startTurn(psion),
                        Host.<SagaSheet>rest(60),
                        Host.<SagaSheet>harm(psion, 7)
                                .with(Hit.KIND, Hit.ENERGY_WEAPON)
                                .facing(NegateEnergy.POWER),
                        Maintain.by(psion, Crush.POWER)))));
    }

    @Property(tries = 200, seed = "20130201")
    void readyPlusSpentIsAlwaysTheSuite(
            @ForAll("suites") List<String> picks, @ForAll("games") List<Action<SagaSheet>> game, @ForAll long seed) {
        SagaSheet psion = SagaSheet.of(Traits.builder().psicraft(4).build()).withSuite(Suite.of(picks));
        Scene<SagaSheet> scene = Saga.standard().scene().with("kira", psion).with("rival", psion);
        SeededDice dice = SeededDice.of(seed);
        for (Action<SagaSheet> action : game) {
            Result<SagaSheet> result = scene.roll(action, dice);
            for (String name : NAMES) {
                Suite suite = result.sheet(name).suite();
                assertThat(suite.picks()).containsExactlyInAnyOrderElementsOf(picks);
                assertThat(Stream.concat(readyUses(suite).stream(), suite.spent().stream()))
                        .containsExactlyInAnyOrderElementsOf(picks);
                assertThat(suite.ready()).isEqualTo(readyUses(suite).size());
                if (!List.of("rest", "start-turn", "end-turn")
                        .contains(action.type().id())) {
                    assertThat((long) scene.sheet(name).suite().ready() - suite.ready())
                            .as("uses that %s paid for %s", name, action)
                            .isEqualTo(usesPaid(result, name));
                }
            }
            scene = result.scene();
        }
    }

    /** Finds the ready uses by spending them, so that they are not just the suite less what it says is spent. */
    private static List<String> readyUses(Suite suite) {
        List<String> ready = new ArrayList<>();
        Suite left = suite;
        for (Power<SagaSheet> power : Saga.standard().powers()) {
            while (left.isReady(power)) {
                left = left.spending(power);
                ready.add(power.id());
            }
        }
        return ready;
    }

    private static long usesPaid(Result<SagaSheet> result, String name) {
        return result.costs().stream()
                .filter(cost -> cost.who().equals(name) && cost.resource().equals("use of the power"))
                .mapToLong(Cost::amount)
                .sum();
    }
}
