package io.github.psionics.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.fight.Tactic.Aim;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.toy.Brawl;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class FightTest {
    static final Rulebook<ToySheet> RULES =
            Brawl.rules(List.of(Brawl.SPARK, Brawl.BOLT, Brawl.HEAL, Brawl.STUN, Brawl.JAB));
    static final Fight<ToySheet> DUEL =
            Fight.<ToySheet>of("us", "a").against("them", "g").inOrder("a", "g");
    static final Fight<ToySheet> MELEE =
            Fight.<ToySheet>of("us", "a").against("them", "g", "h").inOrder("a", "g", "h");

    /** Returns a scene of a, g and h with these hit points, in which only a has focus. */
    static Scene<ToySheet> scene(int focus, int... hp) {
        Scene<ToySheet> scene = RULES.scene();
        for (int index = 0; index < hp.length; index++) {
            scene = scene.with(
                    List.of("a", "g", "h").get(index),
                    ToySheet.BLANK.withHp(hp[index]).withFocus(index == 0 ? focus : 0));
        }
        return scene;
    }

    /** Returns a strike at the first foe that hits on {@code needs} or more of a d2. */
    static Tactic<ToySheet> strike(int needs, int damage) {
        return Tactic.<ToySheet>of(Host.strike(Dice.die(2), needs, Dice.NONE.plus(damage)))
                .at(Aim.FIRST_FOE);
    }

    private static Progress<ToySheet> play(Scene<ToySheet> scene, Fight<ToySheet> fight) {
        return scene.play(fight.plan(), DiceSource.random(SeededDice.of(3)), Policy.defaults());
    }

    private static List<String> deeds(Progress<ToySheet> progress) {
        return progress.results().stream()
                .map(Result::action)
                .filter(action -> !action.targets().isEmpty())
                .map(action -> action.actor() + " " + action.type() + " "
                        + action.targets().get(0))
                .toList();
    }

    private static String winners(Scene<ToySheet> scene, Fight<ToySheet> fight) {
        return scene.odds(fight.plan()).of(Fight.WINNER).toString();
    }

    @Test
    void whoeverGoesFirstInASuddenDeathWinsTwoTimesInThree() {
        Fight<ToySheet> fight = DUEL.withTactics("us", strike(2, 1)).withTactics("them", strike(2, 1));
        assertThat(winners(scene(0, 1, 1), fight)).isEqualTo("{them=1 / 3, us=2 / 3}");
        assertThat(winners(scene(0, 1, 1), fight.inOrder())).isEqualTo("{them=1 / 2, us=1 / 2}");
        assertThat(winners(scene(0, 1, 1), fight.forRounds(1))).isEqualTo("{them=1 / 4, undecided=1 / 4, us=1 / 2}");
        assertThat(scene(0, 1, 1).odds(fight.forRounds(3).plan()).of(Fight.LENGTH))
                .hasToString("{1=3 / 4, 2=3 / 16, 3=1 / 16}");
    }

    @Test
    void aShuffleMakesEveryOrderEquallyLikely() {
        Measure<ToySheet, String> order =
                ending -> String.join("", ending.fight().get().order());
        assertThat(scene(0, 1, 1, 1).odds(MELEE.inOrder().step()).of(order).chances())
                .hasSize(6)
                .allSatisfy((each, chance) -> assertThat(chance).isEqualTo(BigFraction.of(1, 6)));
    }

    @Test
    void aTurnSkipsWhatFailsOrIsRefusedAndGoesOnAfterAFreeAction() {
        Fight<ToySheet> fight = MELEE.withTactics("them", strike(1, 2))
                .withTactics(
                        "a",
                        Tactic.of(Brawl.HEAL.by("a"))
                                .at(Aim.WEAKEST_ALLY)
                                .when(ToySheet.HP.of(Tactic.TARGET).atMost(8)),
                        Tactic.of(Brawl.JAB.by("a")).at(Aim.FIRST_FOE),
                        Tactic.of(Brawl.BOLT.by("a")).at(Aim.WEAKEST_FOE),
                        strike(1, 9));
        Progress<ToySheet> progress = play(scene(3, 10, 9, 3), fight);
        assertThat(deeds(progress))
                .containsExactly("a jab g", "a bolt h", "g strike a", "a heal a", "g strike a", "a strike g");
        assertThat(progress.scene().sheet("a").focus()).isZero();
        assertThat(progress.scene().fight().map(end -> end.winner().get() + " in " + end.round()))
                .contains("us in 3");
    }

    @Test
    void withoutTacticsACreatureTakesItsBestAllowedAttackAtTheWeakestFoe() {
        assertThat(deeds(play(scene(2, 10, 9, 3), MELEE))).containsExactly("a bolt h", "a bolt g");
    }

    @Test
    void aFightThatNoOneCanFinishIsUndecided() {
        assertThat(scene(0, 5, 5).odds(DUEL.plan()).of(Measure.both(Fight.WINNER, Fight.LENGTH)))
                .hasToString("{(undecided, 1)=1}");
        Fight<ToySheet> harmless = DUEL.withTactics("us", strike(3, 1));
        assertThat(winners(scene(0, 5, 5), harmless)).isEqualTo("{undecided=1}");
        assertThat(scene(0, 5, 5)
                        .simulate(harmless.plan(), 3, 1)
                        .of(Fight.WINNER)
                        .counts())
                .isEqualTo(Map.of("undecided", 3L));
        assertThat(scene(0, 5, 2_500)
                        .simulate(DUEL.withTactics("us", strike(1, 1)).plan(), 1, 1)
                        .of(Fight.LENGTH)
                        .counts())
                .isEqualTo(Map.of(2_500L, 1L));
        assertThat(winners(scene(0, 0, 0), DUEL)).isEqualTo("{none=1}");
    }

    @Test
    void aRoundInWhichNoOneHappensToActDoesNotEndIt() {
        Tactic<ToySheet> onlyTheWeak = strike(1, 9)
                .at(Aim.RANDOM_FOE)
                .when(ToySheet.HP.of(Tactic.TARGET).atMost(5));
        assertThat(scene(0, 5, 40, 1)
                        .odds(MELEE.withTactics("a", onlyTheWeak).plan())
                        .of(ToySheet.HP.of("h")))
                .hasToString("{-8=1}");
        assertThat(winners(scene(0, 5, 5), DUEL.withTactics("a", strike(1, 9).when(Fight.LENGTH.atLeast(3)))))
                .isEqualTo("{us=1}");
        Fight<ToySheet> lastToAct = DUEL.inOrder("g", "a").withTactics("a", strike(1, 9));
        assertThat(lastToAct.advise(scene(0, 5, 5), "a"))
                .allMatch(advice -> advice.chance().low() == 1);

        // One who has nothing left to use is stuck whomever it picks.
        Fight<ToySheet> spent =
                MELEE.withTactics("a", Tactic.of(Brawl.BOLT.by("a")).at(Aim.RANDOM_FOE));
        assertThat(scene(0, 5, 5, 5).odds(spent.plan()).of(Fight.LENGTH)).hasToString("{1=1}");
    }

    @Test
    void reactionsAreTakenAgainstFoesOnly() {
        Scene<ToySheet> scene = scene(1, 10, 10, 10).with("g", ToySheet.BLANK).with("h", ToySheet.BLANK);
        Fight<ToySheet> fight =
                MELEE.withReactions("them", Toy.WARD).withTactics("them").forRounds(1);
        Tactic<ToySheet> zap = Tactic.of(Toy.ZAP.by("a").at("h").with(Toy.BONUS, 9));
        assertThat(play(scene, fight.withTactics("a", zap)).scene().sheet("h").focus())
                .isEqualTo(1);
        assertThat(play(scene, fight.withTactics("a").withTactics("g", zap))
                        .scene()
                        .sheet("h")
                        .focus())
                .isEqualTo(2);
    }

    @Test
    void playingStepByStepPausingAndSamplingAllGiveTheSameFight() {
        Fight<ToySheet> fight = MELEE.inOrder()
                .withTactics("a", Tactic.of(Brawl.STUN.by("a")).at(Aim.RANDOM_FOE), strike(2, 3))
                .withTactics("them", strike(2, 2));
        Scene<ToySheet> scene = scene(2, 12, 6, 7);
        Measure<ToySheet, List<Object>> all =
                ending -> List.of(ending.fight(), ending.sheet("a"), ending.sheet("g"), ending.sheet("h"));
        for (long seed = 0; seed < 50; seed++) {
            long trialSeed = SeededDice.of(seed).nextLong();
            Progress<ToySheet> whole =
                    scene.play(fight.plan(), DiceSource.random(SeededDice.of(trialSeed)), Policy.defaults());
            assertThat(scene.simulate(fight.plan(), 1, seed).of(all).counts())
                    .containsOnlyKeys(List.of(all.read(whole.scene().asEnding())));

            SeededDice dice = SeededDice.of(trialSeed);
            Scene<ToySheet> stepped = scene;
            for (Result<ToySheet> expected : whole.results()) {
                Result<ToySheet> result = stepped.roll(fight.step(), dice);
                assertThat(result.explain().toString())
                        .isEqualTo(expected.explain().toString());
                stepped = result.scene();
            }
            assertThat(stepped).isEqualTo(whole.scene());

            Progress<ToySheet> paused = scene.play(fight.plan(), DiceSource.pausing(), Policy.defaults());
            for (int face : whole.results().stream()
                    .flatMap(result -> result.faces().stream())
                    .toList()) {
                paused = ((Progress.Awaiting<ToySheet>) paused).answer(face);
            }
            assertThat(paused.scene()).isEqualTo(whole.scene());
        }
    }

    @Test
    void aPlayerIsAskedWhatToDo() {
        Fight<ToySheet> fight = DUEL.playedBy(List.of("us")).withTactics("g", strike(1, 1));
        var awaiting = (Progress.Awaiting<ToySheet>)
                scene(1, 5, 3).play(fight.plan(), DiceSource.random(SeededDice.of(1)), Policy.pausing());
        assertThat(((Request.ForChoice) awaiting.request()).options())
                .containsExactly(
                        "tactics", "zap at g", "spark at g", "bolt at g", "heal at a", "stun at g", "jab at g", "pass");
        var again = (Progress.Awaiting<ToySheet>) awaiting.answer("pass");
        assertThat(deeds(again)).containsExactly("g strike a");
        assertThat(again.answer("bolt at g").scene().fight().get().winner()).contains("us");
    }

    @Test
    void aFightPlaysOnAfterTheHostRenamesOrRemovesSomeone() {
        Fight<ToySheet> fight = MELEE.withTactics("us", strike(1, 1)).withTactics("them", strike(1, 4));
        Scene<ToySheet> begun = scene(0, 8, 5, 5)
                .play(Plan.of(fight.step()).repeat(3), DiceSource.random(SeededDice.of(1)), Policy.defaults())
                .scene();
        Scene<ToySheet> changed = begun.replay(Host.rename("h", "boss"))
                .scene()
                .replay(Host.exit("g"))
                .scene();
        assertThat(deeds(play(
                        changed,
                        Fight.<ToySheet>of("us", "a").against("them", "boss").withTactics("them", strike(1, 4)))))
                .containsExactly("boss strike a");
        assertThat(changed.replay(Host.endCombat()).scene().fight()).isEmpty();
    }

    private static Scene<ToySheet> after(int steps, Scene<ToySheet> scene, Fight<ToySheet> fight) {
        return scene.play(Plan.of(fight.step()).repeat(steps), DiceSource.random(SeededDice.of(1)), Policy.defaults())
                .scene();
    }

    private static Scene<ToySheet> then(Scene<ToySheet> scene, List<Action<ToySheet>> steps) {
        return scene.play(Plan.of(steps), DiceSource.pausing(), Policy.defaults())
                .scene();
    }

    private static List<String> membersOf(String side, Fight<ToySheet> fight, Scene<ToySheet> scene) {
        return fight.playedBy(List.of(side)).playersIn(scene);
    }

    @Test
    void theSameFightFollowsNewNamesEvenWhenTwoAreSwapped() {
        Tactic<ToySheet> atH = Tactic.of(strike(1, 1).action().at("h"))
                .when(ToySheet.HP.of("H").atLeast(2));
        Fight<ToySheet> fight = MELEE.withTactics("a", atH)
                .withTactics("g", strike(1, 1))
                .withTactics("h")
                .forRounds(2);
        Scene<ToySheet> swapped = then(
                after(1, scene(0, 8, 1, 2), fight),
                List.of(Host.rename("g", "x"), Host.rename("h", "g"), Host.rename("x", "h"), Host.rename("a", "them")));
        assertThat(deeds(play(swapped, fight))).containsExactly("them strike g", "h strike them", "h strike them");
        assertThat(membersOf("them", fight, swapped)).containsExactly("h", "g");
        assertThat(fight.playedBy(List.of("us", "g")).playersIn(swapped)).containsExactly("them", "h");
        assertThat(swapped.odds(fight.plan()).of(ToySheet.HP.of("them"))).hasToString("{6=1}");
        assertThat(fight.advise(swapped, "them").get(0).side()).isEqualTo("us");
    }

    @Test
    void theSameFightGoesOnWithoutOneWhoLeft() {
        Fight<ToySheet> fight = MELEE.inOrder("g", "a", "h")
                .withTactics(
                        "a",
                        Tactic.of(strike(1, 9).action().at("g")),
                        strike(1, 9).when(ToySheet.HP.of("g").atLeast(0)),
                        strike(1, 3))
                .withTactics("g", strike(1, 1))
                .withTactics("h", strike(1, 1))
                .withReactions("g", Toy.WARD);
        Scene<ToySheet> left = then(after(2, scene(0, 8, 5, 5), fight), List.of(Host.exit("g")));
        Progress<ToySheet> rest = play(left, fight);
        assertThat(deeds(rest)).containsExactly("a strike h", "h strike a", "a strike h");
        assertThat(rest.scene().fight().map(end -> end.winner().get() + " in " + end.round()))
                .contains("us in 2");
        assertThat(winners(then(left, List.of(Host.exit("h"))), fight)).isEqualTo("{us=1}");
        assertThat(membersOf("them", fight, then(left, List.of(Host.rename("h", "G")))))
                .containsExactly("G");
        assertThat(membersOf("them", fight, then(left, List.of(Host.enter("g", ToySheet.BLANK)))))
                .containsExactly("g", "h");
        assertThatThrownBy(() -> fight.against("others", "gg").check(left))
                .hasMessageContaining("unknown creature \"gg\"");
    }

    @Test
    void aFightThatDoesNotFitItsSceneSaysWhy() {
        Scene<ToySheet> scene = scene(0, 1, 1, 1);
        Map<Fight<ToySheet>, String> faults = Map.of(
                Fight.of("us", "a"), "fight.sides: a fight needs two sides or more",
                DUEL.against("none", "h"), "fight.sides: a side cannot be called \"none\"",
                DUEL.against("H", "h"), "fight.sides: a side cannot be called \"H\"",
                DUEL.against("others", "g"), "fight.sides.others: \"g\" is given twice",
                MELEE.inOrder("a", "g"), "fight.order: \"h\" is left out",
                DUEL.withTactics("h", strike(1, 1)), "fight.tactics: \"h\" is on no side",
                DUEL.withTactics("thme", strike(1, 1)), "did you mean \"them\"?",
                DUEL.withTactics("a", strike(1, 1).at(Aim.FOES)),
                        "fight.tactics.a[0].aim: strike takes one target at most",
                DUEL.withTactics("a", Tactic.<ToySheet>of(Host.endRound())),
                        "fight.tactics.a[0].do: end-round cannot be a tactic");
        faults.forEach((fight, message) -> assertThatThrownBy(() -> fight.check(scene))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message));
        assertThatThrownBy(() -> DUEL.check(Toy.DUEL)).hasMessageContaining("toy has no health");
        assertThatThrownBy(() -> scene.odds(Toy.ZAP.by("a").at("g")).of(Fight.WINNER))
                .hasMessageContaining("belongs to a fight");
    }

    @Test
    void aRollAsATurnStartsKeepsAnIdleFightGoing() {
        HostRules<ToySheet> bleeding = new Brawl() {
            @Override
            public void turnStarts(Creature<ToySheet> creature) {
                if (creature.name().equals("g") && creature.roll(Dice.die(2), Toy.PRICE) == 2) {
                    creature.set(creature.sheet().withHp(creature.sheet().hp() - 1));
                }
            }
        };
        Scene<ToySheet> scene = RULES.toBuilder()
                .hostRules(bleeding)
                .build()
                .scene()
                .with("a", ToySheet.BLANK)
                .with("g", ToySheet.BLANK.withHp(3));
        Fight<ToySheet> idle = DUEL.withTactics("us", List.of()).withTactics("them", List.of());

        assertThat(winners(scene, idle)).isEqualTo("{us=1}");
        assertThat(winners(scene, idle.forRounds(4))).isEqualTo("{undecided=11 / 16, us=5 / 16}");
        assertThat(scene.simulate(idle.plan(), 200, 1)
                        .of(Fight.WINNER)
                        .chanceOf("us")
                        .value())
                .isEqualTo(1);
    }

    @Test
    void aFightThatIsOverDoesNotDecideTheNext() {
        Fight<ToySheet> first = DUEL.withTactics("us", strike(1, 1)).withTactics("them", strike(1, 1));
        Scene<ToySheet> after = play(scene(0, 1, 1, 1), first).scene();
        Fight<ToySheet> second = Fight.<ToySheet>of("rats", "h")
                .against("us", "a")
                .inOrder("h", "a")
                .withTactics("rats", strike(1, 1));

        assertThat(after.fight().get().winner()).containsExactly("us");
        assertThat(winners(after, second)).isEqualTo("{rats=1}");
        assertThat(play(after, second).scene().fight().get().winner()).containsExactly("rats");
        assertThat(after.simulate(second.plan(), 10, 1)
                        .of(Fight.WINNER)
                        .chanceOf("rats")
                        .value())
                .isEqualTo(1);
    }
}
