package io.github.psionics;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.table.PlanPlayer;
import io.github.psionics.engine.table.Prospects;
import io.github.psionics.engine.table.SeededTable;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Estimation;
import io.github.psionics.odds.Odds;
import io.github.psionics.odds.Simulation;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Prospect;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Some creatures under one system's rules. A scene is an immutable value, safe to share between threads: resolving an
 * action gives a new one, so to preview or undo an action, keep the old one. Names match in any letter case.
 *
 * <pre>{@code
 * var scene = Saga.standard().scene().with("kira", kira).with("guard", guard);
 * var zap = Lightning.by("kira").at("guard");
 * scene.roll(zap, SeededDice.of(7)).explain();
 * scene.replay(zap, 4, 5, 3, 6, 6, 2, 1).scene();
 * scene.odds(zap).of(Quantity.DAMAGE).atLeast(10);
 * }</pre>
 */
public sealed interface Scene<S extends Sheet<S>> permits SceneState {
    Rulebook<S> rulebook();

    /** Returns the rulings that are set. */
    Rulings rulings();

    /** Returns the creatures' names, in the order they joined. */
    List<String> names();

    /**
     * Returns a creature's sheet.
     *
     * @throws BadInputException if there is no such creature
     */
    S sheet(String name);

    /** Returns how far a fight has got, if one has begun. */
    Option<FightProgress> fight();

    boolean has(String name);

    boolean inCombat();

    /** Returns whose turn is open: from {@code start-turn} until that turn, the round or the combat ends. */
    Option<String> turn();

    /**
     * Returns this scene with a creature added, or its sheet replaced.
     *
     * @throws BadInputException if a field is out of range or the scene is full
     */
    Scene<S> with(String name, S sheet);

    /** Returns this scene with these creatures added or replaced, in the map's order. */
    Scene<S> with(Map<String, S> creatures);

    /** Returns this scene with some rulings set. */
    Scene<S> withRulings(Rulings... changes);

    /** Returns this scene in or out of combat, without the effects of the host's steps; for restoring a saved game. */
    Scene<S> withCombat(boolean inCombat);

    /** Returns this scene with a creature's turn open, without what {@code start-turn} sets off; for restoring a saved game. */
    Scene<S> withTurn(String name);

    /** Returns this scene with a fight at some point, or with none; for restoring a saved game or starting afresh. */
    Scene<S> withFight(Option<FightProgress> progress);

    /**
     * Resolves an action, taking the default for every choice. Any generator but {@link SeededDice} is asked for one
     * number, which seeds the action's dice.
     *
     * @throws BadInputException if the action is malformed or names a creature that is absent
     */
    default Result<S> roll(Step<S> step, RandomGenerator dice) {
        return roll(step, dice, Policy.defaults());
    }

    /** Resolves an action, with a policy answering the players' choices. Where it gives no answer, the default holds. */
    default Result<S> roll(Step<S> step, RandomGenerator dice, Policy<S> policy) {
        return SeededTable.roll((SceneState<S>) this, step, dice, policy);
    }

    /**
     * Resolves an action with the dice that fell, in the order rolled.
     *
     * @throws BadInputException if a face is not on its die, or there are too few or too many
     */
    default Result<S> replay(Step<S> step, int... faces) {
        ScriptedDice dice = ScriptedDice.faces(faces);
        Progress<S> progress = play(Plan.of(step), dice, Policy.defaults());
        if (progress instanceof Progress.Awaiting<S> awaiting) {
            throw new BadInputException("too few dice: " + awaiting.request().prompt());
        }
        dice.requireAllUsed();
        return progress.results().get(0);
    }

    /** Starts an action that pauses at each choice. */
    default Progress<S> begin(Step<S> step, RandomGenerator dice) {
        return begin(step, DiceSource.random(dice));
    }

    /** Starts an action that pauses at each choice, and wherever the source has no dice to give. */
    default Progress<S> begin(Step<S> step, DiceSource dice) {
        return play(Plan.of(step), dice, Policy.pausing());
    }

    /**
     * Plays a plan until it is over, or until the source or the policy has no answer.
     *
     * @throws BadInputException if a step is malformed, a choice of the plan's is left over, or play is too long
     */
    default Progress<S> play(Plan<S> plan, DiceSource dice, Policy<S> policy) {
        return PlanPlayer.start(FightRule.startOf(plan, this), plan, dice, policy);
    }

    /**
     * Goes on with paused play. This must be the scene that it paused in.
     *
     * @throws BadInputException if the rules now ask for other dice or choices than those recorded
     */
    default Progress<S> resume(Paused<S> paused, DiceSource dice, Policy<S> policy) {
        return PlanPlayer.resume((SceneState<S>) this, paused, dice, policy);
    }

    /** Returns this scene as a measure or a condition reads it before any step is played. */
    default Ending<S> asEnding() {
        return new Ending<>() {
            @Override
            public S sheet(String name) {
                return Scene.this.sheet(name);
            }

            @Override
            public Option<FightProgress> fight() {
                return Scene.this.fight();
            }
        };
    }

    /** Asks for the exact odds of one action. */
    default Odds<S> odds(Step<S> step) {
        return odds(Plan.of(step));
    }

    /** Asks for the exact odds of a plan. */
    default Odds<S> odds(Plan<S> plan) {
        return Odds.of(FightRule.startOf(plan, this), plan);
    }

    /** Asks for the results of {@code trials} plays of a plan. */
    default Simulation<S> simulate(Plan<S> plan, long trials, long seed) {
        return Simulation.of(FightRule.startOf(plan, this), plan, trials, seed);
    }

    /** Asks for the odds of a plan: exact if they come quickly, and otherwise sampled. */
    default Estimation<S> estimate(Plan<S> plan) {
        return Estimation.of(FightRule.startOf(plan, this), plan);
    }

    /** Says whether an action is allowed, what it costs and its chance. It may lack parameters. */
    default Prospect<S> prospect(Action<S> action) {
        return Prospects.of((SceneState<S>) this, action);
    }

    /** Returns a creature's menu, with nothing aimed at a foe. */
    default List<Prospect<S>> options(String actor) {
        return options(actor, List.of());
    }

    /** Returns a creature's menu against these foes, with what is meant for an ally aimed at the creature itself. */
    default List<Prospect<S>> options(String actor, List<String> foes) {
        return options(actor, foes, List.of());
    }

    /**
     * Returns a creature's menu: a row for each action, spell or ability, with its cost, chance and expected results or
     * why it is not allowed. Downtime is left out during a combat. A row is aimed at the foes, or at the first if it takes
     * one target. One that is meant for an ally is aimed at the first that the rules allow, or else at the actor.
     */
    default List<Prospect<S>> options(String actor, List<String> foes, List<String> allies) {
        return Prospects.menu((SceneState<S>) this, actor, foes, allies);
    }
}
