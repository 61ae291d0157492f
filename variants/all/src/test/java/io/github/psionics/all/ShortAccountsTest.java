package io.github.psionics.all;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.fight.Fight;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Rulings;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a chat is told of the real systems' rules. */
class ShortAccountsTest {
    private static final Rulebook<SagaSheet> SAGA = Saga.standard();
    private static final SagaSheet PSION =
            SAGA.sheet(Map.of("psicraft", 1, "wis", 14, "suite", List.of("lightning", "crush")));
    private static final Scene<SagaSheet> SCENE = SAGA.scene()
            .with("kira", PSION)
            .with("adept", SAGA.sheet(Map.of("psicraft", 0, "suite", List.of("rebuke"))));

    @Test
    void aReflectedLightningTellsWhoTookTheDamage() {
        Result<SagaSheet> reflected =
                SCENE.replay(Lightning.by("kira").at("adept").facing(Rebuke.POWER), 1, 2, 6, 5, 1, 1, 3, 3, 3);

        assertThat(reflected.summary())
                .hasToString("kira: lightning at adept: failure; adept uses rebuke; kira loses 9 hp");
        assertThat(reflected.explain().lines())
                .map(Line::text)
                .contains("The power of kira overcomes its own defence: 5 to 2.");
    }

    @Test
    void aBurnedReactionIsToldLikeAnyOther() {
        Scene<SagaSheet> spent = SCENE.with(
                "adept", SAGA.sheet(Map.of("psicraft", 0, "suite", List.of("rebuke"), "spent", List.of("rebuke"))));
        var offered = (Progress.Awaiting<SagaSheet>)
                spent.begin(Lightning.by("kira").at("adept"), ScriptedDice.faces(1, 2, 6, 5, 1, 1, 1, 3, 3, 3));

        assertThat(offered.answer("yes").viewFor("adept").summary().toString()).contains("adept uses rebuke");
        assertThat(offered.answer("no").viewFor("adept").summary().toString()).doesNotContain("rebuke");
    }

    @Test
    void aRestTellsWhichPowersCameBack() {
        Scene<SagaSheet> spent = SCENE.replay(Lightning.by("kira").at("adept"), 4, 5, 3, 6, 6, 2, 1)
                .scene();

        assertThat(spent.replay(Host.rest(60))).hasToString("rest: success; kira's spent list loses lightning");
        assertThat(spent.replay(Host.rest(60)).viewFor("adept")).hasToString("rest: success");
    }

    @Test
    void theTargetOfCrushLearnsNeitherTheTierNorTheOptions() {
        var choosing = (Progress.Awaiting<SagaSheet>) SCENE.with("adept", SagaSheet.BLANK)
                .begin(Crush.by("kira").at("adept"), ScriptedDice.faces(5, 6, 1, 1, 1, 3));

        assertThat(choosing.answer("13").viewFor("adept").toString())
                .contains("adept takes 3 damage")
                .doesNotContain("13", "tier");
        assertThatThrownBy(() -> choosing.answer("15")).hasMessageNotContainingAny("13", "10", "7");
    }

    @Test
    void aFightTellsEachPlayerOnlyItsOwnPart() {
        Scene<SagaSheet> scene = SCENE.with("adept", SagaSheet.BLANK).with("cat", SagaSheet.BLANK);
        Plan<SagaSheet> fight = Fight.<SagaSheet>of("us", "kira")
                .against("them", "adept")
                .forRounds(1)
                .plan();
        List<Result<SagaSheet>> steps = scene.play(
                        fight,
                        ScriptedDice.faces(2, 6, 6).orElse(DiceSource.random(SeededDice.of(1))),
                        Policy.defaults())
                .results();

        assertThat(steps).map(step -> step.action().type().id()).contains("end-turn");
        assertThat(steps.stream().map(step -> step.viewFor("cat")).filter(view -> !view.isEmpty()))
                .map(view -> view.summary().toString())
                .noneMatch(line -> line.contains("end-turn"))
                .anyMatch(line -> line.contains("at adept"));
        assertThat(steps)
                .map(step -> step.viewFor("kira").summary().toString())
                .anyMatch(line -> line.startsWith("kira: end-turn: success; "));
    }

    @Test
    void aTriggeringEventHasAVerdictThoughTheOtherReadingNeedsAChance() {
        assertThat(disputedTrigger(Systems.discover().get("mystic")))
                .map(Message::toString)
                .satisfiesExactly(
                        verdict -> assertThat(verdict)
                                .isEqualTo("Verdict: kira: trigger: success; kira's abilities list gains illusion"),
                        other -> assertThat(other)
                                .startsWith("If trigger were percentile, it could not be played as given: "));
    }

    private static <S extends Sheet<S>> List<Message> disputedTrigger(Rulebook<S> rules) {
        Scene<S> scene = rules.scene()
                .with("kira", rules.sheet(Map.of("ranks", 1)))
                .withRulings(Rulings.read(Map.of("trigger", "automatic"), rules));
        return Dispute.ofFaces(scene, Plan.of(rules.action("trigger").by("kira")), List.of(7))
                .brief();
    }
}
