package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Param;
import io.github.psionics.fight.Tactic;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The actions, with their targets, that a creature might take in a fight. */
final class FightActions {
    private FightActions() {}

    /** Returns its tactics' actions and then its own, each at everyone whom it suits. Some may not be allowed. */
    static <S extends Sheet<S>> Set<Action<S>> of(Lineup<S> lineup, SceneState<S> scene, int actor) {
        Set<Action<S>> all = new LinkedHashSet<>();
        List<BoundTactic<S>> tactics = lineup.tacticsOf(actor);
        for (BoundTactic<S> tactic : tactics == null ? List.<BoundTactic<S>>of() : tactics) {
            if (tactic.aim == Tactic.Aim.SELF) {
                all.add(tactic.at(actor));
            } else {
                addAimed(
                        all,
                        tactic.action,
                        tactic.aim == Tactic.Aim.WEAKEST_ALLY ? Usage.Recipient.ALLY : Usage.Recipient.FOE,
                        lineup,
                        scene,
                        actor);
            }
        }
        String name = lineup.roster.nameAt(actor);
        for (Candidate<S> row : lineup.rules.candidates(name, scene.sheet(name))) {
            if (suitsAFight(row)) {
                addAimed(all, row.action(), row.usage().recipient(), lineup, scene, actor);
            }
        }
        return all;
    }

    /** Leaves out what takes no turn or too long a one, and what cannot bear on who wins. */
    static boolean suitsAFight(Candidate<?> row) {
        Timing timing = row.action().type().timing();
        Usage.Purpose purpose = row.usage().purpose();
        return (timing == Timing.FREE || timing == Timing.STANDARD || timing == Timing.FULL_ROUND)
                && purpose != Usage.Purpose.DOWNTIME
                && purpose != Usage.Purpose.SENSE
                && (purpose != Usage.Purpose.OTHER || row.usage().isApplied());
    }

    private static <S extends Sheet<S>> void addAimed(
            Set<Action<S>> all,
            Action<S> action,
            Usage.Recipient whom,
            Lineup<S> lineup,
            SceneState<S> scene,
            int actor) {
        ActionType<S> type = lineup.rules.action(action.type().id());
        List<String> targets = new ArrayList<>();
        for (int place : lineup.fighters) {
            String name = lineup.roster.nameAt(place);
            boolean ally = lineup.sideOf[place] == lineup.sideOf[actor];
            boolean foe = !ally && !lineup.host.isDown(scene.sheet(name));
            boolean suits = switch (whom) {
                case FOE -> foe;
                case ALLY -> ally;
                case SELF -> place == actor;
                case ANYONE -> foe || ally;
            };
            if (suits) {
                targets.add(name);
            }
        }
        if (type.takes(Param.TARGETS) && targets.size() > 1 && whom != Usage.Recipient.ANYONE) {
            all.add(action.at(targets));
        }
        if ((type.takes(Param.TARGET) || type.takes(Param.TARGETS))
                && action.targets().isEmpty()) {
            targets.forEach(target -> all.add(action.at(target)));
        } else {
            all.add(action);
        }
    }

    /** A rule refuses before it rolls, so any dice will do. One that needs more parameters cannot be taken as it is. */
    static <S extends Sheet<S>> boolean isAllowed(Scene<S> scene, Action<S> action) {
        try {
            return scene.roll(action, SeededDice.of(0)).outcome() != Outcome.REFUSED;
        } catch (BadInputException incomplete) {
            return false;
        }
    }

    /** Returns the name of an action among a player's options, such as {@code lightning burn=true at guard}. */
    static <S extends Sheet<S>> String label(Action<S> action, Rulebook<S> rules) {
        StringBuilder label = new StringBuilder(action.type().id());
        ActionData.write(action, rules).forEach((key, value) -> {
            if (!List.of("do", "actor", Param.TARGET.id(), Param.TARGETS.id()).contains(key)) {
                label.append(' ').append(key).append('=').append(value);
            }
        });
        return action.targets().isEmpty() ? label.toString() : label + " at " + String.join(" and ", action.targets());
    }
}
