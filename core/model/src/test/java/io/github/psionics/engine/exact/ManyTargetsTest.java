package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Step;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.toy.BruteForce;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class ManyTargetsTest {
    private static Each<ToySheet, Integer> dice(Table<ToySheet> table, int count, int sides) {
        return table.each(Toy.names(count), member -> member.roll(Dice.die(sides), Toy.HURT));
    }

    private static void assertMatchesReplay(Staged staged, Measure<? super ToySheet, ?> measure) {
        assertThat(staged.odds().of(measure).chances())
                .isEqualTo(new BruteForce(staged.scene(), staged.plan()).of(measure));
    }

    @Test
    void fortyTargetsAreCountedAndAFewAreTracked() {
        Staged blast = Staged.doing(40, table -> {
            Each<ToySheet, Integer> rolled = dice(table, 40, 6);
            rolled.forEach(Toy::hurt);
            table.report(Quantity.DAMAGE, rolled.sum(face -> face));
        });

        assertThat(blast.odds().of(Quantity.DAMAGE)).isEqualTo(Dice.of(40, 6).distribution());
        assertThat(blast.odds()
                        .of(Measure.<ToySheet, Integer, Long>both(ToySheet.HP.of("C7"), Quantity.DAMAGE))
                        .numeric(both -> both._2() - (10 - both._1())))
                .isEqualTo(Dice.of(39, 6).distribution());
    }

    @Test
    void aFunctionOfEveryTargetMeetsTheBudget() {
        Staged blast = Staged.doing(40, table -> dice(table, 40, 6).forEach(Toy::hurt));
        Measure<ToySheet, List<ToySheet>> all =
                ending -> Toy.names(40).stream().<ToySheet>map(ending::sheet).toList();

        assertThatThrownBy(() -> blast.odds().withBudget(Budget.of(100_000)).of(all))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void aKnownOpponentRollsOnceForAllTargets() {
        Formula die = Formula.of(Dice.die(3));
        Staged staged = Staged.reporting(3, table -> {
            Roll roll = table.actor().check(Check.opposed(die, "foe", die, Tie.ACTOR), Toy.AIM);
            return table.each(Toy.names(3), member -> roll.passes())
                    .count(passes -> passes)
                    .get();
        });

        assertThat(staged.odds().of(Quantity.DAMAGE).chances())
                .isEqualTo(Map.of(0L, BigFraction.of(1, 3), 3L, BigFraction.of(2, 3)));
    }

    @Test
    void aConsequenceMayReadASum() {
        assertMatchesReplay(
                Staged.doing(4, table -> {
                    Each<ToySheet, Integer> rolled = dice(table, 4, 2);
                    Tally sum = rolled.sum(face -> face);
                    rolled.forEach((member, face) -> Toy.hurt(member, sum.get() * face));
                }),
                ToySheet.HP.of("c0"));
    }

    @Test
    void aSheetThatIsReplacedUnreadStillTakesItsConsequence() {
        assertMatchesReplay(
                Staged.doing(3, table -> {
                    Each<ToySheet, Integer> rolled = dice(table, 3, 2);
                    table.creature("c0").set(ToySheet.BLANK.withHp(5));
                    rolled.forEach(Toy::hurt);
                }),
                ToySheet.HP.of("c0"));
    }

    @Test
    void aBodyMayRepeat() {
        assertMatchesReplay(
                Staged.reporting(
                        3,
                        table -> table.each(Toy.names(3), member -> {
                                            member.repeat(2, again -> {
                                                Toy.hurt(again, again.roll(Dice.die(2), Toy.HURT));
                                                return true;
                                            });
                                            return member.sheet().hp();
                                        })
                                        .any(hp -> hp == 6)
                                ? 1
                                : 0),
                Quantity.DAMAGE);
    }

    @Test
    void aTacticMayAskForOddsAfterACrowd() {
        Staged blast = Staged.doing(3, table -> dice(table, 3, 2).forEach(Toy::hurt));
        Action<ToySheet> zap = Toy.ZAP.by("kira").at("c0");
        Step<ToySheet> tactic = scene ->
                Host.harm("kira", (int) scene.odds(zap).of(ToySheet.HP.of("c0")).percentile(100));

        assertThat(blast.scene()
                        .odds(Plan.of(blast.action(), tactic))
                        .of(Quantity.DAMAGE)
                        .values())
                .containsExactly(8L, 9L);
    }

    @Test
    void aPolicyForOneTargetDoesNotSeeHowTheOthersFared() {
        Staged staged = Staged.reporting(
                2,
                table -> table.each(Toy.names(2), member -> {
                            Toy.hurt(member, 1);
                            return member.accepts(Toy.PICK);
                        })
                        .count(yes -> yes)
                        .get());
        List<List<Integer>> seen = new ArrayList<>();

        Result<ToySheet> result = staged.scene().roll(staged.action(), SeededDice.of(1), (scene, question) -> {
            seen.add(List.of(scene.sheet("c0").hp(), scene.sheet("c1").hp()));
            return Option.when(question.who().equals("c1"), "yes");
        });

        assertThat(seen).containsExactly(List.of(9, 10), List.of(10, 9));
        assertThat(result.get(Quantity.DAMAGE)).isEqualTo(1);
    }

    @Test
    void aTallyThatAsksARollLateIsRejectedRatherThanMiscounted() {
        Staged staged = Staged.doing(3, table -> {
            Tally sum = dice(table, 3, 2).sum(face -> face);
            Roll roll = table.actor().check(Check.percent(50), Toy.AIM);
            table.report(Quantity.DAMAGE, sum.map(total -> roll.passes() ? total : 0));
        });

        assertThatThrownBy(() -> staged.odds().of(Quantity.DAMAGE))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("the rule of test may not use dice inside a tally or a verdict; ask the roll first");
    }

    @Test
    void creaturesMustBeIndependent() {
        assertForbidden(
                "touch the sheet of kira",
                table -> table.everyone(member -> table.actor().sheet()));
        assertForbidden(
                "touch the sheet of c0",
                table -> table.actor()
                        .repeat(2, kira -> table.creature("c0").sheet().hp() > 0));
        assertForbidden(
                "touch the sheet of c0",
                table -> table.everyone(member -> table.creature("c0").repeat(0, other -> true)));
        assertForbidden("report", table -> table.everyone(member -> table.report(Quantity.DAMAGE, 1)));
        assertForbidden("report", table -> table.everyone(member -> table.report(Quantity.DAMAGE, () -> 1)));
        assertForbidden("start on many creatures", table -> table.everyone(member -> dice(table, 1, 2)));
        assertForbidden("start on many creatures", table -> table.everyone(member -> table.everyone(other -> {})));
        assertForbidden("start on many creatures", table -> {
            Each<ToySheet, Integer> rolled = dice(table, 1, 2);
            table.everyone(member -> rolled.forEach(Toy::hurt));
        });
        assertForbidden("add up many creatures", table -> {
            Each<ToySheet, Integer> rolled = dice(table, 1, 2);
            table.everyone(member -> rolled.sum(face -> face));
        });
        assertForbidden(
                "use dice", table -> dice(table, 1, 2).sum(face -> table.actor().roll(Dice.die(2), Toy.HURT)));
    }

    private static void assertForbidden(String deed, Consumer<Table<ToySheet>> rule) {
        assertThatThrownBy(() -> Staged.doing(1, rule).odds().of(Measure.OUTCOME))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("the rule of test may not " + deed
                        + " inside each, everyone or repeat, where creatures must be independent");
    }

    @Test
    void aTargetCannotBeListedTwice() {
        Errors.assertBadInput(
                () -> Staged.doing(1, table -> table.each(List.of("c0", "C0"), member -> 0))
                        .replay(),
                "the target \"C0\" is listed twice");
    }

    @Test
    void aCreatureIsTheSameObjectHoweverManyAreSeated() {
        Result<ToySheet> result = Staged.doing(12, table -> {
                    List<Creature<ToySheet>> seated =
                            Toy.names(12).stream().map(table::creature).toList();
                    seated.forEach(creature -> Toy.hurt(table.creature(creature.name()), 1));
                    seated.forEach(creature -> Toy.hurt(creature, 2));
                })
                .replay();

        assertThat(Toy.names(12)).allMatch(name -> result.sheet(name).hp() == 7);
    }

    @Test
    void aForecastOfEveryTargetTakesThemOneAtATime() {
        Staged blast = Staged.doing(12, table -> dice(table, 12, 6).forEach(Toy::hurt));
        Forecast forecast = blast.odds()
                .withBudget(Budget.of(100_000))
                .forecast(Toy.names(12).stream().map(ToySheet.HP::of).toList());

        assertThat(forecast.distributions())
                .hasSize(12)
                .allSatisfy(each -> assertThat(each.numeric(hp -> 10 - (Integer) hp))
                        .isEqualTo(Dice.die(6).distribution()));
    }

    @Test
    void unrelatedSumsOfOneCrowdAreDrawnTogether() {
        assertMatchesReplay(
                Staged.reporting(3, table -> {
                    Each<ToySheet, Integer> rolled = dice(table, 3, 3);
                    Tally faces = rolled.sum(face -> face);
                    Tally twos = rolled.count(face -> face == 2);
                    Tally members = rolled.count(face -> true);
                    return 100 * faces.get() + 10 * twos.get() + members.get();
                }),
                Quantity.DAMAGE);
    }
}
