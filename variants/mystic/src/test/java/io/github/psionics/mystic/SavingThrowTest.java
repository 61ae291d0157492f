package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.TELEKINESIS;
import static io.github.psionics.mystic.Scenes.TELEPATHY;
import static io.github.psionics.mystic.Scenes.kira;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.said;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SavingThrowTest {
    private static final Traits GUARD =
            Traits.builder().will(3).toughness(1).resistance(2).build();

    private static Scene<MysticSheet> facing(MysticSheet guard) {
        return with(psion(1).knowing(Abilities.TELEKINESIS, Abilities.HEALING)).with("guard", guard);
    }

    private static Action<MysticSheet> probe(int tn) {
        return Use.against("kira", Abilities.TELEPATHY, "guard", tn);
    }

    private static int lowestSavingFace(MysticSheet guard, Action<MysticSheet> attack) {
        Scene<MysticSheet> scene = facing(guard);
        return IntStream.rangeClosed(1, 20)
                .filter(face -> scene.replay(attack, 10, face).outcome() == Outcome.FAILURE)
                .min()
                .orElse(21);
    }

    @Test
    void aTotalOfEighteenSavesAtEighteenAndNotAtNineteen() {
        Scene<MysticSheet> scene = facing(MysticSheet.of(GUARD.withRanks(1)));
        assertThat(scene.replay(probe(18), 10, 8).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(scene.replay(probe(19), 10, 8).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theMindAddsWillAndTheBodyToughness() {
        assertThat(lowestSavingFace(MysticSheet.of(GUARD), probe(15))).isEqualTo(10);
        assertThat(lowestSavingFace(MysticSheet.of(GUARD), Use.against("kira", Abilities.TELEKINESIS, "guard", 15)))
                .isEqualTo(12);
    }

    @Test
    void anyPsionAddsFiveOnceEvenWhenLocked() {
        MysticSheet born = MysticSheet.of(GUARD).bornWith(Abilities.EMPATHY);
        MysticSheet locked = born.withEffects(Effects.NONE.plus(MysticEffects.DAY_LOCK.lasting(Duration.untilUsed())));
        for (MysticSheet guard : List.of(born, locked, born.withTraits(GUARD.withRanks(4)))) {
            assertThat(lowestSavingFace(guard, probe(15))).as("%s", guard).isEqualTo(5);
        }
    }

    @Test
    void againstSpellsResistanceCountsAndBeingPsionicDoesNot() {
        MysticSheet guard = MysticSheet.of(GUARD.withRanks(1));
        assertThat(guard.saving(Save.MIND).bonus()).isEqualTo(5);
        assertThatThrownBy(() -> guard.saving(Save.NONE)).isInstanceOf(BadInputException.class);
    }

    @Test
    void onlyTheAdjustmentTakesTheNumberPastTwenty() {
        assertThatThrownBy(() -> probe(21))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("tn");
        assertThat(lowestSavingFace(MysticSheet.of(GUARD), probe(20).with(Use.TN_ADJUST, 3)))
                .isEqualTo(18);
        assertThat(lowestSavingFace(MysticSheet.of(GUARD), probe(20).with(Use.SAVE_BONUS, 3)))
                .isEqualTo(12);
    }

    @Test
    void noNaturalFaceIsSpecial() {
        assertThat(lowestSavingFace(MysticSheet.BLANK, probe(20).with(Use.TN_ADJUST, 1)))
                .isEqualTo(21);
        assertThat(lowestSavingFace(MysticSheet.BLANK, probe(1))).isEqualTo(1);
    }

    @Test
    void aSaveCancelsTheEffectAndCountsAsNoFailure() {
        Scene<MysticSheet> scene = facing(MysticSheet.BLANK);
        assertThat(kira(scene.replay(probe(10), 10, 20))).isEqualTo(scene.sheet("kira"));
    }

    @Test
    void onlyAPlainObjectGetsNoSave() {
        Scene<MysticSheet> crate = facing(MysticSheet.of(GUARD.withNature(Nature.OBJECT)));
        assertThat(crate.replay(TELEKINESIS.at("guard"), 10).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(lowestSavingFace(MysticSheet.of(GUARD.withNature(Nature.MAGICAL_OBJECT)), probe(15)))
                .isEqualTo(10);
    }

    @Test
    void aUseThatIsNoAttackHasNoSave() {
        Scene<MysticSheet> scene = facing(MysticSheet.BLANK);
        assertThat(scene.replay(TELEPATHY.at("guard").with(Use.HARMLESS), 10).outcome())
                .isEqualTo(Outcome.SUCCESS);
        assertThat(scene.replay(Use.by("kira", Abilities.HEALING).at("guard"), 10)
                        .outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void innateAndHeldAbilitiesStillAllowASave() {
        assertThat(with(MysticSheet.BLANK.bornWith(Abilities.TELEPATHY))
                        .replay(probe(10), 10)
                        .outcome())
                .isEqualTo(Outcome.FAILURE);
        Result<MysticSheet> shove = facing(MysticSheet.BLANK)
                .replay(Use.against("kira", Abilities.TELEKINESIS, "guard", 10), 10, 1)
                .scene()
                .replay(Use.against("kira", Abilities.TELEKINESIS, "guard", 10), 10);
        assertThat(shove.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(kira(shove).active()).containsExactly("telekinesis");
    }

    @Test
    void anAttackNeedsBothATargetAndANumberBeforeAnyDie() {
        Scene<MysticSheet> scene = facing(MysticSheet.BLANK);
        assertThatThrownBy(() -> scene.replay(TELEPATHY.at("guard"))).hasMessageStartingWith("tn: missing");
        assertThatThrownBy(() -> scene.replay(TELEPATHY.with(Use.TN, 10))).hasMessageStartingWith("target: missing");
    }

    @Test
    void theExplanationNamesTheSaveAndSaysWhenItCancels() {
        Scene<MysticSheet> scene = facing(MysticSheet.BLANK);
        assertThat(scene.replay(probe(10), 10, 10).explain().toString()).contains("Willpower", "cancels the effect");
        assertThat(scene.replay(Use.against("kira", Abilities.TELEKINESIS, "guard", 10), 10, 9)
                        .explain()
                        .toString())
                .contains("Fortitude")
                .doesNotContain("cancels the effect");
    }

    @Test
    void noOneSavesAgainstTheirOwnAbility() {
        Result<MysticSheet> lifted = facing(MysticSheet.BLANK).replay(TELEKINESIS.at("KIRA"), 10);
        assertThat(lifted.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(said(lifted)).contains("save.self").doesNotContain("save.unused");
    }

    @Test
    void aTargetNumberThatIsNotUsedIsSaidToBe() {
        Scene<MysticSheet> scene = facing(MysticSheet.BLANK);
        assertThat(said(scene.replay(Use.against("kira", Abilities.HEALING, "guard", 15), 10)))
                .contains("save.none", "save.unused");
        assertThat(said(scene.replay(Use.by("kira", Abilities.HEALING).with(Use.TN, 15), 10)))
                .contains("save.unused");
        assertThat(said(scene.replay(probe(15).with(Use.HARMLESS), 10))).contains("save.harmless", "save.unused");
        assertThat(said(facing(MysticSheet.of(GUARD.withNature(Nature.OBJECT))).replay(probe(15), 10)))
                .contains("save.object", "save.unused");
    }

    @Test
    void anAdjustedNumberShowsItsParts() {
        assertThat(facing(MysticSheet.BLANK)
                        .replay(probe(20).with(Use.TN_ADJUST, 3), 10, 10)
                        .explain()
                        .toString())
                .contains("from 20 to 23");
    }
}
