package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.AFFLICTED;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.STRAIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.saga.power.AugmentOrganism;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.InvincibleStand;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.PurgeToxin;
import java.util.List;
import org.junit.jupiter.api.Test;

class StrainTest extends Encounter {
    private final Action<SagaSheet> succor = PsychicSuccor.by("kira").at("guard");

    private void failEveryPowerThatStrains() {
        set("guard", HP, -1);
        set("guard", AFFLICTED, true);
        play(succor, 6);
        play(AugmentOrganism.by("kira", Attribute.STR).at("guard"), 9);
        play(PurgeToxin.by("kira").at("guard"), 6);
        play(InvincibleStand.by("kira").at("guard"), 9);
        play(Metamorph.by("kira"), 9);
        rule("biostasis-check", "dc-7");
        play(Biostasis.by("kira").at("guard"), 6);
    }

    @Test
    void aFailedCheckAddsNone() {
        failEveryPowerThatStrains();
        assertThat(List.of(guard(STRAIN), kira(STRAIN))).containsExactly(0, 0);
    }

    @Test
    void underItsRulingAFailureStrainsExceptForBiostasis() {
        rule("strain-on-failure", "yes");
        failEveryPowerThatStrains();
        assertThat(List.of(guard(STRAIN), kira(STRAIN))).containsExactly(4, 1);
    }

    @Test
    void strainMayReachConstitutionButNotPassIt() {
        set("guard", STRAIN, 9);
        play(succor, 7, 1);
        assertThat(refusal(succor.by("rival"))).isEqualTo("strain.cap");
        rule("strain-cap", "none");
        play(succor.by("rival"), 7, 1);
        assertThat(guard(STRAIN)).isEqualTo(11);
    }

    @Test
    void eachNightOfRestRemovesOne() {
        set("guard", STRAIN, 5);
        play(Host.rest(8 * HOUR - 1));
        assertThat(guard(STRAIN)).isEqualTo(5);
        play(Host.rest(1));
        assertThat(guard(STRAIN)).isEqualTo(4);
        play(Host.rest(2 * DAY));
        assertThat(guard(STRAIN)).isEqualTo(2);
        play(Host.rest(Limits.SECONDS));
        assertThat(guard(STRAIN)).isZero();
    }

    @Test
    void gainingAndLosingItAreExplained() {
        assertThat(text(play(succor, 7, 1))).contains("guard gains 1 System Strain, and has 1");
        assertThat(text(play(Host.rest(8 * HOUR)))).contains("takes 1 System Strain off guard");
    }
}
