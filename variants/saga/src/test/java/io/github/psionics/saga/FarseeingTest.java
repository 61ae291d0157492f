package io.github.psionics.saga;

import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.STATUS;
import static io.github.psionics.saga.SagaFields.WIS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Progress;
import io.github.psionics.saga.power.Farseeing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FarseeingTest extends Encounter {
    private final Action<SagaSheet> seek = Farseeing.by("kira").at("guard");

    @Test
    void aTieWithWisdomSeesAKnownCreatureAnywhere() {
        set("guard", WIS, 14);
        assertThat(refusal(seek.with(Farseeing.KNOWN, false))).isEqualTo("farseeing.stranger");
        assertThat(said(peek(seek, 7, 7))).doesNotContain("farseeing.sees");
        assertThat(said(play(seek.with(Aim.DISTANCE, 1_000_000).with(Aim.LINE_OF_SIGHT, false), 8, 7)))
                .contains("farseeing.sees");
    }

    @Test
    void aFailureBarsThatPsionFromThatCreatureForADay() {
        play(seek, 6, 7);
        play(Host.rest(DAY - 1));
        assertThat(refusal(seek)).isEqualTo("farseeing.locked");
        assertThat(peek(seek.at("rival"), 7, 7).outcome()).isEqualTo(SUCCESS);
        assertThat(peek(seek.by("rival"), 7, 7).outcome()).isEqualTo(SUCCESS);
        play(Host.waitFor(1));
        assertThat(outcome(seek, 7, 7)).isEqualTo(SUCCESS);
    }

    @Test
    void theDeadNeedThirteenAndBarItToo() {
        set("guard", STATUS, Status.DEAD);
        assertThat(said(reaching(13, seek))).contains("farseeing.sees-dead");
        assertThat(said(play(seek, 12))).doesNotContain("farseeing.sees-dead");
        play(Host.rest(60));
        assertThat(refusal(seek)).isEqualTo("farseeing.locked");
    }

    /** Returns all that Kira's player is sent while every roll is made by hand: a 6 for her, and a 12 for the guard. */
    private List<PlayerView> shownToKira() {
        List<PlayerView> views = new ArrayList<>();
        Progress<SagaSheet> progress = scene.begin(seek, DiceSource.pausing());
        while (progress instanceof Progress.Awaiting<SagaSheet> waiting) {
            views.add(waiting.viewFor("kira"));
            progress = waiting.answerTotal(waiting.request().who().equals("kira") ? 6 : 12);
        }
        views.add(progress.viewFor("kira"));
        views.removeIf(PlayerView::isEmpty);
        return views;
    }

    @Test
    void withHandRolledDiceAFailureLooksTheSameForTheLivingAndTheDead() {
        List<PlayerView> living = shownToKira();
        set("guard", STATUS, Status.DEAD);
        assertThat(shownToKira()).hasSize(2).isEqualTo(living);
    }
}
