package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.SUCCESS;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static io.github.psionics.saga.SagaFields.TRANSFORMED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.effect.Effect;
import io.github.psionics.saga.action.Release;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.Surge;
import java.util.List;
import org.junit.jupiter.api.Test;

class MetamorphTest extends Encounter {
    private final Action<SagaSheet> morph = Metamorph.by("kira");

    @Test
    void lastsAnHourStrainsThePsionAndChangesNoStatistic() {
        Traits before = scene.sheet("kira").traits();
        play(morph.with(Metamorph.MIMICS, "guard"), 10);
        assertThat(List.of(kira(STRAIN), guard(STRAIN))).containsExactly(1, 0);
        assertThat(scene.sheet("kira").traits()).isEqualTo(before);
        play(Host.exit("guard"));
        play(Host.waitFor(HOUR - 1));
        assertThat(kira(TRANSFORMED)).isTrue();
        play(Host.waitFor(1));
        assertThat(kira(TRANSFORMED)).isFalse();
    }

    @Test
    void canBeDroppedEarly() {
        play(morph, 10);
        play(Release.by("kira"));
        assertThat(kira(TRANSFORMED)).isFalse();
    }

    @Test
    void staysWithinTheSpeciesAndNeedsSightOnlyOfAnIndividual() {
        Action<SagaSheet> blind = morph.with(Aim.LINE_OF_SIGHT, false);
        assertThat(refusal(morph.with(Metamorph.SAME_SPECIES, false))).isEqualTo("metamorph.species");
        assertThat(refusal(blind.with(Metamorph.MIMICS, "guard"))).isEqualTo("metamorph.unseen");
        assertThat(List.of(peek(blind, 9).outcome(), outcome(blind, 10))).containsExactly(FAILURE, SUCCESS);
    }

    @Test
    void aSecondLookReplacesTheFirst() {
        play(morph.with(Metamorph.MIMICS, "guard"), 10);
        play(morph.with(Metamorph.MIMICS, "rival").with(SagaPower.BURN), 10, 9);
        assertThat(scene.sheet("kira").effects().toList())
                .filteredOn(effect -> effect.is(SagaEffects.TRANSFORMED))
                .extracting(Effect::subject)
                .containsExactly("rival");
    }

    @Test
    void releaseLetsGoOfNothingElse() {
        play(Surge.by("kira"), 7);
        assertThat(refusal(Release.by("kira"))).isEqualTo("release.nothing");
    }
}
