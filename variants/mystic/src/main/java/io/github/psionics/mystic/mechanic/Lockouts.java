package io.github.psionics.mystic.mechanic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Limits;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.mystic.MysticEffects;
import io.github.psionics.mystic.MysticRulings;
import io.github.psionics.mystic.MysticSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rest;
import io.github.psionics.text.Clause;
import java.util.List;

/** What a failed attempt shuts a psion out of, and the rest that undoes it. */
public final class Lockouts {
    private static final int HOUR = 3_600;
    public static final int DAY = 24 * HOUR;

    public static final List<Clause> READINGS = List.of(
            SKILL.reading(
                    "reading.failures",
                    "Only a natural 1 to 3 counts toward the day lock. A target's save does not, and an attempt while locked is refused unrolled.",
                    "That roll is the only thing that the text calls a failed attempt."),
            SKILL.reading(
                    "reading.innate-locks",
                    "Innate abilities work through the hour lock, but not through the day lock.",
                    "The hour covers only what the skill gave. The day adds racial abilities, which we take to be the innate ones."),
            SKILL.reading(
                    "reading.running",
                    "A lock ends concentration on the abilities that it covers. Timed ones run on.",
                    "To concentrate is to go on using an ability, while a timed one has already been used."),
            SKILL.reading(
                    "reading.rest",
                    "Rest adds up across steps until waiting, a wound or a combat breaks it. The rest that lifts the day lock also clears the failures; a shorter one does not.",
                    "The lock asks for rest and not for time, and a psion who kept the count would be locked again by one slip."));

    private static final Effect FOR_AN_HOUR = MysticEffects.HOUR_LOCK.lasting(Duration.seconds(HOUR));
    private static final Effect FOR_THE_DAY = MysticEffects.DAY_LOCK.lasting(Duration.untilUsed());

    private static final Clause COUNTED =
            SKILL.text("lock.counted", "That is failure {1} of the day for {0}, whose ranks allow {2}.");
    private static final Clause RESTED = SKILL.reading(
            "lock.rested",
            "{0} has rested long enough, and starts the count of failures afresh.",
            "The text lifts the lock after the rest, and a psion who kept the count would be locked again by one slip.");
    private static final Clause DAY_OVER = SKILL.reading(
            "lock.day-over",
            "{0} last failed 24 hours ago, and starts the count of failures afresh.",
            "The text counts failures by the day, and under any calendar that day is over.");

    public static final Rest<MysticSheet> REST = Rest.lifting(
            MysticEffects.DAY_LOCK,
            table -> table.ruling(MysticRulings.REST_DAY) == MysticRulings.RestDay.NIGHT ? 8 * HOUR : DAY,
            psion -> {
                psion.note(RESTED);
                psion.set(psion.sheet().withFailures(0));
            });

    private Lockouts() {}

    public static void fumble(Creature<MysticSheet> psion) {
        MysticSheet sheet = psion.sheet();
        long failures = sheet.failures() + 1L;
        psion.set(sheet.withFailures(Limits.saturate(failures)).withSinceFailure(0));
        psion.note(COUNTED, failures, sheet.traits().ranks());
        boolean forTheDay = failures > sheet.traits().ranks();
        psion.lose(effect -> effect.is(MysticEffects.CONCENTRATING)
                && (forTheDay || !sheet.innate().has(effect.subject())));
        psion.gain(forTheDay ? FOR_THE_DAY : FOR_AN_HOUR);
    }

    public static void forgetOldFailures(Creature<MysticSheet> creature, long seconds) {
        MysticSheet sheet = creature.sheet();
        if (sheet.failures() == 0) {
            return;
        }
        long since = sheet.sinceFailure() + seconds;
        if (since < DAY) {
            creature.set(sheet.withSinceFailure((int) since));
        } else {
            creature.set(sheet.withFailures(0));
            creature.note(DAY_OVER);
        }
    }

    /** Returns the sheet with another count, whose 24 hours start afresh if it has risen. */
    public static MysticSheet counting(MysticSheet sheet, int failures) {
        return sheet.withFailures(failures).withSinceFailure(failures > sheet.failures() ? 0 : sheet.sinceFailure());
    }
}
