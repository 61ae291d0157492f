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
import io.github.psionics.rule.Usage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The actions, with their targets, that a creature might take in a fight. */
record FightActions<S extends Sheet<S>>(Lineup<S> lineup, SceneState<S> scene, int actor) {
    /** Returns its tactics' actions and then its own, each at everyone whom it suits. Some may not be allowed. */
    Set<Action<S>> all() {
        Set<Action<S>> all = new LinkedHashSet<>();
        for (BoundTactic<S> tactic : Objects.requireNonNullElse(lineup.tacticsOf(actor), List.<BoundTactic<S>>of())) {
            Usage.Recipient whom = tactic.aim == Tactic.Aim.WEAKEST_ALLY ? Usage.Recipient.ALLY : Usage.Recipient.FOE;
            all.addAll(tactic.aim == Tactic.Aim.SELF ? List.of(tactic.at(actor)) : aimed(tactic.action, whom));
        }
        String name = lineup.roster.nameAt(actor);
        for (Candidate<S> row : lineup.rules.candidates(name, scene.sheet(name))) {
            if (suitsAFight(row)) {
                all.addAll(aimed(row.action(), row.usage().recipient()));
            }
        }
        return all;
    }

    /** Leaves out what takes no turn or too long a one, and what cannot bear on who wins. */
    static boolean suitsAFight(Candidate<?> row) {

        Usage.Purpose purpose = row.usage().purpose();
        return row.action().type().timing().fitsInATurn()
                && purpose != Usage.Purpose.DOWNTIME
                && purpose != Usage.Purpose.SENSE
                && (purpose != Usage.Purpose.OTHER || row.usage().isApplied());
    }

    private List<Action<S>> aimed(Action<S> action, Usage.Recipient whom) {
        ActionType<S> type = lineup.rules.action(action.type().id());
        List<String> targets = Arrays.stream(lineup.fighters)
                .filter(place -> suits(place, whom))
                .mapToObj(lineup.roster::nameAt)
                .toList();
        List<Action<S>> aimed = new ArrayList<>();
        if (type.takes(Param.TARGETS)
                && type.usage().isApplied()
                && targets.size() > 1
                && whom != Usage.Recipient.ANYONE) {
            aimed.add(action.at(targets));
        }
        if (type.takesTarget() && action.targets().isEmpty()) {
            targets.forEach(target -> aimed.add(action.at(target)));
        } else {
            aimed.add(action);
        }
        return aimed;
    }

    private boolean suits(int place, Usage.Recipient whom) {
        boolean ally = lineup.sideOf[place] == lineup.sideOf[actor];
        boolean foe = !ally && !lineup.host.isDown(scene.sheet(lineup.roster.nameAt(place)));
        return switch (whom) {
            case FOE -> foe;
            case ALLY -> ally;
            case SELF -> place == actor;
            case ANYONE -> foe || ally;
        };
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
