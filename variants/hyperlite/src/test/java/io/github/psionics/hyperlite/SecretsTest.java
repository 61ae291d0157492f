package io.github.psionics.hyperlite;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.hyperlite.institute.Heal;
import io.github.psionics.hyperlite.institute.Institute;
import io.github.psionics.hyperlite.institute.Sense;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private final HyperliteSheet psion = fresh(Traits.builder().psi(9)).knowing(Sense.POWER, Heal.POWER);

    private Scene<HyperliteSheet> facing(HyperliteSheet other) {
        return Institute.standard().scene().with("kira", psion).with("bo", other);
    }

    @Test
    void aMindThatIsReadLearnsNothingAndGivesNoScoreAway() {
        Action<HyperliteSheet> read = Sense.by("kira", Range.NEAR).at("bo");
        Result<HyperliteSheet> weak = facing(fresh(Traits.builder().psi(2))).replay(read, 1, 1, 6, 6, 1, 1);
        Result<HyperliteSheet> strong = facing(fresh(Traits.builder().psi(11))).replay(read, 1, 1, 6, 6, 2, 3);
        assertThat(weak.viewFor("bo").isEmpty()).isTrue();
        assertThat(weak.viewFor("kira")).isEqualTo(strong.viewFor("kira"));
    }

    @Test
    void aHealerLearnsWhatWasGivenAndNotThePatientsScore() {
        String seen = facing(HyperliteSheet.BLANK.with(Ability.STR, 41))
                .replay(Heal.by("kira", Map.of(Ability.STR, 2)).at("bo"), 1, 1)
                .viewFor("kira")
                .explanation()
                .toString();
        assertThat(seen).contains("bo receives 2 STR").doesNotContain("43");
    }
}
