package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Shape;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Effort;
import io.github.psionics.json.Scenario;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.NamedCondition;
import io.github.psionics.odds.NamedMeasure;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * The odds of one scenario, exact or counted. Besides a scenario's measures it takes tests such as {@code damage>=10}.
 *
 * @param spreads one for each measure or test, in order
 * @param samples the counts behind the spreads; none if they are exact
 * @param meanPasses the mean number of passes, if it is known and play loops
 * @param endless the chance that play never ends
 */
record Prospects(
        List<Spread> spreads, List<Sample<Object>> samples, Option<BigFraction> meanPasses, BigFraction endless) {
    static boolean isTest(String text) {
        return text.chars().anyMatch(letter -> "<=>\u2264\u2265\u2260".indexOf(letter) >= 0);
    }

    /** Works out what {@code of} names or, if it names nothing, what the scenario is most likely asked for. */
    static <S extends Sheet<S>> Prospects of(Posed<S> posed, List<String> of, Effort effort) {
        Scenario<S> scenario = posed.scenario();
        Plan<S> plan = scenario.plan();
        List<String> names = of.isEmpty() ? usual(scenario) : of;
        List<Measure<S, ?>> measures =
                names.stream().<Measure<S, ?>>map(name -> measure(name, posed)).toList();
        if (scenario.ask() == Ask.ODDS) {
            Forecast forecast =
                    scenario.scene().odds(plan).withBudget(effort.budget()).forecast(measures);
            return new Prospects(
                    IntStream.range(0, names.size())
                            .mapToObj(index -> Spread.exact(
                                    names.get(index), forecast.distributions().get(index)))
                            .toList(),
                    List.of(),
                    forecast.meanRepeats().filter(mean -> !plan.until().isEmpty()),
                    forecast.endlessChance());
        }
        long trials =
                Plain.whole(Assignment.get(posed.given(), Switch.TRIALS.key()).get(), 1, Long.MAX_VALUE);
        List<Sample<Object>> samples = scenario.scene()
                .simulate(plan, trials, Question.seed(posed.given()))
                .withThreads(effort.threads())
                .withProgress(effort.budget().progress())
                .ofEach(measures);
        return new Prospects(
                IntStream.range(0, names.size())
                        .mapToObj(index -> Spread.counted(names.get(index), samples.get(index)))
                        .toList(),
                samples,
                Option.none(),
                BigFraction.of(samples.get(0).endless(), trials));
    }

    /** Of play that loops, the question is how it ended: which number was reached, or which state. */
    private static <S extends Sheet<S>> List<String> usual(Scenario<S> scenario) {
        List<String> names = new ArrayList<>();
        for (Condition<? super S> end : scenario.plan().until()) {
            if (end instanceof NamedCondition<?> test) {
                names.add((test.measure().shape() instanceof Shape.Whole ? test : test.measure()).toString());
            }
        }
        return (names.isEmpty() ? scenario.measures().stream().map(Object::toString) : names.stream())
                .distinct()
                .toList();
    }

    private static <S extends Sheet<S>> Measure<S, ?> measure(String name, Posed<S> posed) {
        Rulebook<S> rules = posed.scenario().scene().rulebook();
        try {
            if (!isTest(name)) {
                return NamedMeasure.parse(name, rules, posed.everyone());
            }
            NamedCondition<S> test = NamedCondition.parse(name, rules, posed.everyone());
            return new Measure<S, Boolean>() {
                @Override
                public Boolean read(Ending<? extends S> ending) {
                    return test.holds(ending);
                }

                @Override
                public boolean readsStep() {
                    return test.measure().readsStep();
                }
            };
        } catch (BadInputException error) {
            throw error.at(Switch.OF.key());
        }
    }
}
