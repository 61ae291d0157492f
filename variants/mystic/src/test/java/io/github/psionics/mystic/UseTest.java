package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.TELEKINESIS;
import static io.github.psionics.mystic.Scenes.TELEPATHY;
import static io.github.psionics.mystic.Scenes.after;
import static io.github.psionics.mystic.Scenes.chance;
import static io.github.psionics.mystic.Scenes.kira;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.refusal;
import static io.github.psionics.mystic.Scenes.said;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.Usage;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class UseTest {
    private final Scene<MysticSheet> scene = with(psion(3).knowing(Abilities.TELEKINESIS, Abilities.MIND_BLAST));

    @Test
    void aThreeFumblesAndAFourWorksWhateverTheRanks() {
        assertThat(scene.replay(TELEPATHY, 3).outcome()).isEqualTo(Outcome.FUMBLE);
        assertThat(scene.replay(TELEPATHY, 4).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(chance(with(psion(19)), TELEPATHY, Outcome.FUMBLE)).isEqualTo(BigFraction.of(3, 20));
    }

    @Test
    void anInstantAbilityCostsNothingAndLeavesNothingSoUseIsUnlimited() {
        Result<MysticSheet> result = scene.replay(Use.by("kira", Abilities.MIND_BLAST), 10);
        assertThat(result.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(kira(result)).isEqualTo(scene.sheet("kira"));
    }

    @Test
    void aTimedAbilityLastsExactlyTenMinutes() {
        Scene<MysticSheet> running = scene.replay(TELEPATHY, 10).scene();
        assertThat(after(running, Host.waitFor(599)).sheet("kira").active()).containsExactly("telepathy");
        assertThat(after(running, Host.waitFor(600)).sheet("kira").active()).isEmpty();
    }

    @Test
    void aTimedAbilityIsRolledForAgainWhileItRuns() {
        assertThat(scene.replay(TELEPATHY, 10).scene().replay(TELEPATHY, 2).outcome())
                .isEqualTo(Outcome.FUMBLE);
    }

    @Test
    void halfAnHourOfConcentrationTakesOneRoll() {
        Scene<MysticSheet> held = after(scene.replay(TELEKINESIS, 10).scene(), Host.waitFor(1_800));
        Result<MysticSheet> again = held.replay(TELEKINESIS);
        assertThat(again.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(kira(again)).isEqualTo(held.sheet("kira"));
        assertThat(kira(again).active()).containsExactly("telekinesis");
    }

    @Test
    void startingAgainAfterStoppingTakesANewRoll() {
        Scene<MysticSheet> stopped = after(scene.replay(TELEKINESIS, 10).scene(), StopConcentrating.by("kira"));
        assertThat(chance(stopped, TELEKINESIS, Outcome.FUMBLE)).isEqualTo(BigFraction.of(3, 20));
        assertThat(refusal(stopped, StopConcentrating.by("kira"))).isEqualTo("mystic.stop.idle");
    }

    @Test
    void oneOfSeveralHeldAbilitiesCanBeLetGo() {
        Scene<MysticSheet> both = after(
                with(MysticSheet.BLANK.bornWith(Abilities.TELEKINESIS, Abilities.DOMINATION)),
                TELEKINESIS,
                Use.by("kira", Abilities.DOMINATION));
        Action<MysticSheet> stop = StopConcentrating.by("kira", Abilities.TELEKINESIS);
        assertThat(after(both, stop).sheet("kira").active()).containsExactly("domination");
        assertThat(refusal(after(both, stop), stop)).isEqualTo("mystic.stop.not-held");
    }

    @Test
    void anInnateAbilitySkipsTheRollEvenIfTheSkillGaveItToo() {
        assertThat(chance(with(psion(1).bornWith(Abilities.TELEPATHY)), TELEPATHY, Outcome.SUCCESS))
                .isEqualTo(BigFraction.ONE);
    }

    @Test
    void anAbilityThatIsNotHeldIsRefused() {
        assertThat(refusal(with(psion(1)), TELEKINESIS)).isEqualTo("mystic.use.lacks");
        assertThat(refusal(with(MysticSheet.BLANK), TELEPATHY)).isEqualTo("mystic.use.not-psionic");
        assertThat(refusal(with(psion(0).bornWith(Abilities.EMPATHY)), TELEPATHY))
                .isEqualTo("mystic.use.lacks");
    }

    @Test
    void aMisspeltAbilityIsBadInputAndLetterCaseIsNot() {
        assertThatThrownBy(() -> scene.replay(TELEPATHY.with(Use.ABILITY, "telepaty")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("did you mean \"telepathy\"");
        assertThat(scene.replay(TELEPATHY.with(Use.ABILITY, "Telepathy"), 4).outcome())
                .isEqualTo(Outcome.SUCCESS);
        assertThat(MysticFields.INNATE
                        .set(MysticSheet.BLANK, KnownPowers.of("Telepathy", "empathy", "telepathy"))
                        .innate()
                        .ids())
                .containsExactly("empathy", "telepathy");
    }

    @Test
    void theShortFormAssumesWhatAnActionNeeds() {
        for (Action<MysticSheet> action : List.of(
                TELEKINESIS,
                TriggeringEvent.by("kira", 50),
                Training.firstRank("kira"),
                Training.resistance("kira", 15))) {
            MysticSheet able = Mystic.standard().hostRules().ableTo(MysticSheet.BLANK, action);
            assertThat(chance(with(able), action, Outcome.SUCCESS).signum())
                    .as("%s", action)
                    .isPositive();
        }
    }

    @Test
    void theShortFormKeepsTheSkillPointsThatWereGiven() {
        assertThat(Mystic.standard().hostRules().ableTo(psion(1), Training.resistance("kira", 25)))
                .isEqualTo(psion(1));
    }

    @Test
    void aUseThatNeedsNoRollSaysWhy() {
        assertThat(said(with(MysticSheet.BLANK.bornWith(Abilities.TELEPATHY)).replay(TELEPATHY)))
                .contains("use.innate");
        assertThat(said(scene.replay(TELEKINESIS, 10).scene().replay(TELEKINESIS)))
                .contains("use.kept-up");
    }

    @Test
    void theMenuHasARowForEachAbilityAndAsksForTheNumberOfASave() {
        List<Prospect<MysticSheet>> rows = with(
                        psion(1).knowing(Abilities.LEVITATION).bornWith(Abilities.MIND_BLAST))
                .options("kira", List.of("guard"))
                .stream()
                .filter(row -> row.action().type().id().equals("use"))
                .toList();
        assertThat(rows).extracting(Prospect::label).containsExactly("telepathy", "levitation", "mind-blast");
        assertThat(rows)
                .extracting(row -> row.usage().purpose())
                .containsExactly(Usage.Purpose.SENSE, Usage.Purpose.MOVE, Usage.Purpose.ATTACK);
        assertThat(rows.get(1).chance()).contains(BigFraction.of(17, 20));
        assertThat(rows.get(2).needs()).containsExactly(Use.TN);
    }

    @Test
    void onlyWhatCanBeSeenIsToldToOthersUnlessTheHostSays() {
        assertThat(scene.replay(TELEPATHY, 10).viewFor("guard").isEmpty()).isTrue();
        assertThat(scene.replay(TELEKINESIS, 10).viewFor("guard").outcome()).contains(Outcome.SUCCESS);
        assertThat(scene.replay(TELEKINESIS.with(Use.SECRET), 10)
                        .viewFor("guard")
                        .isEmpty())
                .isTrue();
        assertThat(scene.replay(TELEPATHY.with(Use.SECRET, false), 10)
                        .viewFor("guard")
                        .isEmpty())
                .isFalse();
    }
}
