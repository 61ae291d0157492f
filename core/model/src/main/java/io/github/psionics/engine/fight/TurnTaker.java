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
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds and takes a creature's next action in its turn: its player's choice, its tactics or its best attack. */
final class TurnTaker<S extends Sheet<S>> {
    /** For {@link #entry}: the turn's action has been taken. */
    static final int TURN_USED = Limits.ITEMS;

    private static final int NO_ONE = -1;
    private static final Clause WHICH_FOE = FightRule.CITED.host("fight.foe", "the choice of a foe");
    private static final Choice WHAT = Choice.of("action", FightRule.CITED.host("fight.action", "What does {0} do?"));
    private static final String BY_TACTICS = "tactics";
    private static final String PASS = "pass";

    /** How many entries of the open turn's tactics have been tried. */
    int entry;

    private final Lineup<S> lineup;
    private final FightTable<S> table;
    private final Fighters<S> fighters;
    private final Stalemate stalemate;

    // Whose action is being resolved, and whether it is aimed at a foe or a foe has answered it.
    private int acting = NO_ONE;
    private boolean hostile;

    TurnTaker(Lineup<S> lineup, FightTable<S> table, Fighters<S> fighters, Stalemate stalemate) {
        this.lineup = lineup;
        this.table = table;
        this.fighters = fighters;
        this.stalemate = stalemate;
    }

    /** Returns null if the creature has nothing more to do. */
    @Nullable
    Verdict act(int actor) {
        if (entry >= TURN_USED) {
            return null;
        }
        if (lineup.isPlayed(actor) && table.mayAsk()) {
            Map<String, Action<S>> options = optionsOf(actor);
            String chosen = askItsPlayer(actor, options.keySet());
            Action<S> action = options.get(chosen);
            if (action != null) {
                return takeChosen(actor, action);
            } else if (chosen.equals(PASS)) {
                stalemate.chanceWentBy();
                return null;
            }
        }
        List<BoundTactic<S>> tactics = lineup.tacticsOf(actor);
        return tactics == null ? attack(actor) : follow(tactics, actor);
    }

    private Map<String, Action<S>> optionsOf(int actor) {
        Map<String, Action<S>> options = new LinkedHashMap<>();
        SceneState<S> scene = table.scene();
        for (Action<S> action : new FightActions<>(lineup, scene, actor).all()) {
            if (FightActions.isAllowed(scene, action)) {
                options.putIfAbsent(FightActions.label(action, lineup.rules), action);
            }
        }
        return options;
    }

    private String askItsPlayer(int actor, Set<String> options) {
        List<String> names = new ArrayList<>(List.of(BY_TACTICS));
        if (!options.isEmpty()) {
            names.addAll(options);
            names.add(PASS);
        }
        return table.at(actor).choose(WHAT, names);
    }

    private @Nullable Verdict follow(List<BoundTactic<S>> tactics, int actor) {
        while (entry < tactics.size()) {
            BoundTactic<S> tactic = tactics.get(entry++);
            int target = pick(tactic.aim, actor);
            boolean ownFault = false;
            if (tactic.conditions.isEmpty() || holds(tactic, target)) {
                hostile = fighters.isFoe(target, actor);
                Action<S> action =
                        tactic.aim == Tactic.Aim.FOES ? tactic.atAll(fighters.foes(actor)) : tactic.at(target);
                Verdict verdict = perform(action, actor, tactic.hasOneTarget ? target : NO_ONE, tactic.free);
                if (!(verdict instanceof Refusal refusal)) {
                    return verdict;
                }
                ownFault = refusal.who().equals(tactic.action.actor());
            }
            if (tactic.aim == Tactic.Aim.RANDOM_FOE && fighters.foeCount(actor) > 1 && !ownFault) {
                stalemate.chanceWentBy();
            }
        }
        return null;
    }

    private boolean holds(BoundTactic<S> tactic, int target) {
        ConditionReader<S> reader =
                new ConditionReader<>(table, lineup, tactic.action.actor(), tactic.targetName(target));
        boolean holds = reader.allHold(tactic.conditions);
        if (reader.hasReadTheRounds()) {
            // Such a condition may hold in a later round, though nothing else has changed.
            stalemate.chanceWentBy();
        }
        return holds;
    }

    private @Nullable Verdict attack(int actor) {
        int target = fighters.weakest(true, actor);
        for (IntFunction<BoundTactic<S>> attack : lineup.bestAttack.ranked(table, actor, target)) {
            BoundTactic<S> tactic = attack.apply(actor);
            hostile = true;
            Verdict verdict = perform(tactic.at(target), actor, tactic.hasOneTarget ? target : NO_ONE, false);
            if (!(verdict instanceof Refusal)) {
                return verdict;
            }
        }
        return null;
    }

    /** Takes an action that a player or an adviser has picked. */
    Verdict takeChosen(int actor, Action<S> action) {
        Action<S> bound = table.rulebook().bind(action);
        hostile = action.targets().stream().anyMatch(name -> fighters.isFoe(lineup.roster.placeOf(name), actor));
        return perform(bound, actor, NO_ONE, bound.type().timing() == Timing.FREE);
    }

    private Verdict perform(Action<S> action, int actor, int target, boolean free) {
        acting = actor;
        Verdict verdict = table.perform(action, actor, target);
        if (!(verdict instanceof Refusal)) {
            applyIfOnlyReported(action);
            entry = free ? entry : TURN_USED;
        }
        acting = NO_ONE;
        return verdict;
    }

    /** Some rules leave their damage or healing to the host, and in a fight the library is the host. */
    private void applyIfOnlyReported(Action<S> action) {
        if (action.type().usage().isApplied() || action.targets().isEmpty()) {
            return;
        }
        String name = action.targets().get(0);
        int damage = Limits.saturate(table.get(Quantity.DAMAGE));
        int healed = Limits.saturate(table.get(Quantity.HEALED));
        if (damage > 0) {
            HostSteps.harm(table.creature(name), damage, table.rulebook().bind(Host.harm(name, damage)));
        }
        if (healed > 0) {
            HostSteps.mend(table.creature(name), table.rulebook().bind(Host.mend(name, healed)));
        }
    }

    private int pick(Tactic.Aim aim, int actor) {
        return switch (aim) {
            case SELF -> actor;
            case FIRST_FOE, FOES -> fighters.foe(0, actor);
            case RANDOM_FOE -> {
                int foes = fighters.foeCount(actor);
                yield fighters.foe(foes == 1 ? 0 : table.at(actor).roll(Dice.die(foes), WHICH_FOE) - 1, actor);
            }
            case WEAKEST_FOE -> fighters.weakest(true, actor);
            case WEAKEST_ALLY -> fighters.weakest(false, actor);
        };
    }

    /** Tells whether a creature takes a reaction to the present action: a foe's, or its own that a foe has answered. */
    boolean isAnsweredBy(int place, String reaction) {
        if (acting == NO_ONE || !lineup.takes(place, reaction)) {
            return false;
        }
        boolean foe = lineup.sideOf[place] != lineup.sideOf[acting];
        hostile |= foe;
        return foe || (place == acting && hostile);
    }
}
