package io.github.psionics.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Borne;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.toy.BruteForce;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

class CreatureTest {
    private static final Effect DAZED = Toy.DAZED.lasting(Duration.untilUsed());
    private static final Effect BRAVE = Toy.BRAVE.lasting(Duration.untilUsed());

    @Test
    void renewingReplacesOnlyTheSameKindAndSubject() {
        Effect stronger = DAZED.about("x").withAmount(2);
        Staged staged = Staged.doing(0, table -> {
            List.of(BRAVE.about("x"), DAZED.about("x"), DAZED.about("y")).forEach(table.actor()::gain);
            table.actor().renew(stronger);
        });
        assertThat(staged.replay().sheet("kira").effects().toList())
                .containsExactly(BRAVE.about("x"), DAZED.about("y"), stronger);
    }

    @Test
    void losingTakesOnlyTheMatchingEffectsOffTheSheet() {
        Staged staged = Staged.doing(0, table -> table.actor().lose(Toy.DAZED));
        Result<ToySheet> result = staged.scene()
                .with("kira", ToySheet.BLANK.withEffects(Effects.of(List.of(DAZED, BRAVE))))
                .replay(staged.action());

        assertThat(result.sheet("kira").effects().toList()).containsExactly(BRAVE);
        assertThat(result.expired()).containsExactly(new Borne("kira", DAZED));
    }

    @Test
    void everyFormOfNoteReachesTheExplanation() {
        Staged staged = Staged.doing(0, table -> {
            table.actor().note(Toy.CITED.text("none", "{0} waits."));
            table.actor().note(Toy.LOSES, 3);
            table.actor().note(Toy.CITED.text("two", "{0} has {1} of {2}."), 4, 5);
            table.actor().note(Toy.CITED.text("any", "{0} eyes {1}."), "the door");
        });
        assertThat(Toy.texts(
                        staged.scene().roll(staged.action(), SeededDice.of(1)).explain()))
                .containsExactly("kira waits.", "kira loses 3 hit points.", "kira has 4 of 5.", "kira eyes the door.");
    }

    @Test
    void anExplanationTellsChecksFromAmountsAndShowsEachAnswer() {
        Explanation explanation = Staged.doing(0, table -> {
                    table.actor().check(Check.percent(50), Toy.AIM).passes();
                    table.actor().choose(Toy.PICK, List.of("left", "right"));
                    table.actor().roll(Dice.die(4), Toy.HURT);
                })
                .replay(50, 2)
                .explain();

        assertThat(explanation.lines().stream().map(Line::topic))
                .containsExactly(Line.Topic.CHECK, Line.Topic.VERDICT, Line.Topic.CHOICE, Line.Topic.ROLL);
        assertThat(Toy.texts(explanation)).contains("What does kira pick? Answer: left.");
    }

    @Test
    void aRefusalKeepsTheRulingThatLedToItAndNothingElse() {
        Result<ToySheet> result = Staged.of((table, action) -> {
                    table.ruling(Toy.HALF);
                    table.actor().note(Toy.LOSES, 1);
                    return table.actor().refuse(Toy.DRAINED, 0);
                })
                .replay();
        assertThat(Toy.texts(result.explain()))
                .containsExactly("Ruling half is down: Half is rounded down.", "kira has 0 focus.");
    }

    @Test
    void aMarginOverAKnownRollCountsBothBonuses() {
        Formula die = Formula.of(Dice.die(4));
        Staged staged = Staged.reporting(0, table -> {
            Roll roll = table.actor().check(Check.opposed(die.plus("Skill", 5), Tie.ACTOR), Toy.AIM);
            return (long) roll.total() - roll.marginOver("foe", die.plus("Cover", 2), Toy.AIM);
        });
        assertThat(staged.odds().of(Quantity.DAMAGE))
                .isEqualTo(Dice.die(4).plus(2).distribution());
        assertThat(staged.replay(4, 1).get(Quantity.DAMAGE)).isEqualTo(3);
    }

    @Test
    void aRuleLearnsWhetherAnyoneCouldSayYes() {
        List<List<Boolean>> seen = new ArrayList<>();
        Staged staged = Staged.doing(
                0, table -> seen.add(List.of(table.mayAsk(), table.mayAccept(Toy.WARDING), table.mayAccept(Toy.PICK))));

        staged.scene().roll(staged.action(), SeededDice.of(1));
        staged.scene().roll(staged.action().facing(Toy.WARD), SeededDice.of(1));
        staged.scene().roll(staged.action(), SeededDice.of(1), (scene, question) -> Option.some("yes"));

        assertThat(seen)
                .containsExactly(List.of(false, false, false), List.of(false, true, false), List.of(true, true, true));
    }

    @Test
    void listedAnswersGoToManyTargetsInOrder() {
        Staged staged = Staged.reporting(
                4,
                table -> table.each(
                                Toy.names(4),
                                member -> member.accepts(Toy.PICK) ? member.roll(Dice.die(2), Toy.HURT) : 0)
                        .sum(face -> face)
                        .get());
        Plan<ToySheet> plan = staged.plan().withChoices(List.of("yes", "no", "yes"));

        assertThat(staged.scene().odds(plan).of(Quantity.DAMAGE))
                .isEqualTo(Dice.of(2, 2).distribution());
    }

    @Test
    void aBodyThatKeepsStateIsCaught() {
        AtomicBoolean first = new AtomicBoolean(true);
        Staged staged = Staged.reporting(
                3,
                table -> table.each(
                                Toy.names(3), member -> first.getAndSet(false) ? member.roll(Dice.die(2), Toy.HURT) : 0)
                        .sum(face -> face)
                        .get());
        assertThatThrownBy(() -> staged.odds().of(Quantity.DAMAGE)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aVerdictThatIsWorkedOutLateIsSettledOnce() {
        AtomicLong asked = new AtomicLong();
        Result<ToySheet> result = Staged.of((table, action) -> () -> Outcome.of(asked.incrementAndGet() == 1))
                .replay();
        assertThat(List.of(result.outcome(), result.outcome())).containsOnly(Outcome.SUCCESS);
    }

    @Test
    void eachQuestionOfTheSameDiceGetsItsOwnAnswer() {
        Formula die = Formula.of(Dice.die(3));
        List<ToLongFunction<Roll>> questions = List.of(
                roll -> roll.atLeast(2) ? 1 : 0,
                roll -> roll.holdsAgainst("foe", die, Tie.ACTOR, Toy.AIM) ? 1 : 0,
                roll -> roll.holdsAgainst("foe", Formula.of(Dice.die(5)), Tie.ACTOR, Toy.AIM) ? 1 : 0,
                roll -> roll.holdsAgainst("foe", die.plus("Cover", -2), Tie.ACTOR, Toy.AIM) ? 1 : 0,
                roll -> roll.marginOver("foe", die, Toy.AIM),
                roll -> roll.marginOver("foe", Formula.of(Dice.die(5)), Toy.AIM));
        Staged staged = Staged.reporting(0, table -> {
            int asked = table.actor().roll(Dice.die(questions.size()), Toy.HURT) - 1;
            Roll roll = table.actor().check(Check.opposed(die, Tie.ACTOR), Toy.AIM);
            return 100L * asked + questions.get(asked).applyAsLong(roll);
        });
        assertThat(staged.odds().of(Quantity.DAMAGE).chances())
                .isEqualTo(new BruteForce(staged.scene(), staged.plan()).of(Quantity.DAMAGE));
    }
}
