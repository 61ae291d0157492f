package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.Tactic;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds and takes a creature's next action in its turn: its player's choice, its tactics or its best attack. */
final class TurnTaker {
    private static final Clause WHICH_FOE = FightRule.CITED.host("fight.foe", "the choice of a foe");
    private static final Choice WHAT = Choice.of("action", FightRule.CITED.host("fight.action", "What does {0} do?"));
    private static final String BY_TACTICS = "tactics";
    private static final String PASS = "pass";

    private TurnTaker() {}

    /** Returns null if the creature has nothing more to do. */
    static <S extends Sheet<S>> @Nullable Verdict act(FightTable<S> table, FightCursor<S> cursor, int actor) {
        if (cursor.lineup.isPlayed(actor) && table.mayAsk()) {
            Map<String, Action<S>> options = new LinkedHashMap<>();
            SceneState<S> scene = table.scene();
            for (Action<S> action : FightActions.of(cursor.lineup, scene, actor)) {
                if (FightActions.isAllowed(scene, action)) {
                    options.putIfAbsent(FightActions.label(action, cursor.lineup.rules), action);
                }
            }
            List<String> names = new ArrayList<>(List.of(BY_TACTICS));
            if (!options.isEmpty()) {
                names.addAll(options.keySet());
                names.add(PASS);
            }
            String chosen = table.at(actor).choose(WHAT, names);
            if (!chosen.equals(BY_TACTICS)) {
                Action<S> action = options.get(chosen);
                cursor.heldBack = action == null;
                return action == null ? null : takeChosen(table, cursor, actor, action);
            }
        }
        List<BoundTactic<S>> tactics = cursor.lineup.tacticsOf(actor);
        return tactics == null ? attack(table, cursor, actor) : follow(tactics, table, cursor, actor);
    }

    private static <S extends Sheet<S>> @Nullable Verdict follow(
            List<BoundTactic<S>> tactics, FightTable<S> table, FightCursor<S> cursor, int actor) {
        while (cursor.entry < tactics.size()) {
            BoundTactic<S> tactic = tactics.get(cursor.entry++);
            int target = pick(tactic.aim, table, cursor, actor);
            boolean ownFault = false;
            if (tactic.holds(table, cursor, target)) {
                Action<S> action = tactic.aim == Tactic.Aim.FOES ? tactic.atAll(cursor.foes(actor)) : tactic.at(target);
                Verdict verdict = take(
                        table,
                        cursor,
                        actor,
                        action,
                        tactic.hasOneTarget ? target : FightCursor.NO_ONE,
                        cursor.isFoe(target, actor),
                        tactic.free);
                if (!(verdict instanceof Refusal refusal)) {
                    return verdict;
                }
                ownFault = refusal.who().equals(action.actor());
            }
            cursor.heldBack |= tactic.aim == Tactic.Aim.RANDOM_FOE && cursor.foeCount(actor) > 1 && !ownFault;
        }
        return null;
    }

    private static <S extends Sheet<S>> @Nullable Verdict attack(
            FightTable<S> table, FightCursor<S> cursor, int actor) {
        int target = pick(Tactic.Aim.WEAKEST_FOE, table, cursor, actor);
        for (BestAttack.Attack<S> attack : cursor.lineup.bestAttack.ranked(table, actor, target)) {
            BoundTactic<S> tactic = attack.by(actor, cursor.lineup);
            Verdict verdict = take(
                    table,
                    cursor,
                    actor,
                    tactic.at(target),
                    tactic.hasOneTarget ? target : FightCursor.NO_ONE,
                    true,
                    false);
            if (!(verdict instanceof Refusal)) {
                return verdict;
            }
        }
        return null;
    }

    /** Takes an action that a player or an adviser has picked. */
    static <S extends Sheet<S>> Verdict takeChosen(
            FightTable<S> table, FightCursor<S> cursor, int actor, Action<S> action) {
        Action<S> bound = table.rulebook().bind(action);
        boolean hostile =
                action.targets().stream().anyMatch(name -> cursor.isFoe(cursor.lineup.roster.placeOf(name), actor));
        return take(
                table,
                cursor,
                actor,
                bound,
                FightCursor.NO_ONE,
                hostile,
                bound.type().timing() == Timing.FREE);
    }

    private static <S extends Sheet<S>> Verdict take(
            FightTable<S> table,
            FightCursor<S> cursor,
            int actor,
            Action<S> action,
            int target,
            boolean hostile,
            boolean free) {
        cursor.actor = actor;
        cursor.hostile = hostile;
        Verdict verdict = table.perform(action, actor, target);
        if (!(verdict instanceof Refusal)) {
            dealIfOnlyReported(table, action);
            cursor.entry = free ? cursor.entry : FightCursor.TURN_USED;
            cursor.eventful = true;
            cursor.heldBack = false;
            cursor.absorb(table.changes());
            cursor.settle();
        }
        cursor.actor = FightCursor.NO_ONE;
        return verdict;
    }

    /** Some rules leave their damage to the host, and in a fight the library is the host. */
    private static <S extends Sheet<S>> void dealIfOnlyReported(FightTable<S> table, Action<S> action) {
        if (!action.type().usage().isApplied() && action.targets().size() == 1 && table.get(Quantity.DAMAGE) > 0) {
            String target = action.targets().get(0);
            int damage = Limits.saturate(table.get(Quantity.DAMAGE));
            HostSteps.harm(table.creature(target), damage, table.rulebook().bind(Host.harm(target, damage)));
        }
    }

    private static <S extends Sheet<S>> int pick(
            Tactic.Aim aim, FightTable<S> table, FightCursor<S> cursor, int actor) {
        return switch (aim) {
            case SELF -> actor;
            case FIRST_FOE, FOES -> cursor.foe(0, actor);
            case RANDOM_FOE -> {
                int foes = cursor.foeCount(actor);
                yield cursor.foe(foes == 1 ? 0 : table.at(actor).roll(Dice.die(foes), WHICH_FOE) - 1, actor);
            }
            case WEAKEST_FOE -> cursor.weakest(true, actor);
            case WEAKEST_ALLY -> cursor.weakest(false, actor);
        };
    }
}
