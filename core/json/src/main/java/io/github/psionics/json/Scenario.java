package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.Systems;
import io.github.psionics.dispute.Dispute;
import io.github.psionics.field.Typed;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.NamedCondition;
import io.github.psionics.odds.NamedMeasure;
import io.github.psionics.odds.Sample;
import io.vavr.control.Option;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A game and a question about it, read and checked. It is immutable. To write one, see {@link SavedGame}.
 *
 * <pre>{@code Json.compact(Scenario.read(json, Systems.discover()).answer().toData())}</pre>
 *
 * @param <S> the system's sheet
 */
public final class Scenario<S extends Sheet<S>> {
    // A dispute works out odds once for each reading, so each gets a share of the budget.
    private static final int SHARES_OF_A_DISPUTE = 8;
    private static final int BRIEF_STEPS = 16;

    private final @Nullable Object id;
    private final SavedGame<S> game;
    private final Question<S> question;

    private Scenario(Members members, Rulebook<S> rules) {
        this.id = members.raw(Key.ID);
        this.game = SavedGame.read(members, rules);
        this.question = Question.read(members, game);
    }

    /**
     * Reads a scenario of any of these systems.
     *
     * @throws BadInputException naming the place and the cause, if anything in it is wrong
     */
    public static Scenario<?> read(String json, Systems systems) {
        return fromData(Json.read(json), systems);
    }

    /** Reads a scenario of a system that the caller knows, so that its sheets have their type. */
    public static <S extends Sheet<S>> Scenario<S> read(String json, PsionicSystem<S> system) {
        return fromData(Json.read(json), system);
    }

    /** Reads a scenario from plain data, in which any value may be {@link Typed}. */
    public static Scenario<?> fromData(@Nullable Object data, Systems systems) {
        Members members = SavedGame.members(data);
        return new Scenario<>(members, SavedGame.rules(members, systems));
    }

    /** Reads a scenario of a system that the caller knows from plain data. */
    public static <S extends Sheet<S>> Scenario<S> fromData(@Nullable Object data, PsionicSystem<S> system) {
        Members members = SavedGame.members(data);
        return new Scenario<>(members, SavedGame.rules(members, system));
    }

    /** Returns its {@code id} as plain data, if it has one. */
    public Option<Object> id() {
        return Option.of(id);
    }

    /** Returns what it asks for. */
    public Ask ask() {
        return question.ask();
    }

    /** Returns the game that it starts from. */
    public SavedGame<S> game() {
        return game;
    }

    /** Returns the scene that it starts from. */
    public Scene<S> scene() {
        return game.scene();
    }

    /** Returns its own steps, without any that are paused. Each is an {@link Action}. */
    public Plan<S> plan() {
        return question.plan();
    }

    /** Returns what {@code of} names or, without it, the outcome and the last step's results. */
    public List<NamedMeasure<S>> measures() {
        Plan<S> plan = question.script().whole();
        List<Step<S>> steps = plan.steps();
        int firstToEnd = plan.until().isEmpty() ? Math.max(0, steps.size() - 1) : 0;
        return question.measuresAfter(steps.subList(firstToEnd, steps.size()), scene());
    }

    /** Answers it with the standard effort. */
    public Answer<S> answer() {
        return answer(Effort.standard());
    }

    /**
     * Answers it. Where it needs a seed and has none, each call picks a new one.
     *
     * @throws BadInputException if dice or choices do not fit or are left over, or the work is past a limit
     */
    public Answer<S> answer(Effort effort) {
        return switch (ask()) {
            case ROLL, REPLAY -> new Sitting<>(this, question).answer();
            case ODDS -> odds(effort.budget());
            case SIMULATE -> simulated(effort);
            case DISPUTE -> disputed(effort.budget());
            case OPTIONS ->
                new Answer.Options<>(this, question.actor(), scene().options(question.actor(), question.targets()));
        };
    }

    /** Tells whether it is a roll or a replay of a few steps. */
    boolean isBrief() {
        return (ask() == Ask.ROLL || ask() == Ask.REPLAY)
                && game.paused().isEmpty()
                && question.script().whole().mostSteps() <= BRIEF_STEPS;
    }

    /** Picks a seed that every JSON reader holds exactly. */
    static long anySeed() {
        return ThreadLocalRandom.current().nextLong(1L << 53);
    }

    private Answer<S> odds(Budget budget) {
        List<NamedMeasure<S>> measures = measures();
        return new Answer.Odds<>(
                this, measures, scene().odds(plan()).withBudget(budget).forecast(measures));
    }

    private Answer<S> simulated(Effort effort) {
        List<NamedMeasure<S>> measures = measures();
        long seed = question.seed().getOrElse(Scenario::anySeed);
        List<Sample<Object>> samples = scene().simulate(plan(), question.trials(), seed)
                .withThreads(effort.threads())
                .withProgress(effort.budget().progress())
                .ofEach(measures);
        return new Answer.Simulated<>(this, measures, samples, question.trials(), seed);
    }

    private Answer<S> disputed(Budget budget) {
        Fallen dice = question.given().dice();
        Dispute<S> dispute = dice.totals()
                ? Dispute.ofTotals(scene(), plan(), dice.numbers())
                : Dispute.ofFaces(scene(), plan(), dice.numbers());
        List<NamedMeasure<S>> measures = measures();
        List<NamedCondition<S>> claim = question.claim();
        Budget share = new Budget(Math.max(1, budget.work() / SHARES_OF_A_DISPUTE), budget.progress());
        return new Answer.Disputed<>(
                this,
                measures,
                dispute,
                dispute.points(question.of()),
                dispute.stakes(measures, share),
                claim,
                Option.when(
                        !claim.isEmpty(),
                        () -> dispute.check(ending -> claim.stream().allMatch(part -> part.holds(ending)))));
    }
}
