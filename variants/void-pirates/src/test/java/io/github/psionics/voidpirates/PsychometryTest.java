package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PsychometryTest extends Crew {
    @Test
    void historyNeedsATouchAndTheGmsTn() {
        Action<PirateSheet> history = Psychometry.objectHistory("vex", 21);
        assertThat(refusal(history.with(Psychometry.TOUCHING, false))).isEqualTo("psychometry.no-touch");
        assertThat(Stream.of(16, 15).map(roll -> play(history, roll).outcome()))
                .containsExactly(Outcome.SUCCESS, Outcome.PARTIAL);
    }

    @Test
    void anAuraNeedsALivingSubjectAndTwelve() {
        Action<PirateSheet> aura = Psychometry.readAura("vex");
        assertThat(refusal(aura.with(Psychometry.LIVING, false))).isEqualTo("psychometry.lifeless");
        assertThat(Stream.of(7, 6).map(roll -> play(aura, roll).outcome()))
                .containsExactly(Outcome.SUCCESS, Outcome.PARTIAL);
    }
}
