package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.DAY;
import static io.github.psionics.mystic.Scenes.HOUR;
import static io.github.psionics.mystic.Scenes.TELEKINESIS;
import static io.github.psionics.mystic.Scenes.TELEPATHY;
import static io.github.psionics.mystic.Scenes.after;
import static io.github.psionics.mystic.Scenes.kira;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.refusal;
import static io.github.psionics.mystic.Scenes.said;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class LockoutsTest {
    private static final Action<MysticSheet> EMPATHY = Use.by("kira", Abilities.EMPATHY);
    private static final MysticSheet KIRA =
            psion(1).knowing(Abilities.TELEKINESIS).bornWith(Abilities.EMPATHY, Abilities.DOMINATION);

    private final Scene<MysticSheet> hourLocked =
            with(KIRA).replay(TELEPATHY, 3).scene();
    private final Scene<MysticSheet> dayLocked =
            with(KIRA.withFailures(1)).replay(TELEPATHY, 1).scene();

    private static Lock lock(Scene<MysticSheet> scene) {
        return scene.sheet("kira").lock();
    }

    @Test
    void aFailureLocksEverySkillAbilityButNoInnateOne() {
        assertThat(refusal(hourLocked, TELEKINESIS)).isEqualTo("mystic.use.hour-lock");
        assertThat(hourLocked.replay(EMPATHY).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(kira(hourLocked.replay(TELEPATHY)).failures()).isEqualTo(1);
    }

    @Test
    void theHourLockLastsExactlyAnHourAndKeepsTheCount() {
        assertThat(lock(after(hourLocked, Host.waitFor(HOUR - 1)))).isEqualTo(Lock.HOUR);
        assertThat(after(hourLocked, Host.waitFor(HOUR)).sheet("kira"))
                .isEqualTo(KIRA.withFailures(1).withSinceFailure(HOUR));
    }

    @Test
    void failuresMustExceedRanks() {
        assertThat(kira(with(psion(3).withFailures(2)).replay(TELEPATHY, 1)).lock())
                .isEqualTo(Lock.HOUR);
        assertThat(kira(with(psion(3).withFailures(3)).replay(TELEPATHY, 1)).lock())
                .isEqualTo(Lock.DAY);
    }

    @Test
    void theDayLockCoversInnateAbilities() {
        assertThat(refusal(dayLocked, EMPATHY)).isEqualTo("mystic.use.day-lock");
        assertThat(refusal(dayLocked, TELEPATHY)).isEqualTo("mystic.use.day-lock");
    }

    @Test
    void aNewDayClearsTheCountAndLiftsNoLock() {
        Scene<MysticSheet> tomorrow = after(dayLocked, Host.waitFor(2 * DAY), NewDay.dawns());
        assertThat(lock(tomorrow)).isEqualTo(Lock.DAY);
        assertThat(tomorrow.sheet("kira").failures()).isZero();
        assertThat(lock(after(hourLocked, NewDay.dawns()))).isEqualTo(Lock.HOUR);
    }

    @Test
    void aDayOfRestAddsUpAcrossStepsAndClearsTheCount() {
        Scene<MysticSheet> nearly = after(dayLocked, Host.rest(DAY / 2), Host.rest(DAY / 2 - 1));
        assertThat(lock(nearly)).isEqualTo(Lock.DAY);
        assertThat(after(nearly, Host.rest(1)).sheet("kira")).isEqualTo(KIRA);
    }

    @Test
    void waitingWoundsAndCombatBreakTheRest() {
        Scene<MysticSheet> nearly = after(dayLocked, Host.rest(DAY - 1));
        assertThat(lock(after(nearly, Host.waitFor(1), Host.rest(HOUR)))).isEqualTo(Lock.DAY);
        assertThat(lock(after(nearly, Host.<MysticSheet>rest(1).by("guard"), Host.rest(HOUR))))
                .isEqualTo(Lock.DAY);
        assertThat(lock(after(nearly, Host.harm("kira", 1), Host.rest(HOUR)))).isEqualTo(Lock.DAY);
        assertThat(lock(after(nearly, Host.startCombat(), Host.endCombat(), Host.rest(HOUR))))
                .isEqualTo(Lock.DAY);
        assertThat(lock(after(nearly, Host.endScene(), Host.rest(1)))).isEqualTo(Lock.NONE);
    }

    @Test
    void eightHoursDoOnlyUnderTheRuling() {
        Scene<MysticSheet> lenient = dayLocked.withRulings(MysticRulings.REST_DAY.to(MysticRulings.RestDay.NIGHT));
        assertThat(lock(after(dayLocked, Host.rest(8 * HOUR)))).isEqualTo(Lock.DAY);
        assertThat(lock(after(lenient, Host.rest(8 * HOUR - 1)))).isEqualTo(Lock.DAY);
        assertThat(lock(after(lenient, Host.rest(8 * HOUR)))).isEqualTo(Lock.NONE);
    }

    @Test
    void theCountStartsAfreshADayAfterTheLastFailure() {
        assertThat(after(hourLocked, Host.rest(DAY - 1)).sheet("kira").failures())
                .isEqualTo(1);
        assertThat(after(hourLocked, Host.rest(DAY - 1), Host.waitFor(1)).sheet("kira"))
                .isEqualTo(KIRA);
        Scene<MysticSheet> twice = after(with(psion(3)).replay(TELEPATHY, 1).scene(), Host.waitFor(DAY - 1))
                .replay(TELEPATHY, 1)
                .scene();
        assertThat(after(twice, Host.waitFor(DAY - 1)).sheet("kira").failures()).isEqualTo(2);
        assertThat(said(twice.replay(Host.waitFor(DAY)))).contains("lock.day-over");
        assertThat(lock(after(dayLocked, Host.waitFor(7 * DAY)))).isEqualTo(Lock.DAY);
    }

    @Test
    void theLongestRestDoesNotOverflow() {
        assertThat(after(dayLocked, Host.rest(1), Host.rest(Limits.SECONDS)).sheet("kira"))
                .isEqualTo(KIRA);
    }

    @Test
    void aLockEndsTheConcentrationThatItCoversAndNoTimedAbility() {
        Scene<MysticSheet> busy = after(with(KIRA), Use.by("kira", Abilities.DOMINATION))
                .replay(TELEKINESIS, 9)
                .scene()
                .replay(TELEPATHY, 9)
                .scene();
        assertThat(kira(busy.replay(TELEPATHY, 1)).active()).containsExactly("domination", "telepathy");
        Scene<MysticSheet> onTheBrink = after(busy, Host.set("kira", MysticFields.FAILURES.to(1)));
        assertThat(kira(onTheBrink.replay(TELEPATHY, 1)).active()).containsExactly("telepathy");
    }

    @Test
    void twoRanksLastALittleOverTwentyHourlyAttemptsOnAverage() {
        Plan<MysticSheet> hourly = Plan.of(TELEPATHY, Host.waitFor(HOUR))
                .until(MysticFields.LOCK.of("kira").is(Lock.DAY));
        assertThat(with(psion(2)).odds(hourly).meanRepeats().get())
                .isEqualTo(
                        BigFraction.parse(
                                "41224219933420802998751941906585516492943574475122469043967380/2011758371819970872286692505721606725141536171268370356595107"));
    }

    @Test
    void harmOfNothingDoesNotBreakTheRest() {
        assertThat(lock(after(dayLocked, Host.rest(DAY - 1), Host.harm("kira", 0), Host.rest(1))))
                .isEqualTo(Lock.NONE);
    }

    @Test
    void theRestRulingIsNamedInHours() {
        assertThat(Stream.of(MysticRulings.RestDay.values()).map(MysticRulings.RestDay::id))
                .containsExactly("24-hours", "8-hours");
    }

    @Test
    void theCountAndItsClearingAreExplained() {
        assertThat(with(psion(3).withFailures(1)).replay(TELEPATHY, 1).explain().toString())
                .contains("failure 2 of the day for kira, whose ranks allow 3");
        assertThat(said(dayLocked.replay(Host.rest(DAY)))).contains("lock.rested");
    }

    @Test
    void theHourLockStopsAPsionWithNothingInnate() {
        assertThat(refusal(with(psion(1)).replay(TELEPATHY, 3).scene(), TELEPATHY))
                .isEqualTo("mystic.use.hour-lock");
    }

    @Test
    void aNewDayMentionsOnlyThoseWhoHadFailed() {
        assertThat(hourLocked.replay(NewDay.dawns()).explain().toString())
                .contains("kira starts the day")
                .doesNotContain("guard starts the day");
    }

    @Test
    void theDayLockSaysThatRestEndsIt() {
        assertThat(with(KIRA.withFailures(1)).replay(TELEPATHY, 1).explain().toString())
                .contains("before a day of rest")
                .doesNotContain("used up");
    }
}
