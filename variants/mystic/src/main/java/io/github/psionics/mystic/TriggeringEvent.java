package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.field.Param;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;

/** An event that may wake a new ability, such as a brush with psionics or strong magic. The GM says what counts. */
public final class TriggeringEvent {
    public static final Param<Integer> CHANCE =
            Param.number("chance", "The GM's percentage that the event wakes an ability.", 5, 80);

    private static final Clause ROLL = SKILL.text("trigger.roll", "the percentile roll for a new ability");
    private static final Clause UNSKILLED =
            SKILL.text("trigger.unskilled", "{0} has no rank in psionics, so no event can wake an ability.");
    private static final Clause NOTHING_NEW = SKILL.reading(
            "trigger.nothing-new",
            "{0} already has every ability of the table, and gains nothing.",
            "Rolling again could never end.");

    static final ActionType<MysticSheet> ACTION = ActionType.<MysticSheet>builder(
                    "trigger",
                    SKILL,
                    "A holder of the skill rolls d100. At or under the chance, a roll on the table gives a new ability that is ready at once; one already held is rolled again.")
            .addOptional(CHANCE)
            .addRulings(MysticRulings.TRIGGER)
            .addReadings(SKILL.reading(
                    "reading.duplicates",
                    "An innate ability counts as one already held. With the whole table held, an event gives nothing.",
                    "A second copy would add nothing, and rolling again could never end."))
            .addRequirements(
                    Requirement.of(sheet -> sheet.traits().ranks() > 0, AbilityTable::withFirstRank, UNSKILLED))
            .secret(true)
            .timing(Timing.NONE)
            .rule(TriggeringEvent::resolve)
            .build();

    private TriggeringEvent() {}

    /** Returns an event with the GM's percentage, from 5 to 80. */
    public static Action<MysticSheet> by(String psion, int chance) {
        return by(psion).with(CHANCE, chance);
    }

    /** Returns an event with no percentage, for tables where triggers are automatic. */
    public static Action<MysticSheet> by(String psion) {
        return ACTION.by(psion);
    }

    private static Verdict resolve(Table<MysticSheet> table, Action<MysticSheet> action) {
        Creature<MysticSheet> psion = table.actor();

        if (table.ruling(MysticRulings.TRIGGER) == MysticRulings.TriggerRoll.PERCENTILE
                && !psion.check(Check.percent(action.get(CHANCE)), ROLL).passes()) {
            return Outcome.FAILURE;
        }
        AbilityTable abilities = AbilityTable.of(table.rulebook());
        if (!abilities.hasNewFor(psion.sheet())) {
            psion.note(NOTHING_NEW);
            return Outcome.FAILURE;
        }
        AbilityTable.grant(psion, abilities.rollNewFor(psion));
        return Outcome.SUCCESS;
    }
}
