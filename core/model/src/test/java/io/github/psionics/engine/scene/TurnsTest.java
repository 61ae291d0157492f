package io.github.psionics.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.toy.Brawl;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private static final Effect BRAVE = Toy.BRAVE.lasting(Duration.untilUsed());

    private Scene<ToySheet> scene = Brawl.rules(List.of())
            .scene()
            .with("a", ToySheet.BLANK)
            .with("b", ToySheet.BLANK)
            .with("c", ToySheet.BLANK);

    @SafeVarargs
    private void play(Action<ToySheet>... steps) {
        for (Action<ToySheet> step : steps) {
            scene = scene.replay(step).scene();
        }
    }

    /** Has a run a rule of its own, in the scene as it stands. */
    private Result<ToySheet> act(Consumer<Table<ToySheet>> deed, int... faces) {
        ActionType<ToySheet> type = Toy.type("deed", (table, action) -> {
            deed.accept(table);
            return Outcome.SUCCESS;
        });
        Scene<ToySheet> staged = Brawl.rules(List.of(type)).scene().withCombat(scene.inCombat());
        for (String name : scene.names()) {
            staged = staged.with(name, scene.sheet(name));
        }
        Result<ToySheet> result =
                (scene.turn().isEmpty() ? staged : staged.withTurn(scene.turn().get())).replay(type.by("a"), faces);
        scene = result.scene();
        return result;
    }

    private void give(String who, Duration duration) {
        act(table -> table.creature(who).gain(BRAVE.withDuration(duration)));
    }

    private boolean isBrave(String who) {
        return scene.sheet(who).effects().has(Toy.BRAVE);
    }

    @Test
    void aTurnIsOpenUntilItOrTheRoundOrTheCombatEndsOrAnotherStarts() {
        for (Action<ToySheet> closer : List.<Action<ToySheet>>of(
                Host.endTurn("a"), Host.startTurn("b"), Host.endRound(), Host.waitFor(1), Host.endCombat())) {
            play(Host.startTurn("A"), Host.endTurn("c"), Host.waitFor(0));
            assertThat(scene.turn()).contains("a");
            give("a", Duration.untilTurnEnds("a", 1));
            play(closer);
            assertThat(scene.turn()).as("after %s", closer).doesNotContain("a");
            assertThat(isBrave("a")).as("after %s", closer).isFalse();
        }
    }

    @Test
    void theNextTurnIsNeverTheOneInProgress() {
        give("a", Duration.untilNextTurnEnds("a", 1));
        give("b", Duration.untilNextTurnEnds("b", 1));
        play(Host.endTurn("a"), Host.endTurn("b"));
        assertThat(List.of(isBrave("a"), isBrave("b"))).containsExactly(true, false);
        play(Host.endTurn("a"));
        assertThat(isBrave("a")).isFalse();

        // A turn that was only implied needs no end.
        give("a", Duration.untilNextTurnEnds("a", 1));
        play(Host.startTurn("a"), Host.endTurn("a"));
        assertThat(isBrave("a")).isFalse();

        play(Host.startTurn("b"));
        give("c", Duration.untilNextTurnEnds("a", 1));
        play(Host.startTurn("a"), Host.endTurn("a"));
        assertThat(isBrave("c")).isFalse();
    }

    @Test
    void aTurnThatWasOnlyImpliedEndsAsAnOpenOneDoes() {
        for (Action<ToySheet> closer :
                List.<Action<ToySheet>>of(Host.endRound(), Host.startTurn("b"), Host.startTurn("a"))) {
            play(Host.endCombat());
            give("a", Duration.untilTurnEnds("a", 1));
            play(Host.harm("b", 1));
            assertThat(isBrave("a")).isTrue();
            play(closer);
            assertThat(isBrave("a")).as("after %s", closer).isFalse();
        }
    }

    @Test
    void aSecondLimitDoesNotLiftTheOneThatIsRunning() {
        give("a", Duration.untilNextTurnEnds("a", 1));
        play(Host.startTurn("a"));
        act(table -> table.actor().reinforce(BRAVE.withDuration(Duration.untilNextTurnEnds("a", 1))));
        act(table -> assertThat(table.actor().isLimitedBy(Toy.BRAVE)).isTrue());
        play(Host.endTurn("a"));
        assertThat(isBrave("a")).isTrue();
    }

    @Test
    void aLimitOnATurnHoldsOnlyInItsBearersNextOne() {
        List<Boolean> limited = new ArrayList<>();
        give("a", Duration.untilNextTurnEnds("a", 1));
        for (Action<ToySheet> step : List.<Action<ToySheet>>of(
                Host.waitFor(0), Host.startTurn("b"), Host.startTurn("a"), Host.endTurn("a"))) {
            play(step);
            act(table -> limited.add(table.actor().isLimitedBy(Toy.BRAVE)));
        }
        assertThat(limited).containsExactly(false, false, true, false);
    }

    @Test
    void theClockEndsWhatWaitsOnTurnsARoundLate() {
        give("b", Duration.untilNextTurnEnds("b", 2));
        play(Host.waitFor(11), Host.endRound());
        assertThat(isBrave("b")).isTrue();
        play(Host.waitFor(1));
        assertThat(isBrave("b")).isFalse();
    }

    @Test
    void upkeepLapsesWithTimeTurnsShocksAndTheCombat() {
        List<Runnable> lapses = List.of(
                () -> play(Host.waitFor(1)),
                () -> play(Host.startTurn("a"), Host.endTurn("a")),
                () -> play(Host.endCombat()),
                () -> act(table -> table.actor().gain(Toy.DAZED.lasting(Duration.seconds(1)))),
                () -> play(Host.harm("a", 10)));
        Scene<ToySheet> start = scene;
        for (Runnable lapse : lapses) {
            scene = start;
            give("a", Duration.keptUpEachRound());
            play(Host.endTurn("a"), Host.endRound());
            assertThat(isBrave("a")).isTrue();
            lapse.run();
            assertThat(isBrave("a")).as("way %s", lapses.indexOf(lapse)).isFalse();
        }
    }

    @Test
    void whatNeedsNoStepLastsUntilItsOwnerIsDown() {
        give("a", Duration.maintained());
        play(Host.waitFor(9_999), Host.endScene(), Host.harm("a", 9));
        assertThat(isBrave("a")).isTrue();
        play(Host.set("a", ToySheet.HP.to(0)));
        assertThat(isBrave("a")).isFalse();
    }

    @Test
    void theDownedNeitherActNorReactNorDodge() {
        play(Host.harm("b", 10));
        assertThat(scene.replay(Toy.ZAP.by("b").at("a")).refusal().map(Refusal::code))
                .contains("core.actor.down");
        assertThat(scene.replay(Toy.ZAP.by("a").at("b").facing(Toy.WARD), 6, 6, 4)
                        .get(Quantity.DAMAGE))
                .isEqualTo(4);
        Formula die = Formula.of(Dice.die(6));
        List<Boolean> dodged = new ArrayList<>();
        act(
                table -> {
                    Roll attack = table.actor().check(Check.opposed(die, Tie.ACTOR), Toy.AIM);
                    dodged.add(table.creature("b").dodges(attack, die, Tie.ACTOR, Toy.AIM));
                    dodged.add(table.creature("c").dodges(attack, die, Tie.ACTOR, Toy.AIM));
                },
                1,
                2);
        assertThat(dodged).containsExactly(false, true);
    }

    @Test
    void aNewcomerInheritsNothingAndARenamedCreatureEverything() {
        act(table -> table.actor().gain(BRAVE.aimedAt("B")));
        give("c", Duration.untilTurnEnds("b", 1));
        play(Host.startTurn("b"), Host.rename("b", "boss"));
        assertThat(scene.turn()).contains("boss");
        assertThat(scene.sheet("a").effects().hasAimedAt(Toy.BRAVE, "boss")).isTrue();
        assertThat(scene.replay(Host.endTurn("boss")).sheet("c").effects()).isEqualTo(Effects.NONE);
        Errors.assertBadInput(
                () -> play(Host.rename("boss", "C")),
                "\"C\" cannot be the new name: that name is already in the scene");
        play(Host.exit("boss"), Host.enter("boss", ToySheet.BLANK));
        assertThat(List.of(isBrave("a"), isBrave("c"), scene.turn().isDefined()))
                .containsOnly(false);
    }

    @Test
    void aCopiedSheetWaitsOnItsOwnTurnsAndNeverOnTheAbsent() {
        give("b", Duration.untilNextTurnEnds("b", 1));
        give("c", Duration.untilNextTurnEnds("b", 1));
        ToySheet watcher = scene.sheet("c");
        play(Host.enter("twin", scene.sheet("b")), Host.endTurn("twin"));
        assertThat(List.of(isBrave("twin"), isBrave("b"))).containsExactly(false, true);
        play(Host.exit("b"), Host.enter("d", watcher));
        assertThat(isBrave("d")).isFalse();
    }

    @Test
    void aSecondEffectNeverWeakensOrShortensTheFirst() {
        List<Boolean> changed = new ArrayList<>();
        for (int[] next : new int[][] {{2, 10}, {1, 5}, {1, 20}, {3, 10}}) {
            act(table -> changed.add(
                    table.actor().reinforce(BRAVE.withAmount(next[0]).withDuration(Duration.seconds(next[1])))));
        }
        assertThat(changed).containsExactly(true, false, true, true);
        assertThat(scene.sheet("a").effects().toList().stream().map(Effect::amount))
                .containsExactly(1, 3);
        play(Host.waitFor(10));
        assertThat(scene.sheet("a").effects().strongest(Toy.BRAVE)).isEqualTo(1);
    }

    @Test
    void aStrikeHitsOnTheNumberAndItsDiceNeverHeal() {
        Action<ToySheet> strike = Host.<ToySheet>strike(Dice.parse("1d20+1"), 13, Dice.parse("1d4-2"))
                .by("a")
                .at("b");
        assertThat(scene.replay(strike, 11).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(scene.replay(strike, 12, 4).sheet("b").hp()).isEqualTo(8);
        assertThat(scene.replay(strike, 12, 1).sheet("b").hp()).isEqualTo(10);
        assertThat(scene.replay(Host.harm("b", Dice.parse("1d4-2")), 1)
                        .sheet("b")
                        .hp())
                .isEqualTo(10);
        assertThat(Toy.RULES.actions().stream().map(ActionType::id)).doesNotContain("strike");
    }
}
