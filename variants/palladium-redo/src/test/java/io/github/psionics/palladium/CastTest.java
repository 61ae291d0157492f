package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.FAIL;
import static io.github.psionics.palladium.Scenes.PASS;
import static io.github.psionics.palladium.Scenes.PUSH;
import static io.github.psionics.palladium.Scenes.adept;
import static io.github.psionics.palladium.Scenes.casting;
import static io.github.psionics.palladium.Scenes.pools;
import static io.github.psionics.palladium.Scenes.refusal;
import static io.github.psionics.palladium.Scenes.said;
import static io.github.psionics.palladium.Scenes.success;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.Fight;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Policy;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.HostRules;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class CastTest {
    @Test
    void theCheckIsAtOrUnderKiPlusSkillPlusModifier() {
        assertThat(casting(Level.D6).replay(PUSH, 12, 1).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(casting(Level.D6).replay(PUSH, 13, 1).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(success(casting(Level.D6), PUSH.with(Cast.MODIFIER, -5))).isEqualTo(BigFraction.of(7, 20));
        assertThat(success(casting(Level.D6), PUSH.with(Cast.MODIFIER, -12)).signum())
                .isZero();
    }

    @Test
    void aTieFailsUnderTheRuling() {
        Scene<PalladiumSheet> strict =
                casting(Level.D6).withRulings(PalladiumRulings.CHECK_TIE.to(PalladiumRulings.CheckTie.FAILS));
        assertThat(success(strict, PUSH)).isEqualTo(BigFraction.of(11, 20));
    }

    @Test
    void aTwentyAlwaysFails() {
        for (int modifier : new int[] {7, 8, 9, Limits.NUMBER}) {
            assertThat(success(casting(Level.D6), PUSH.with(Cast.MODIFIER, modifier)))
                    .as("%d", modifier)
                    .isEqualTo(BigFraction.of(19, 20));
        }
    }

    @Test
    void theCostIsPaidPassOrFailAndOverflowsIntoDamage() {
        assertThat(pools(casting(Level.D6, 3, 10).replay(PUSH, PASS, 5), "kira"))
                .containsExactly(0, 8, 25, 30);
        Result<PalladiumSheet> failed = casting(Level.D6, 3, 10).replay(PUSH, FAIL, 5);
        assertThat(pools(failed, "kira")).containsExactly(0, 8, 25, 30);
        assertThat(failed.explain().toString()).contains("the other 2 must come off Damage");
        assertThat(failed.costs())
                .containsExactly(new Cost("kira", 3, "Psionic Points"), new Cost("kira", 2, "Damage"));
    }

    @Test
    void aCostThatTakesDamageToZeroFailsTheSpell() {
        assertThat(casting(Level.D6, 0, 4).replay(PUSH, PASS, 3).outcome()).isEqualTo(Outcome.SUCCESS);
        Result<PalladiumSheet> dropped = casting(Level.D6, 0, 4).replay(PUSH.at("guard"), PASS, 4);
        assertThat(dropped.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(dropped.get(Cast.LANDED)).isZero();
        assertThat(dropped.sheet("kira").isDying()).isFalse();
        assertThat(casting(Level.D6, 0, 4).replay(PUSH, PASS, 5).sheet("kira").isDying())
                .isTrue();
    }

    @Test
    void aCasterAlreadyAtZeroSucceedsIfItsPointsCoverTheCost() {
        assertThat(casting(Level.D6, 3, 0).replay(PUSH, PASS, 3).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(casting(Level.D6, 3, 0).replay(PUSH, PASS, 4).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void castingNeedsKiTheSpellAndConsciousness() {
        assertThat(refusal(casting(Level.D6), PUSH.by("crate"))).isEqualTo("palladium-redo.cast.no-ki");
        assertThat(refusal(casting(Level.D6), PUSH.by("guard"))).isEqualTo("palladium-redo.cast.unknown");
        assertThat(refusal(casting(Level.D6, 25, -1), PUSH)).isEqualTo("palladium-redo.cast.down");
        PalladiumSheet asleep = PalladiumFields.UNCONSCIOUS.set(adept(25, 30), true);
        assertThat(refusal(casting(Spell.of(Level.D6, 0), asleep), PUSH)).isEqualTo("palladium-redo.cast.down");
    }

    @Test
    void aSpellsNameMatchesInAnyCase() {
        assertThat(casting(Level.D6).replay(Cast.by("kira", "PUSH"), PASS, 1).outcome())
                .isEqualTo(Outcome.SUCCESS);
        assertThat(casting(Level.D6)
                        .sheet("kira")
                        .knowing("Push", Spell.of(Level.D8, 0))
                        .traits()
                        .spells())
                .containsOnlyKeys("push");
    }

    @Test
    void atD20PlusTheSecondDieComesOffDamage() {
        assertThat(pools(casting(Level.D20_PLUS, 15, 30).replay(PUSH, PASS, 18, 7), "kira"))
                .containsExactly(0, 20, 25, 30);
    }

    @Test
    void aFailureAtD20PlusCostsTwoTwentiesWithTheLastingLossInside() {
        assertThat(pools(casting(Level.D20_PLUS).replay(PUSH, FAIL, 3), "kira")).containsExactly(5, 10, 22, 27);
        assertThat(pools(casting(Level.D20_PLUS, 0, 30).replay(PUSH, FAIL, 1), "kira"))
                .containsExactly(0, -10, 24, 29);
    }

    @Test
    void underTheRulingBothDiceComeOffDamageAndTheNewLimitCapsThePoints() {
        Scene<PalladiumSheet> scene = casting(Level.D20_PLUS)
                .withRulings(PalladiumRulings.D20_PLUS_COST.to(PalladiumRulings.D20PlusCost.BOTH_DICE));
        assertThat(pools(scene.replay(PUSH, PASS, 18, 7), "kira")).containsExactly(25, 5, 25, 30);
        assertThat(pools(scene.replay(PUSH, FAIL, 3), "kira")).containsExactly(22, -10, 22, 27);
    }

    @Test
    void theLastingLossStopsAtZero() {
        PalladiumSheet frail =
                PalladiumSheet.of(Traits.builder().ki(10).maxPp(1).maxDamage(2).build());
        assertThat(pools(casting(Spell.of(Level.D20_PLUS, 0), frail).replay(PUSH, FAIL, 4), "kira"))
                .containsExactly(0, -37, 0, 0);
    }

    @Test
    void theShortFormAssumesKiAndASpellButKeepsWhatWasGiven() {
        HostRules<PalladiumSheet> host = Palladium.standard().hostRules();
        assertThat(success(Palladium.standard().scene().with("kira", host.ableTo(PalladiumSheet.BLANK, PUSH)), PUSH))
                .isEqualTo(BigFraction.of(1, 2));
        PalladiumSheet given = PalladiumSheet.of(Traits.builder().ki(3).build()).knowing("push", Spell.of(Level.D2, 1));
        assertThat(host.ableTo(given, PUSH)).isEqualTo(given);
        assertThat(host.ableToReact(PalladiumSheet.BLANK, Negate.POWER).traits().ki())
                .hasValue(10);
    }

    @Test
    void aSheetSurvivesPlainDataAndOmittedPoolsFollowWhatIsGiven() {
        Rulebook<PalladiumSheet> rules = Palladium.standard();
        PalladiumSheet sheet = casting(Spell.of(Level.D20_PLUS, 3).withEffect(0).withRangeMeters(9), adept(1, 2))
                .replay(Host.rest(100))
                .sheet("kira");
        assertThat(rules.sheetKind().read(rules.sheetKind().write(sheet, rules), rules))
                .isEqualTo(sheet);
        assertThat(rules.sheetKind().read(Map.of("maxPp", 4, "damage", 50), rules))
                .isEqualTo(PalladiumSheet.of(
                        Traits.builder().maxPp(4).maxDamage(50).build()));
        assertThatThrownBy(() -> rules.sheetKind().read(Map.of("spells", Map.of("push", Map.of("skill", 1))), rules))
                .hasMessageContaining("\"level\" is missing");
    }

    @Test
    void aTwentyThatTheNumberWouldPassIsExplained() {
        assertThat(said(casting(Level.D6).replay(PUSH.with(Cast.MODIFIER, 8), 20, 1)))
                .contains("check.twenty");
    }

    @Test
    void beingDroppedByTheCostIsExplained() {
        assertThat(said(casting(Level.D6, 0, 4).replay(PUSH, PASS, 4))).contains("price.dropped");
        assertThat(said(casting(Level.D6, 0, 4).replay(PUSH, PASS, 3))).doesNotContain("price.dropped");
    }

    @Test
    void aFailureAtD20PlusListsBothCostsAndTheLastingLoss() {
        Result<PalladiumSheet> botched = casting(Level.D20_PLUS).replay(PUSH, FAIL, 3);
        assertThat(botched.costs())
                .containsExactly(new Cost("kira", 20, "Psionic Points"), new Cost("kira", 20, "Damage"));
        assertThat(said(botched)).contains("price.botched", "price.loss");
    }

    @Test
    void aBlankSheetHasTenPointsAndTwentyDamage() {
        assertThat(pools(casting(Level.D6).replay(PUSH, PASS, 1), "crate")).containsExactly(10, 20, 10, 20);
    }

    @Test
    void theShortFormAssumesNothingForARest() {
        assertThat(Palladium.standard().hostRules().ableTo(PalladiumSheet.BLANK, Host.rest(60)))
                .isEqualTo(PalladiumSheet.BLANK);
    }

    @Test
    void aRulebookCanCarryARuling() {
        Scene<PalladiumSheet> strict = Palladium.with(PalladiumRulings.CHECK_TIE.to(PalladiumRulings.CheckTie.FAILS))
                .scene()
                .with("kira", casting(Level.D6).sheet("kira"));
        assertThat(strict.replay(PUSH, 12, 1).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void anAttackReportsItsEffectAsDamageOnlyWhenItLandsAndAFightDealsIt() {
        Rulebook<PalladiumSheet> rules = Palladium.standard();
        Scene<PalladiumSheet> scene = rules.scene().with("kira", rules.psion()).with("guard", rules.opponent());
        Action<PalladiumSheet> scorch = Cast.by("kira", "scorch").at("guard");

        assertThat(scene.replay(scorch, PASS, 1).get(Quantity.DAMAGE)).isEqualTo(12);
        assertThat(scene.replay(scorch.with(Cast.TWIN), PASS, 1).get(Quantity.DAMAGE))
                .isEqualTo(24);
        assertThat(scene.replay(scorch, FAIL, 1).get(Quantity.DAMAGE)).isZero();
        assertThat(scene.replay(Cast.by("kira", "push").at("guard"), PASS, 1).values())
                .doesNotContainKey(Quantity.DAMAGE);
        assertThat(scene.prospect(scorch).expected()).containsEntry(Quantity.DAMAGE, BigFraction.of(12 * 12, 20));

        Fight<PalladiumSheet> duel =
                Fight.<PalladiumSheet>of("us", "kira").against("them", "guard").inOrder("kira", "guard");
        assertThat(scene.play(duel.plan(), ScriptedDice.faces(PASS, 1, PASS, 1), Policy.defaults())
                        .scene()
                        .sheet("guard")
                        .damage())
                .isEqualTo(-4);
    }
}
