package io.github.psionics.hyperlite.institute;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import org.junit.jupiter.api.Test;

class AstralProjectionTest {
    private static final long CENTURY = Limits.SECONDS / 10;
    private final Action<HyperliteSheet> project = AstralProjection.by("kira");

    private static Scene<HyperliteSheet> psion(int psi, int end, boolean astral) {
        return Institute.standard()
                .scene()
                .with(
                        "kira",
                        fresh(Traits.builder().psi(psi))
                                .knowing(AstralProjection.POWER)
                                .with(Ability.END, end)
                                .withAstral(astral));
    }

    @Test
    void aFailedRollStillWorksButDrains() {
        assertThat(psion(7, 12, false).replay(project, 3, 4).scene()).isEqualTo(psion(7, 10, true));
        Result<HyperliteSheet> rough = psion(7, 12, false).replay(project, 4, 4, 4);
        assertThat(rough.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(rough.scene()).isEqualTo(psion(7, 6, true));
    }

    @Test
    void aPsionEmptiedOnTheWayOutReturnsAtOnce() {
        assertThat(psion(7, 2, false).replay(project, 1, 1).scene()).isEqualTo(psion(7, 0, false));
        assertThat(psion(7, 4, false).replay(project, 6, 6, 6).scene()).isEqualTo(psion(7, 0, false));
    }

    @Test
    void upkeepComesAtExactlyFifteenMinutes() {
        Scene<HyperliteSheet> almost =
                psion(7, 12, true).replay(Host.waitFor(899)).scene();
        assertThat(almost.replay(Host.waitFor(1), 3, 4).scene()).isEqualTo(psion(7, 12, true));
        assertThat(almost.replay(Host.rest(901), 4, 4, 5, 1, 1).scene()).isEqualTo(psion(7, 7, true));
    }

    @Test
    void runningOutOfEndEndsTheJourneyAndItsTests() {
        assertThat(psion(7, 3, true).replay(Host.waitFor(CENTURY + 5), 6, 6, 5).scene())
                .isEqualTo(psion(7, 0, false));
        assertThat(psion(7, 3, true).replay(Host.harm("kira", 3)).scene()).isEqualTo(psion(7, 0, false));
        assertThat(psion(7, 3, true)
                        .replay(Host.set("kira", HyperliteFields.END.to(0)))
                        .scene())
                .isEqualTo(psion(7, 0, false));
    }

    @Test
    void returningResetsTheClock() {
        Action<HyperliteSheet> home = AstralProjection.returnToBody("kira");
        assertThat(psion(7, 9, true)
                        .replay(Host.waitFor(600))
                        .scene()
                        .replay(home)
                        .scene())
                .isEqualTo(psion(7, 9, false));
        assertThat(refusal(psion(7, 9, false), home)).isEqualTo("institute.astral.home");
        assertThat(refusal(psion(7, 9, true), project)).isEqualTo("institute.astral.away");
    }

    @Test
    void testsThatCannotFailAreRolledForADayAndSkippedForACentury() {
        Scene<HyperliteSheet> master = psion(12, 9, true);
        assertThat(master.roll(Host.waitFor(86_400), SeededDice.of(1)).faces()).hasSize(2 * 96);
        assertThat(master.replay(Host.waitFor(CENTURY)).scene()).isEqualTo(master);
        assertThat(master.odds(Host.waitFor(CENTURY))
                        .of(HyperliteFields.END.of("kira"))
                        .values())
                .containsExactly(9L);
    }

    @Test
    void aCenturyDrainsAnyoneWhoCanFail() {
        Scene<HyperliteSheet> strict =
                psion(12, 9, true).withRulings(HyperliteRulings.SELF_TEST.to(HyperliteRulings.SelfTest.UNDER));
        assertThat(kira(strict.roll(Host.waitFor(CENTURY), SeededDice.of(1))).astral())
                .isFalse();
        assertThat(psion(1, 9, true)
                        .odds(Host.waitFor(CENTURY))
                        .of(HyperliteFields.END.of("kira"))
                        .values())
                .containsExactly(0L);
    }

    @Test
    void exactOddsOfACenturyThatCanFailMeetTheBudget() {
        assertThatThrownBy(() -> psion(9, 12, true).odds(Host.waitFor(CENTURY)).of(HyperliteFields.END.of("kira")))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("simulate");
    }

    @Test
    void oneLongWaitHasTheOddsOfManyShortOnes() {
        Scene<HyperliteSheet> traveller = psion(8, 10, true);
        assertThat(traveller.odds(Host.waitFor(4500)).of(HyperliteFields.END.of("kira")))
                .isEqualTo(traveller
                        .odds(Plan.<HyperliteSheet>of(Host.waitFor(500)).repeat(9))
                        .of(HyperliteFields.END.of("kira")));
    }

    @Test
    void leavingBeingPulledBackAndSkippedTestsAreExplained() {
        assertThat(told(psion(7, 2, false).replay(project, 1, 1)))
                .containsSubsequence("institute.astral.leaves", "astral.forced-back");
        assertThat(told(psion(12, 9, true).replay(Host.waitFor(CENTURY)))).contains("institute.astral.safe");
    }

    @Test
    void aTravellerGivenWithNoEndReturnsAsSoonAsTimePasses() {
        assertThat(psion(7, 0, true).replay(Host.waitFor(900)).scene()).isEqualTo(psion(7, 0, false));
    }

    @Test
    void aTravellerWhoIsKnockedOutReturns() {
        Result<HyperliteSheet> felled =
                psion(7, 9, true).replay(Host.set("kira", HyperliteFields.STATUS.to(Status.UNCONSCIOUS)));
        assertThat(kira(felled).astral()).isFalse();
        assertThat(told(felled)).contains("astral.down");
    }

    @Test
    void aTravellerHasNoHandsToStrikeWith() {
        Action<HyperliteSheet> strike = Host.<HyperliteSheet>strike(Dice.of(2, 6), 7, Dice.die(6))
                .by("kira")
                .at("bo");
        assertThat(refusal(psion(7, 12, true).with("bo", HyperliteSheet.BLANK), strike))
                .isEqualTo("institute.astral.bodiless");
        assertThat(psion(7, 12, false)
                        .with("bo", HyperliteSheet.BLANK)
                        .replay(strike, 3, 4, 2)
                        .sheet("bo")
                        .end())
                .isEqualTo(5);
    }
}
