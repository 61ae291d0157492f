package io.github.psionics.hyperlite.guardian;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.Blow;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Power;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DefenseReactionTest {
    private final HyperliteSheet guardian =
            fresh(Traits.builder().guardian(true).intelligence(8));
    private final Scene<HyperliteSheet> scene = Guardians.standard()
            .scene()
            .with("kira", guardian)
            .with("thug", HyperliteSheet.BLANK)
            .with("bo", HyperliteSheet.BLANK);
    private final Action<HyperliteSheet> strike = Host.<HyperliteSheet>strike(Dice.die(20), 10, Dice.die(8))
            .by("thug")
            .at("kira")
            .facing(Defense.POWER);

    @Test
    void aParryTakesItsDieOffTheStrike() {
        Result<HyperliteSheet> parried = scene.replay(strike, 15, 6, 3, 3, 4);
        assertThat(parried.get(Quantity.DAMAGE)).isEqualTo(2);
        assertThat(kira(parried).end()).isEqualTo(9);
        assertThat(kira(scene.replay(strike, 15, 6, 3, 2)).end()).isEqualTo(5);
    }

    @Test
    void thePlayerChoosesHowManyDice() {
        Progress<HyperliteSheet> played = scene.play(
                Plan.of(strike).withChoices(List.of("2")), ScriptedDice.faces(15, 6, 3, 3, 4, 4), Policy.defaults());
        assertThat(played.scene().sheet("kira").end()).isEqualTo(10);
    }

    @Test
    void aGuardianCanShieldAnother() {
        Result<HyperliteSheet> shielded = scene.replay(strike.at("bo").with(Blow.SHIELDED_BY, "kira"), 15, 6, 3, 3, 4);
        assertThat(List.of(shielded.sheet("bo").end(), kira(shielded).end())).containsExactly(5, 11);
    }

    @Test
    void itIsNotOfferedAgainstAMissNorToOneWhoCannotUseIt() {
        assertThat(kira(scene.replay(strike, 9))).isEqualTo(guardian);
        for (HyperliteSheet unable : List.of(
                HyperliteSheet.BLANK,
                guardian.with(Ability.END, 0),
                GuardianFields.DISARMED.set(guardian, true),
                HyperliteFields.STATUS.set(guardian, Status.UNCONSCIOUS))) {
            Result<HyperliteSheet> hit = scene.with("kira", unable).replay(strike, 15, 6);
            assertThat(hit.get(Quantity.DAMAGE)).as("%s", unable).isEqualTo(6);
            assertThat(hit.costs()).as("%s", unable).isEmpty();
        }
    }

    @Test
    void aHouseReactionAnswersTheSameBlow() {
        Power<HyperliteSheet> duck = Power.reaction("duck", Membership.POWERS, "Halves a blow.", Blow.LANDS)
                .question(Membership.POWERS.host("duck", "Does {0} duck?"))
                .response((creature, blow) -> blow.withDamage(blow.damage() / 2))
                .build();
        Scene<HyperliteSheet> house = Guardians.standard()
                .withPower(duck)
                .scene()
                .with("kira", HyperliteSheet.BLANK)
                .with("thug", HyperliteSheet.BLANK);
        assertThat(house.replay(strike.facing(duck), 15, 6).get(Quantity.DAMAGE))
                .isEqualTo(3);
    }

    @Test
    void aHouseChangeToTheReactionReachesTheAction() {
        Power<HyperliteSheet> sure = Defense.POWER.toBuilder()
                .response((creature, blow) -> blow.withDamage(1))
                .build();
        Scene<HyperliteSheet> house =
                Guardians.standard().withPower(sure).scene().with("kira", guardian);
        Result<HyperliteSheet> parried = house.replay(Defense.by("kira", 2, 17, 10));
        assertThat(parried.get(Quantity.DAMAGE)).isEqualTo(1);
        assertThat(parried.outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aGuardianSavedInFormatOneKeepsAFencingOfNothing() {
        Rulebook<HyperliteSheet> rules = Guardians.standard();
        assertThat(rules.sheet(rules.hostRules().upgradeData(Map.of("guardian", true), 1))
                        .traits()
                        .fencing())
                .isZero();
        assertThat(rules.sheet(rules.hostRules().upgradeData(Map.of("guardian", true, "fencing", 3), 1))
                        .traits()
                        .fencing())
                .isEqualTo(3);
    }

    @Test
    void anAttackerDoesNotShieldItsOwnVictim() {
        assertThat(scene.replay(strike.by("kira").at("bo").with(Blow.SHIELDED_BY, "kira"), 15, 6)
                        .get(Quantity.DAMAGE))
                .isEqualTo(6);
    }
}
