package io.github.psionics.engine.fight;

import io.github.psionics.Sheet;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.fight.Tactic;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.vavr.control.Option;
import java.util.List;

/** Shows the scene to a tactic's conditions, in which two names stand for whoever acts and whoever is picked. */
final class ConditionReader<S extends Sheet<S>> implements Ending<S> {
    private final Ending<S> now;
    private final Lineup<S> lineup;
    private final String actor;
    private final String target;
    private boolean readTheRounds;
    private boolean readOneWhoLeft;

    ConditionReader(Ending<S> now, Lineup<S> lineup, String actor, String target) {
        this.now = now;
        this.lineup = lineup;
        this.actor = actor;
        this.target = target;
    }

    /** A condition on a creature that has left the fight never holds. */
    boolean allHold(List<Condition<? super S>> conditions) {
        for (Condition<? super S> condition : conditions) {
            if (!condition.holds(this) || readOneWhoLeft) {
                return false;
            }
        }
        return true;
    }

    boolean hasReadTheRounds() {
        return readTheRounds;
    }

    @Override
    public S sheet(String name) {
        if (name.equalsIgnoreCase(Tactic.ACTOR)) {
            return now.sheet(actor);
        } else if (name.equalsIgnoreCase(Tactic.TARGET)) {
            return now.sheet(target);
        } else if (lineup.names.hasLeft(name)) {
            readOneWhoLeft = true;
            return lineup.rules.blank();
        }
        return now.sheet(lineup.names.latest(name));
    }

    @Override
    public Option<FightProgress> fight() {
        readTheRounds = true;
        return now.fight();
    }
}
