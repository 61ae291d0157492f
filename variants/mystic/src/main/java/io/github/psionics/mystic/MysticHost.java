package io.github.psionics.mystic;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Verdict;

/** What the host's steps do to a mystic sheet. It tracks no health, so a wound only breaks rest. */
final class MysticHost implements HostRules<MysticSheet> {
    private static final int POINTS_ASSUMED = 10;

    @Override
    public Verdict harm(Creature<MysticSheet> target, int amount, Action<MysticSheet> step) {
        if (amount > 0) {
            Locks.breakRest(target);
        }
        return HostRules.super.harm(target, amount, step);
    }

    @Override
    public void timePasses(Creature<MysticSheet> creature, long seconds, boolean resting) {
        if (resting) {
            Concentration.letGo(creature);
            Locks.rest(creature, seconds);
        } else {
            Locks.breakRest(creature);
        }
        Locks.forgetOldFailures(creature, seconds);
    }

    @Override
    public void eventHappens(Creature<MysticSheet> creature, String event) {
        if (creature.table().inCombat()) {
            Locks.breakRest(creature);
        } else if (event.equals(Duration.UntilEvent.SCENE_ENDS.event())) {
            Concentration.letGo(creature);
        }
    }

    @Override
    public void sheetChanged(Creature<MysticSheet> creature, MysticSheet before) {
        Concentration.dropLost(creature);
    }

    @Override
    public MysticSheet ableTo(MysticSheet sheet, Action<MysticSheet> action) {
        ActionType<MysticSheet> type = action.type();
        if (type.equals(Use.ACTION) && action.has(Use.ABILITY)) {
            Ability ability = Ability.of(action.get(Use.ABILITY), Save.NONE, Span.INSTANT);
            return sheet.isInnate(ability) ? sheet : skilled(sheet).knowing(ability);
        }
        if (type.equals(Trigger.ACTION)) {
            return skilled(sheet);
        }
        if (type.takes(Training.COST) && sheet.traits().skillPoints() == 0) {
            int points = Math.max(POINTS_ASSUMED, action.find(Training.COST).getOrElse(0));
            return sheet.withTraits(sheet.traits().withSkillPoints(points));
        }
        return sheet;
    }

    private static MysticSheet skilled(MysticSheet sheet) {
        return sheet.traits().ranks() > 0
                ? sheet
                : sheet.withTraits(sheet.traits().withRanks(1)).knowing(Abilities.TELEPATHY);
    }
}
