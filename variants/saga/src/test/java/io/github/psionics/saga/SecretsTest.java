package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.MIND_IMMUNE;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.play.PlayerView;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.action.Release;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Farseeing;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Thrust;
import io.vavr.control.Option;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What each player is shown. */
class SecretsTest extends Encounter {
    private static String seenBy(String viewer, Result<SagaSheet> result) {
        PlayerView view = result.viewFor(viewer);
        return view.summary() + "\n" + view.explanation();
    }

    @Test
    void aFailedFarseeingLooksTheSameWhetherItsTargetLivesOrNot() {
        Action<SagaSheet> seek = Farseeing.by("kira").at("guard");
        Result<SagaSheet> living = peek(seek, 6, 12);
        set("guard", STATUS, Status.DEAD);
        Result<SagaSheet> dead = peek(seek, 6);
        assertThat(dead.viewFor("kira")).isEqualTo(living.viewFor("kira"));
        assertThat(living.viewFor("guard").isEmpty()).isTrue();
        assertThat(text(dead)).contains("13");
    }

    @Test
    void crushShowsItsTargetTheDamageButNotTheTier() {
        set("kira", PSICRAFT, Option.some(3));
        Action<SagaSheet> crush = Crush.by("kira").at("guard");
        Scene<SagaSheet> start = scene;
        PlayerView top = choosing(List.of("13"), crush, 11, 4, 3).viewFor("guard");
        scene = start;
        assertThat(choosing(List.of("7"), crush, 8, 4, 3).viewFor("guard")).isEqualTo(top);
        assertThat(top.explanation().toString()).contains("takes 4 damage");
    }

    @Test
    void noOneElseLearnsOfAMetamorphOrItsEnd() {
        Result<SagaSheet> disguise = play(Metamorph.by("kira").with(Metamorph.MIMICS, "Captain"), 10);
        assertThat(seenBy("kira", disguise)).contains("Captain");
        assertThat(Stream.of(disguise, peek(Release.by("kira"))))
                .allMatch(result -> result.viewFor("guard").isEmpty());
        assertThat(seenBy("guard", peek(Host.waitFor(HOUR)))).doesNotContain("Captain", "kira");
    }

    @Test
    void aRebukeShowsEachSideItsOwnRollAlone() {
        Result<SagaSheet> rebuked = peek(Lightning.by("kira").at("rival").facing(Rebuke.POWER), 9, 11);
        assertThat(seenBy("kira", rebuked))
                .contains("= 9", "rival turns the power aside")
                .doesNotContain("11", "rival rolls");
        assertThat(seenBy("rival", rebuked)).contains("= 11").doesNotContain("9", "kira rolls");
    }

    @Test
    void aMarginGivesNeitherSideTheOthersRoll() {
        for (SagaPower power : List.of(Stun.POWER, Thrust.POWER)) {
            Action<SagaSheet> use = power.by("kira").at("guard");
            assertThat(peek(use, 10, 4).viewFor("kira"))
                    .isEqualTo(peek(use, 10, 2).viewFor("kira"));
            assertThat(peek(use, 10, 3).viewFor("guard"))
                    .isEqualTo(peek(use, 11, 3).viewFor("guard"));
        }
    }

    @Test
    void aFailedTerrorDoesNotSayWhetherTheRollTheLevelOrTheMindWasToBlame() {
        Action<SagaSheet> terror = MindTrick.by("kira", MindTrick.Trick.TERROR).at("guard");
        PlayerView resisted = peek(terror, 7, 12).viewFor("kira");
        assertThat(peek(terror, 7, 2).viewFor("kira")).isEqualTo(resisted);
        set("guard", MIND_IMMUNE, true);
        assertThat(peek(terror, 7).viewFor("kira")).isEqualTo(resisted);
    }

    @Test
    void theTargetOfASuggestionLearnsNothing() {
        assertThat(peek(MindTrick.by("kira", MindTrick.Trick.SUGGEST).at("guard"), 7, 2)
                        .viewFor("guard")
                        .isEmpty())
                .isTrue();
    }

    @Test
    void aFailedSeverDoesNotSayWhichSideRolledHigher() {
        Action<SagaSheet> sever = Sever.by("kira").at("rival");
        assertThat(peek(sever, 7, 2).viewFor("kira"))
                .isEqualTo(peek(sever, 7, 11).viewFor("kira"));
        assertThat(peek(sever, 2, 7).viewFor("rival"))
                .isEqualTo(peek(sever, 11, 7).viewFor("rival"));
    }

    @Test
    void aFailedRebukeDoesNotTellAFailedFarseeingThatItsTargetLives() {
        Action<SagaSheet> seek = Farseeing.by("kira").at("rival").facing(Rebuke.POWER);
        Result<SagaSheet> living = peek(seek, 6, 2, 11);
        set("rival", STATUS, Status.DEAD);
        assertThat(living.viewFor("kira")).isEqualTo(peek(seek, 6).viewFor("kira"));
        assertThat(seenBy("rival", living)).contains("Rebuke fails");
    }

    @Test
    void aRebukerIsNotToldThatASuggestionTookHoldOnIt() {
        Action<SagaSheet> suggest =
                MindTrick.by("kira", MindTrick.Trick.SUGGEST).at("rival").facing(Rebuke.POWER);
        Result<SagaSheet> landed = peek(suggest, 7, 2, 3);
        assertThat(seenBy("kira", landed)).contains("takes hold");
        assertThat(seenBy("rival", landed)).doesNotContain("suggestion");
        Result<SagaSheet> reflected = peek(suggest, 7, 10, 2, 3);
        assertThat(seenBy("rival", reflected)).contains("takes hold");
        assertThat(seenBy("kira", reflected)).doesNotContain("suggestion");
    }

    @Test
    void aRebukerLearnsThatTheDistractionItTurnedBackHasWorked() {
        Action<SagaSheet> distract =
                MindTrick.by("kira", MindTrick.Trick.DISTRACT).at("rival").facing(Rebuke.POWER);
        assertThat(seenBy("rival", peek(distract, 7, 10, 2, 3))).contains("takes hold");
        assertThat(seenBy("rival", peek(distract, 7, 10, 2, 11))).doesNotContain("takes hold");
    }

    @Test
    void keepingUpASecretPowerIsSecret() {
        Action<SagaSheet> keepUp = Maintain.by("kira", Crush.POWER);
        for (boolean secret : List.of(true, false)) {
            Scene<SagaSheet> crushing = Saga.standard()
                    .withPower(Crush.POWER.withSecret(secret).toPower())
                    .scene()
                    .with("kira", PSION)
                    .with("guard", SagaSheet.BLANK)
                    .replay(Crush.by("kira").at("guard"), 4, 4, 1, 20)
                    .scene();
            Result<SagaSheet> kept = crushing.replay(keepUp, 4, 4, 1, 20);

            assertThat(kept.refusal()).isEmpty();
            assertThat(seenBy("guard", kept).contains("kira")).isEqualTo(!secret);
        }
    }
}
