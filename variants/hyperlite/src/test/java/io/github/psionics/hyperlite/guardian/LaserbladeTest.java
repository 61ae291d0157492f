package io.github.psionics.hyperlite.guardian;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.check.Tie;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Traits;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class LaserbladeTest {
    private final Scene<HyperliteSheet> scene = Guardians.standard()
            .scene()
            .with("kira", fresh(Traits.builder().guardian(true).fencing(1).intelligence(10)))
            .with("farmer", HyperliteSheet.BLANK);
    private final Action<HyperliteSheet> parry = Defense.by("kira", 2, 17, 10);

    @Test
    void joiningAddsToFencingOnce() {
        Result<HyperliteSheet> joined =
                scene.with("kira", fresh(Traits.builder().fencing(2))).replay(Membership.join("kira"));
        assertThat(kira(joined)).isEqualTo(fresh(Traits.builder().fencing(3).guardian(true)));
        assertThat(told(joined)).contains("guardian.join.code", "guardian.join.bounty");
        assertThat(refusal(joined.scene(), Membership.join("kira"))).isEqualTo("guardian.join.again");
    }

    @Test
    void aSwingAddsFencingAndDealsThreeDiceForNoEnd() {
        Result<HyperliteSheet> hit = scene.replay(Laserblade.by("kira", 4, 4), 3, 3, 3, 3, 4, 5, 6);
        assertThat(hit.get(Quantity.DAMAGE)).isEqualTo(15);
        assertThat(hit.scene()).isEqualTo(scene);
        assertThat(told(hit)).doesNotContain("guardian.laserblade.risk");
        assertThat(scene.replay(Laserblade.by("kira", 4, 5), 3, 3, 3, 3).outcome())
                .isEqualTo(Outcome.FAILURE);
    }

    @Test
    void aNonFencerTakesTwoOffAndRisksInjury() {
        assertThat(success(scene, Laserblade.by("farmer", 2, 0))).isEqualTo(BigFraction.of(575, 1296));
        assertThat(told(scene.replay(Laserblade.by("farmer", 2, 0), 1, 1, 1, 1)))
                .contains("guardian.laserblade.risk");
    }

    @Test
    void defenseSubtractsItsDiceDownToNothing() {
        Result<HyperliteSheet> parried = scene.replay(parry, 3, 3, 3, 4);
        assertThat(parried.get(Quantity.DAMAGE)).isEqualTo(3);
        assertThat(kira(parried).end()).isEqualTo(10);
        assertThat(told(parried)).contains("guardian.defense.free");
        assertThat(scene.replay(parry.with(Defense.INCOMING, 5), 3, 3, 3, 4).get(Quantity.DAMAGE))
                .isZero();
    }

    @Test
    void theGuardianIsTheDefenderInATie() {
        assertThat(success(scene, parry)).isEqualTo(BigFraction.of(26, 36));
        assertThat(success(scene.withRulings(HyperliteRulings.OPPOSED_TIE.to(Tie.ACTOR)), parry))
                .isEqualTo(BigFraction.of(21, 36));
    }

    @Test
    void aFailedDefenseLosesItsEndUnlessRuledOtherwise() {
        assertThat(scene.replay(parry, 1, 1).get(Quantity.DAMAGE)).isEqualTo(10);
        assertThat(kira(scene.replay(parry, 1, 1)).end()).isEqualTo(10);
        Scene<HyperliteSheet> late =
                scene.withRulings(GuardianRulings.DEFENSE_COST.to(GuardianRulings.DefenseCost.ON_SUCCESS));
        assertThat(kira(late.replay(parry, 1, 1)).end()).isEqualTo(12);
        assertThat(kira(late.replay(parry, 6, 6, 1, 1)).end()).isEqualTo(10);
    }

    @Test
    void defenseShieldsAnotherOnlyAtNearRange() {
        assertThat(scene.replay(parry.at("farmer"), 3, 3, 3, 4).explain().toString())
                .contains("farmer is left with 3 of the 10");
        assertThat(refusal(scene, parry.at("farmer").with(Range.PARAM, Range.FAR)))
                .isEqualTo("guardian.defense.range");
    }

    @Test
    void defenseNeedsAGuardianABladeAndEnd() {
        assertThat(refusal(scene, parry.by("farmer"))).isEqualTo("guardian.outsider");
        assertThat(refusal(scene, parry.with(Defense.END, 0))).isEqualTo("guardian.defense.no-dice");
        assertThat(refusal(scene, parry.with(Defense.END, 13))).isEqualTo("end.short");
        Scene<HyperliteSheet> disarmed =
                scene.replay(Host.set("kira", GuardianFields.DISARMED.to(true))).scene();
        assertThat(refusal(disarmed, parry)).isEqualTo("guardian.laserblade.missing");
        assertThat(refusal(disarmed, Laserblade.by("kira", 0, 0))).isEqualTo("guardian.laserblade.missing");
    }

    @Test
    void joiningSaysWhatTheRecruitReceives() {
        assertThat(scene.replay(Membership.join("farmer")).explain().toString()).contains("now has Fencing 1");
    }
}
