package io.github.psionics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.play.Change;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HostTest {
    private static final List<Duration> DURATIONS = List.of(
            Duration.seconds(12),
            Duration.untilTurnStarts("guard"),
            Duration.untilTurnEnds("GUARD", 2),
            Duration.untilCombatEnds(),
            Duration.untilSceneEnds(),
            Duration.untilUsed(),
            Duration.maintained(),
            Duration.TurnBound.of(Duration.TurnBound.Ends.WHEN_TURN_STARTS, "guard", 2, false, 0));
    /** Kira bears one effect of each duration, whose amount is its place in the list. */
    private static final ToySheet LADEN = ToySheet.BLANK.withEffects(Effects.of(IntStream.range(0, DURATIONS.size())
            .mapToObj(place -> Toy.DAZED.lasting(DURATIONS.get(place)).withAmount(place))
            .toList()));

    private final List<String> heard = new ArrayList<>();
    private final Scene<ToySheet> scene = Toy.RULES.toBuilder()
            .effects(List.of(Toy.BRAVE))
            .addEffect(Toy.DAZED, (bearer, effect) -> heard.add(bearer + " loses " + effect.amount()))
            .hostRules(new Listener())
            .build()
            .scene()
            .with("kira", LADEN)
            .with("guard", ToySheet.BLANK);

    private final class Listener implements HostRules<ToySheet> {
        @Override
        public void turnStarts(Creature<ToySheet> creature) {
            heard.add(creature + " starts");
        }

        @Override
        public void turnEnds(Creature<ToySheet> creature) {
            heard.add(creature + " ends");
        }

        @Override
        public void timePasses(Creature<ToySheet> creature, long seconds, boolean resting) {
            heard.add(creature + (resting ? " rests " : " waits ") + seconds);
        }

        @Override
        public void eventHappens(Creature<ToySheet> creature, String event) {
            heard.add(creature + " " + event);
        }

        @Override
        public void sheetChanged(Creature<ToySheet> creature, ToySheet before) {
            heard.add(before.hp() + " to " + creature.sheet().hp());
        }
    }

    private String hear(Plan<ToySheet> plan) {
        heard.clear();
        scene.play(plan, DiceSource.pausing(), Policy.defaults());
        return String.join(", ", heard);
    }

    @Test
    void anEffectOfSomeSecondsIsOverAtExactlyThatMany() {
        assertThat(hear(Plan.<ToySheet>of(Host.waitFor(11), Host.waitFor(0))))
                .isEqualTo("kira waits 11, guard waits 11");
        assertThat(hear(Plan.<ToySheet>of(Host.endRound(), Host.endRound())))
                .isEqualTo("kira waits 6, guard waits 6, kira waits 6, kira loses 0, kira loses 1, guard waits 6");
        assertThat(hear(Plan.<ToySheet>of(Host.rest(Limits.SECONDS))))
                .isEqualTo(
                        "kira rests 12, kira loses 0, kira loses 1, kira rests 6, kira loses 2, kira loses 7, kira rests 31557599982, guard rests 31557600000");
        assertThat(hear(Plan.of(Host.<ToySheet>rest(1).by("guard")))).isEqualTo("kira waits 1, guard rests 1");
        Errors.assertBadInput(
                () -> Host.<ToySheet>waitFor(Limits.SECONDS + 1),
                "seconds: expected a whole number within the limits of 0 to 31557600000, but found 31557600001");
    }

    @Test
    void turnsEndOnlyWhatWaitsOnThem() {
        assertThat(hear(Plan.<ToySheet>of(Host.startTurn("kira"), Host.endTurn("kira"))
                        .repeat(2)))
                .isEqualTo("kira starts, kira ends, kira starts, kira ends");
        assertThat(hear(Plan.<ToySheet>of(Host.startTurn("guard"), Host.endTurn("guard"))
                        .repeat(2)))
                .isEqualTo(
                        "kira loses 1, guard starts, guard ends, kira loses 7, guard starts, kira loses 2, guard ends");
        assertThat(hear(Plan.<ToySheet>of(Host.exit("guard")))).isEqualTo("kira loses 1, kira loses 2, kira loses 7");
    }

    @Test
    void combatForbidsRestAndEndsWithTheScene() {
        Scene<ToySheet> fight = scene.replay(Host.startCombat()).scene();

        assertThat(heard).containsExactly("kira start-combat", "guard start-combat");
        assertThat(fight.replay(Host.rest(1))).hasToString("rest: refused. No one can rest during a combat.");
        assertThat(Stream.of(
                                fight,
                                fight.replay(Host.endCombat()).scene(),
                                fight.replay(Host.endScene()).scene())
                        .map(Scene::inCombat))
                .containsExactly(true, false, false);
        assertThat(hear(Plan.<ToySheet>of(Host.endScene())))
                .isEqualTo(
                        "kira loses 1, kira loses 2, kira loses 3, kira loses 7, kira end-combat, guard end-combat, kira loses 4, kira end-scene, guard end-scene");
    }

    @Test
    void harmMendAndSetReachTheSheetsRules() {
        assertThat(scene.replay(Host.harm("kira", 4))).hasToString("harm at kira: success, damage 4");
        assertThat(scene.replay(Host.mend("kira", 5))).hasToString("mend at kira: success, healed 5");
        assertThat(scene.replay(Host.set(
                                "kira",
                                ToySheet.HP.to(1).and(ToySheet.FOCUS.to(9)).and(ToySheet.HP.to(3))))
                        .sheet("kira"))
                .isEqualTo(scene.sheet("kira").withHp(3).withFocus(9));
        assertThat(heard).containsExactly("10 to 3");
        Errors.assertBadInput(
                () -> scene.replay(Host.set("kira", ToySheet.DOWN.to(true))),
                "down: this field is read-only: it follows from the others");
        Errors.assertBadInput(
                () -> scene.replay(Host.set("kira", ToySheet.HP.required().to(1))),
                "this system lacks one of the fields [hp]");
    }

    @Test
    void creaturesEnterAndExit() {
        assertThat(scene.replay(Host.enter("cat", LADEN)).changes())
                .map(Change::toString)
                .containsExactly("cat.present false -> true");
        assertThat(scene.replay(Host.exit("kira")).viewFor("kira").changes())
                .map(Change::toString)
                .containsExactly("kira.present true -> false");
        assertThat(scene.replay(Host.exit("kira")).sheet("guard")).isEqualTo(ToySheet.BLANK);
        Errors.assertBadInput(
                () -> scene.replay(Host.enter("KIRA", LADEN)),
                "\"KIRA\" cannot enter: that name is already in the scene");
    }

    @Test
    void everyDurationIsWordedAndSaved() {
        Result<ToySheet> gained = Staged.doing(0, table -> {
                    DURATIONS.forEach(duration -> table.actor()
                            .renew(Toy.BRAVE.lasting(duration).withAmount(2).about("x")));
                    table.actor().lose(Toy.BRAVE);
                })
                .replay();

        assertThat(Toy.texts(gained.explain()).stream()
                        .map(line -> line.replace("kira gains brave 2 (x) ", "").replace(": fears nothing.", "")))
                .containsExactly(
                        "for 12 seconds",
                        "until the turn of guard starts",
                        "until 2 turns of GUARD have ended",
                        "until the combat ends",
                        "until the scene ends",
                        "kira gains brave 2 (x)",
                        "while it is kept up",
                        "until 2 turns of guard have started",
                        "brave (x) ends on kira.");
        assertThat(Toy.RULES.sheetKind().read(Toy.RULES.sheetKind().write(LADEN, Toy.RULES), Toy.RULES))
                .isEqualTo(LADEN);
        Errors.assertBadInput(
                () -> Toy.RULES
                        .sheetKind()
                        .read(Map.of("effects", List.of(Map.of("id", "dazed", "lasts", "until-event"))), Toy.RULES),
                "effects[0]: \"of\" must say which event ends the effect");
        Errors.assertBadInput(() -> Duration.seconds(0), "seconds of a duration must be 1 or more, not 0");
        Errors.assertBadInput(() -> Duration.untilTurnEnds("kira", 0), "turns of a duration must be 1 or more, not 0");
    }

    @Test
    void effectsAreOrderedByKindAndThenByAge() {
        Effect old = Toy.DAZED.lasting(Duration.untilUsed()).withAmount(Limits.NUMBER);
        Effect young = old.withAmount(2).about("x");
        Effect brave = Toy.BRAVE.lasting(Duration.untilUsed()).withAmount(3);
        Effects all = Effects.NONE.plus(old).plus(brave).plus(young);

        assertThat(all)
                .isEqualTo(Effects.of(List.of(old, young, brave)))
                .hasSameHashCodeAs(Effects.of(List.of(brave, old, young)))
                .isNotEqualTo(Effects.of(List.of(young, old, brave)));
        assertThat(all.find(Toy.DAZED).get()).isEqualTo(old);
        assertThat(List.of(all.amount(Toy.DAZED), all.amount(Toy.BRAVE))).containsExactly(Limits.NUMBER, 3);
        assertThat(List.of(
                        all.has(Toy.DAZED, "x"),
                        all.has(Toy.BRAVE, "x"),
                        all.minus(brave::equals).has(Toy.BRAVE)))
                .containsExactly(true, false, false);
    }

    @Test
    void aSystemGivesHarmAndMendTheirOwnParameters() {
        Param<Boolean> gentle = Param.flag("gentle", "Whether it is gentle.");
        Rulebook<ToySheet> rules = Toy.RULES.toBuilder()
                .hostRules(new HostRules<>() {
                    @Override
                    public List<Param<?>> harmParams() {
                        return List.of(Toy.BONUS);
                    }

                    @Override
                    public List<Param<?>> mendParams() {
                        return List.of(gentle);
                    }
                })
                .build();

        assertThat(rules.action("harm").optional()).containsExactly(Toy.BONUS);
        assertThat(rules.action("mend").optional()).containsExactly(gentle);
    }

    @Test
    void setAndEnterTakeTheShapeOfASheet() {
        assertThat(Stream.of(
                                Toy.RULES.action("set").required().get(1),
                                Toy.RULES.action("enter").optional().get(0))
                        .map(param -> param.kind().shape(Toy.RULES).toString()))
                .containsOnly("an object of: hp, focus, profile, effects");
    }

    @Test
    void theFirstEffectIsFoundAndTheRestOutlastItsLoss() {
        Effect brave = Toy.BRAVE.lasting(Duration.maintained());
        Effect dazed = Toy.DAZED.lasting(Duration.untilUsed());
        Effects both = Effects.of(List.of(dazed, brave));

        assertThat(both.find(Toy.BRAVE).map(Effect::duration)).contains(new Duration.Maintained());
        assertThat(both.minus(brave::equals).toList()).containsExactly(dazed);
        assertThat(both.minus(brave::equals).find(Toy.BRAVE)).isEmpty();
        assertThat(Effects.NONE.minus(brave::equals)).isEqualTo(Effects.NONE);
    }
}
