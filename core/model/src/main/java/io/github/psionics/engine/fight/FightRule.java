package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The rule of one step of a fight, which finds or sets up the fight on its table and plays on. */
public final class FightRule<S extends Sheet<S>> implements Rule<S> {
    static final Citation CITED = Source.LIBRARY.heading("Fights");

    private static final Clause OVER =
            CITED.host("fight.over", "The fight is over. End the combat before stepping through another.");

    private final Fight<S> fight;

    /** An action that is taken now, out of its tactics, to see what comes of it. */
    private final @Nullable Action<S> tried;

    // A lineup never changes, so threads that race here only do the work twice.
    private @Nullable Lineup<S> lineup;

    public FightRule(Fight<S> fight) {
        this(fight, null, null);
    }

    private FightRule(Fight<S> fight, @Nullable Action<S> tried, @Nullable Lineup<S> lineup) {
        this.fight = fight;
        this.tried = tried;
        this.lineup = lineup;
    }

    /** Returns the step in which an action's actor has its turn now, and takes that action. */
    Action<S> trying(Action<S> action) {
        return new FightRule<>(fight, action, lineup).step();
    }

    public Action<S> step() {
        return Action.of(ActionType.<S>builder("fight", CITED, "The fight goes on to the next thing that happens.")
                .needsActor(false)
                .whileDown(true)
                .timing(Timing.NONE)
                .rule(this)
                .build());
    }

    public static <S extends Sheet<S>> Option<FightRule<S>> in(Plan<S> plan) {
        return plan.steps().size() == 1
                        && plan.steps().get(0) instanceof Action<S> step
                        && step.type().rule() instanceof FightRule<S> rule
                ? Option.some(rule)
                : Option.none();
    }

    public Fight<S> fight() {
        return fight;
    }

    public Lineup<S> lineupIn(SceneState<S> scene) {
        Lineup<S> known = lineup;
        if (known == null || !known.fits(scene)) {
            known = BadInputException.within("fight", () -> new Lineup<>(fight, scene));
            lineup = known;
        }
        return known;
    }

    @Override
    public Verdict resolve(Table<S> plain, Action<S> step) {
        FightTable<S> table = (FightTable<S>) plain;
        FightCursor<S> cursor = table.cursor();
        if (cursor == null) {
            cursor = new FightCursor<>(lineupIn(table.base()), table);
            table.setCursor(cursor);
            Option<FightProgress> progress = table.base().fight();
            if (progress.isEmpty()) {
                cursor.begin();
                return Outcome.SUCCESS;
            }
            if (cursor.resume(progress.get())) {
                return Outcome.SUCCESS;
            }
        }
        if (cursor.isOver()) {
            return new Refusal("", OVER, OVER.with());
        }
        return tried == null ? cursor.playOn() : cursor.tryNow(tried);
    }

    /** Returns the scene that a plan starts from. A fight that is over is no part of the next one. */
    public static <S extends Sheet<S>> SceneState<S> startOf(Plan<S> plan, Scene<S> given) {
        SceneState<S> scene = (SceneState<S>) given;
        return Fight.isPlayedOutBy(plan) && scene.fight().exists(FightProgress::isOver)
                ? scene.withFight(Option.none())
                : scene;
    }
}
