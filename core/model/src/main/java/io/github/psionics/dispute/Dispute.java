package io.github.psionics.dispute;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Fact;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.Tuple;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The dice that fell, judged under the table's rulings and under other rulings. Dice and choices
 * that go unused are no error, and any result may be short of dice.
 *
 * <pre>{@code
 * var dispute = Dispute.ofFaces(scene, Plan.of(zap), List.of(4, 5, 3, 6, 6, 2, 1));
 * dispute.verdict().explain();
 * dispute.points(List.of(Quantity.DAMAGE));
 * dispute.check(Quantity.DAMAGE.is(9L)).supporting();
 * }</pre>
 */
public final class Dispute<S extends Sheet<S>> {
    private static final Citation CITED = Source.LIBRARY.heading("Disputes");
    private static final Clause VERDICT = CITED.host("dispute.verdict", "Verdict: {0}");
    private static final Clause SETTLED = CITED.host("dispute.settled", "No ruling changes this result.");
    private static final Clause SETTLED_SO_FAR =
            CITED.host("dispute.settled-so-far", "No ruling changes this result so far.");

    private final Scene<S> scene;
    private final Plan<S> plan;
    private final Reading<S> verdict;
    private final RecordedPlay recorded;

    private Dispute(Scene<S> scene, Plan<S> plan, ScriptedDice dice, boolean totals) {
        this.scene = scene;
        this.plan = plan.withChoices(List.of());
        Deque<String> answers = new ArrayDeque<>(plan.choices());
        Progress<S> progress = scene.play(
                this.plan,
                dice,
                (now, question) -> Option.some(answers.isEmpty() ? question.fallback() : answers.remove()));
        List<String> spareAnswers = List.copyOf(answers);
        this.recorded = RecordedPlay.of(progress, dice.unused(), totals, spareAnswers);
        this.verdict = new Reading<>(
                Rulings.DEFAULTS,
                progress instanceof Progress.Awaiting<S> awaiting
                        ? ReplayUnderRulings.detached(awaiting, plan.withChoices(spareAnswers))
                        : progress);
    }

    /**
     * Judges these faces, given in the order rolled.
     *
     * @throws BadInputException if a step is malformed, or under the table's rulings a face is not on its die
     */
    public static <S extends Sheet<S>> Dispute<S> ofFaces(Scene<S> scene, Plan<S> plan, List<Integer> faces) {
        return new Dispute<>(scene, plan, ScriptedDice.faces(faces), false);
    }

    /**
     * Judges rolls of which only the totals are known, modifiers left out.
     *
     * @throws BadInputException if a step is malformed, or under the table's rulings a total does not fit its roll
     */
    public static <S extends Sheet<S>> Dispute<S> ofTotals(Scene<S> scene, Plan<S> plan, List<Integer> totals) {
        return new Dispute<>(scene, plan, ScriptedDice.totals(totals), true);
    }

    /** Returns the result under the table's own rulings. */
    public Reading<S> verdict() {
        return verdict;
    }

    /** Returns the faces, or totals, that the verdict had no use for. */
    public List<Integer> unused() {
        return recorded.spareNumbers();
    }

    /**
     * Returns the result with some rulings set otherwise. Each roll gets the faces that its roller threw in that step
     * for the same purpose on the same size of die, and then any that the verdict left unused.
     *
     * @throws BadInputException if a step is malformed under these rulings
     */
    public Reading<S> under(Rulings changes) {
        return tryUnder(changes).getOrElseThrow(error -> error.at("under the rulings " + changes));
    }

    /** Other rulings may need a parameter that the table's own did not, and the verdict must still be given. */
    Either<BadInputException, Reading<S>> tryUnder(Rulings changes) {
        if (changes.write().isEmpty()) {
            return Either.right(verdict);
        }
        Scene<S> changed = scene.withRulings(changes);
        try {
            return Either.right(new Reading<>(changes, ReplayUnderRulings.play(changed, plan, recorded)));
        } catch (BadInputException error) {
            return Either.left(error);
        }
    }

    /** Returns a few lines for a chat: the verdict, and then what each ruling that matters would change. */
    public List<Message> brief() {
        List<Message> lines = new ArrayList<>(List.of(VERDICT.with(verdict.summary())));
        points().forEach(point -> lines.addAll(point.alternatives()));
        if (lines.size() == 1) {
            lines.add((verdict.ending().isDefined() ? SETTLED : SETTLED_SO_FAR).with());
        }
        return List.copyOf(lines);
    }

    /** Returns the same lines with the answer to a claim, quoted in these words, straight after the verdict. */
    public List<Message> brief(String words, Condition<? super S> claim) {
        List<Message> lines = new ArrayList<>(brief());
        lines.add(1, check(claim).answer(words));
        return List.copyOf(lines);
    }

    /** Returns the rulings that change any outcome, any result or any sheet. */
    public List<RulingAtIssue<S>> points() {
        return points(List.of());
    }

    /** Returns the rulings that change one of these measures, or that call for other dice; with none, anything. */
    public List<RulingAtIssue<S>> points(List<? extends Measure<? super S, ?>> measures) {
        Object judged = comparable(verdict, measures);
        List<RulingAtIssue<S>> points = new ArrayList<>();
        for (Ruling<?> ruling : verdict.consulted()) {
            String inForce = Names.of(scene.rulings().get(ruling));
            Map<String, Reading<S>> readings = new LinkedHashMap<>();
            Map<String, String> unplayable = new LinkedHashMap<>();
            for (Object value : ruling.values()) {
                String name = Names.of(value);
                tryUnder(name.equals(inForce) ? Rulings.DEFAULTS : ruling.toNamed(name))
                        .peek(reading -> readings.put(name, reading))
                        .peekLeft(error -> unplayable.put(name, String.valueOf(error.getMessage())));
            }
            if (!unplayable.isEmpty()
                    || readings.values().stream()
                            .anyMatch(reading -> !comparable(reading, measures).equals(judged))) {
                points.add(ImmutableRulingAtIssue.<S>builder()
                        .ruling(ruling)
                        .inForce(inForce)
                        .readings(readings)
                        .unplayable(unplayable)
                        .build());
            }
        }
        return List.copyOf(points);
    }

    /** Finds the rulings under which a claim holds, trying up to 4,096 combinations of the consulted rulings. */
    public ClaimSupport<S> check(Condition<? super S> claim) {
        return ClaimSearch.check(this, claim);
    }

    /** Asks how far other rulings move the exact odds of these measures, allowing the budget for each set of them. */
    public OddsShifts<S> stakes(List<? extends Measure<? super S, ?>> measures, Budget budget) {
        return new OddsShifts<>(changes -> scene.withRulings(changes)
                .odds(plan)
                .withPolicy(recorded.habits())
                .withBudget(budget)
                .forecast(measures));
    }

    /** Returns what must be equal for two results to agree. */
    private Object comparable(Reading<S> reading, List<? extends Measure<? super S, ?>> measures) {
        if (reading.progress() instanceof Progress.Awaiting<S> awaiting) {
            // With no values to compare, results agree only while they tell the same story and await the same dice.
            return Tuple.of(
                    awaiting.request(),
                    reading.explain().facts().stream()
                            .filter(fact -> !(fact instanceof Fact.RulingRead))
                            .map(Dispute::gist)
                            .toList());
        }
        Ending<S> ending = reading.ending().get();
        if (!measures.isEmpty()) {
            return measures.stream().map(measure -> measure.read(ending)).toList();
        }
        Scene<S> after = reading.progress().scene();
        List<Object> all =
                new ArrayList<>(after.names().stream().map(after::sheet).toList());
        for (Result<S> result : reading.progress().results()) {
            all.add(result.outcome());
            after.rulebook().results().forEach(quantity -> all.add(result.get(quantity)));
        }
        return all;
    }

    /** A ruling on ties rewords what a check needed, which is no difference while the check comes out the same. */
    private static Object gist(Fact fact) {
        if (fact instanceof Fact.CheckJudged check) {
            return Tuple.of(check.who(), check.rule(), check.passed(), check.tier());
        }
        return fact instanceof Fact.ContestDecided contest
                ? Tuple.of(contest.who(), contest.opponent(), contest.held())
                : fact.message();
    }
}
