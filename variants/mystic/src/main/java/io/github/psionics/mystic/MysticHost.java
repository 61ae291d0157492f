package io.github.psionics.mystic;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.mystic.mechanic.Concentration;
import io.github.psionics.mystic.mechanic.Lockouts;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;

/** What the host's steps do to a mystic sheet. It tracks no health, and no one is ever down. */
final class MysticHost implements HostRules<MysticSheet> {
    private static final int POINTS_ASSUMED = 10;

    @Override
    public void timePasses(Creature<MysticSheet> creature, long seconds, boolean resting) {
        if (resting) {
            Concentration.letGo(creature);
        }
        Lockouts.forgetOldFailures(creature, seconds);
    }

    @Override
    public void eventHappens(Creature<MysticSheet> creature, String event) {
        if (event.equals(Duration.UntilEvent.SCENE_ENDS.event())) {
            Concentration.letGo(creature);
        }
    }

    @Override
    public void sheetChanged(Creature<MysticSheet> creature, MysticSheet before) {
        MysticSheet sheet = creature.sheet();
        creature.lose(effect -> effect.is(MysticEffects.CONCENTRATING) && !sheet.canUse(effect.subject()));
    }

    @Override
    public MysticSheet ableTo(MysticSheet sheet, Action<MysticSheet> action) {
        if (action.type().id().equals(Use.ACTION.id()) && action.has(Use.ABILITY)) {
            Ability ability = Ability.of(action.get(Use.ABILITY), Save.NONE, Span.INSTANT);
            return sheet.isInnate(ability)
                    ? sheet
                    : AbilityTable.withFirstRank(sheet).knowing(ability);
        }
        if (action.type().takes(Training.COST) && sheet.traits().skillPoints() == 0) {
            return MysticFields.SKILL_POINTS.set(
                    sheet, Math.max(POINTS_ASSUMED, action.find(Training.COST).getOrElse(0)));
        }
        return HostRules.super.ableTo(sheet, action);
    }
}
