package io.github.psionics.json.scenario;

import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Fight.Advice;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Effort;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.answer.Answers;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Estimation;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.Iterator;
import java.util.List;

/** Answers a scenario, whichever way it was written. */
public record ScenarioRunner<S extends Sheet<S>>(Scenario<S> scenario, CheckedScenario<S> checked, Effort effort) {
    // A dispute works out odds once for each reading, so each gets a share of the budget.
    private static final int SHARES_OF_A_DISPUTE = 8;

    public Answer<S> answer() {
        return switch (scenario.ask()) {
            case ROLL, REPLAY -> new PlaySession<>(scenario, checked, effort.budget()).answer();
            case ODDS -> odds(scenario.measures());
            case SIMULATE -> simulated(scenario.measures());
            case DISPUTE -> disputed(scenario.measures());
            case OPTIONS ->
                new Answer.Options<>(
                        scenario,
                        checked.actor(),
                        scenario.scene().options(checked.actor(), checked.targets(), checked.allies()));
            case ESTIMATE -> estimated(scenario.measures());
            case ADVISE -> advised(scenario.game().fight().get());
        };
    }

    /** Picks a seed that no one can foresee, and that every JSON reader holds exactly. */
    public static long anySeed() {
        return SeededDice.unpredictable().seed() & (LargeNumbers.EXACT_BELOW - 1);
    }

    private Answer<S> odds(List<NamedMeasure<S>> measures) {
        return new Answer.Odds<>(
                scenario,
                measures,
                scenario.scene()
                        .odds(checked.plan())
                        .withBudget(effort.budget())
                        .forecast(measures));
    }

    private Answer<S> simulated(List<NamedMeasure<S>> measures) {
        long seed = scenario.seed().orElseGet(ScenarioRunner::anySeed);
        long trials = scenario.trials().orElseThrow();
        List<Sample<Object>> samples = scenario.scene()
                .simulate(checked.plan(), trials, seed)
                .withThreads(effort.threads())
                .withBudget(effort.budget())
                .ofEach(measures);
        return new Answers.Simulated<>(scenario, measures, List.copyOf(samples), trials, seed);
    }

    private Estimation<S> estimation() {
        return scenario.scene()
                .estimate(checked.plan())
                .withThreads(effort.threads())
                .withSeed(scenario.seed().orElseGet(ScenarioRunner::anySeed))
                .withBudget(effort.budget());
    }

    private Answer<S> estimated(List<NamedMeasure<S>> measures) {
        Estimation<S> usual = estimation();
        Estimation<S> question = usual.within(scenario.within().orElse(usual.within()));
        return new Answers.Estimated<>(
                scenario,
                measures,
                question.ofEach(measures),
                question.within(),
                question.sampling().seed());
    }

    private Answer<S> advised(Fight<S> fight) {
        Estimation<S> question = estimation().within(scenario.within().orElse(Advice.WITHIN));
        return new Answers.Advised<>(
                scenario,
                checked.actor(),
                fight.advise(question, checked.actor()),
                question.sampling().seed());
    }

    private Answer<S> disputed(List<NamedMeasure<S>> measures) {
        Budget share = new Budget(
                Math.max(1, effort.budget().work() / SHARES_OF_A_DISPUTE),
                effort.budget().progress());
        if (!PlayMeter.isFree(scenario)) {
            // Each reading is kept whole, so a long play is first tried within its share.
            Iterator<String> answers = checked.plan().choices().iterator();
            scenario.scene()
                    .play(
                            new PlayMeter<S>(share).metered(checked.plan().withChoices(List.of())),
                            checked.input().script(),
                            (now, question) -> Option.some(answers.hasNext() ? answers.next() : question.fallback()));
        }
        Dispute<S> dispute = scenario.totals().isEmpty()
                ? Dispute.ofFaces(scenario.scene(), checked.plan(), scenario.dice())
                : Dispute.ofTotals(scenario.scene(), checked.plan(), scenario.totals());
        List<NamedCondition<S>> claim = checked.claim();
        Option<ClaimSupport<S>> support = Option.when(
                !claim.isEmpty(), () -> dispute.check(ending -> claim.stream().allMatch(part -> part.holds(ending))));
        return new Answers.Disputed<>(
                scenario, measures, dispute, dispute.points(checked.of()), dispute.stakes(measures, share), support);
    }
}
