package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;

/** The host's word that the date has changed. */
public final class NewDay {
    private static final Clause CLEARED = SKILL.reading(
            "new-day.cleared",
            "{0} starts the day with no failures.",
            "The text counts failures by the day, and does not say when one starts.");

    static final ActionType<MysticSheet> ACTION = ActionType.<MysticSheet>builder(
                    "new-day", SKILL, "Clears everyone's count of failures. It moves no clock and lifts no lock.")
            .needsActor(false)
            .addReadings(SKILL.reading(
                    "reading.day",
                    "Failures are counted by the calendar day, whose start the host announces. If it announces none, the count starts afresh 24 hours after the last failure.",
                    "The text counts them by the day, but ties the lock to rest."))
            .timing(Timing.NONE)
            .rule(NewDay::resolve)
            .build();

    private NewDay() {}

    /** Returns the start of a day, for everyone. */
    public static Action<MysticSheet> dawns() {
        return Action.of(ACTION);
    }

    private static Verdict resolve(Table<MysticSheet> table, Action<MysticSheet> action) {
        table.everyone(creature -> {
            if (creature.sheet().failures() > 0) {
                creature.set(creature.sheet().withFailures(0));
                creature.note(CLEARED);
            }
        });
        return Outcome.SUCCESS;
    }
}
