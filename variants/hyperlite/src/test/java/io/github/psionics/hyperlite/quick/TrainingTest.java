package io.github.psionics.hyperlite.quick;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.refusal;
import static io.github.psionics.hyperlite.Sheets.success;
import static io.github.psionics.hyperlite.Sheets.told;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private final Action<HyperliteSheet> endYear = Dedication.by("kira");
    private final Action<HyperliteSheet> both = Training.powers("kira", QuickPower.TELEPATHY, QuickPower.TELEKINESIS);

    private static Scene<HyperliteSheet> psion(int psi) {
        return QuickPowers.standard()
                .scene()
                .with(
                        "kira",
                        fresh(Traits.builder().psi(psi))
                                .knowing(QuickPower.TELEPATHY, QuickPower.TELEKINESIS, QuickPower.CLAIRVOYANCE));
    }

    private static Scene<HyperliteSheet> trainingPsi(int psi) {
        return psion(psi).replay(Training.psi("kira")).scene();
    }

    private static int effectivePsi(Scene<HyperliteSheet> scene) {
        return QuickFields.EFFECTIVE_PSI.get(scene.sheet("kira"));
    }

    @Test
    void trainingLendsOneUntilItStops() {
        Action<HyperliteSheet> read = QuickPower.TELEPATHY.by("kira");
        for (Scene<HyperliteSheet> training : List.of(psion(5).replay(both).scene(), trainingPsi(5))) {
            assertThat(success(training, read)).isEqualTo(BigFraction.of(21, 36));
            assertThat(success(training.replay(Training.stop("kira")).scene(), read))
                    .isEqualTo(BigFraction.of(15, 36));
        }
    }

    @Test
    void eachPowerRollsWithinPsiAlone() {
        Scene<HyperliteSheet> training = psion(6).replay(both).scene();
        Result<HyperliteSheet> year = training.replay(endYear, 3, 3, 3, 4);
        assertThat(kira(year).traits().powers().toMap())
                .containsEntry("telepathy", 2)
                .containsEntry("telekinesis", 1);
        assertThat(year.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(training.replay(endYear, 6, 6, 6, 6).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(success(psion(12).replay(both).scene(), endYear)).isEqualTo(BigFraction.ONE);
    }

    @Test
    void onlyOneOrTwoOwnedPowersAreTrained() {
        assertThat(refusal(psion(6), Training.powers("kira", QuickPower.PHOTOKINESIS)))
                .isEqualTo("quick.training.unowned");
        assertThat(refusal(psion(6), Training.powers("kira"))).isEqualTo("quick.training.two");
        assertThat(refusal(psion(6), Training.powers("kira", QuickPower.TELEPATHY, QuickPower.TELEPATHY)))
                .isEqualTo("quick.training.two");
        assertThat(refusal(
                        psion(6),
                        Training.powers("kira", QuickPower.TELEPATHY, QuickPower.TELEKINESIS, QuickPower.CLAIRVOYANCE)))
                .isEqualTo("quick.training.two");
    }

    @Test
    void psiIsTrainedAlone() {
        assertThat(refusal(trainingPsi(6), both)).isEqualTo("quick.training.focus");
        assertThat(refusal(psion(6).replay(both).scene(), Training.psi("kira"))).isEqualTo("quick.training.focus");
        assertThat(refusal(psion(0), Training.psi("kira"))).isEqualTo("quick.training.no-psi");
    }

    @Test
    void psiMustBeBeatenAndTheLoanNeverStacks() {
        assertThat(trainingPsi(7).replay(endYear, 3, 4).scene()).isEqualTo(trainingPsi(7));
        Result<HyperliteSheet> passed = trainingPsi(7).replay(endYear, 4, 4);
        assertThat(kira(passed).traits().psi()).isEqualTo(8);
        assertThat(effectivePsi(passed.scene())).isEqualTo(9);
    }

    @Test
    void fromTwelveItTakesTwoTwelves() {
        assertThat(effectivePsi(trainingPsi(12))).isEqualTo(13);
        assertThat(kira(trainingPsi(12).replay(endYear, 6, 6, 6, 5)).traits().psi())
                .isEqualTo(12);
        assertThat(kira(trainingPsi(12).replay(endYear, 6, 5, 6, 6)).traits().psi())
                .isEqualTo(12);
        assertThat(kira(trainingPsi(12).replay(endYear, 6, 6, 6, 6)).traits().psi())
                .isEqualTo(13);
    }

    @Test
    void psiStopsAtFifteen() {
        assertThat(success(trainingPsi(15), endYear)).isEqualTo(BigFraction.ZERO);
        assertThat(effectivePsi(trainingPsi(15))).isEqualTo(15);
        assertThat(kira(trainingPsi(15).replay(endYear, 6, 6, 6, 6)).traits().psi())
                .isEqualTo(15);
    }

    @Test
    void presentPsiIsTheBaseUnlessRuledOtherwise() {
        assertThat(success(trainingPsi(11), endYear)).isEqualTo(BigFraction.of(1, 36));
        assertThat(success(
                        trainingPsi(11).withRulings(QuickRulings.PRESENT_PSI.to(QuickRulings.PresentPsi.EFFECTIVE)),
                        endYear))
                .isEqualTo(BigFraction.of(1, 1296));
    }

    @Test
    void tenToThirteenTakes1344YearsOnAverage() {
        Plan<HyperliteSheet> years =
                Plan.of(endYear).until(ending -> ending.sheet("kira").traits().psi() >= 13);
        assertThat(trainingPsi(10).odds(years).meanRepeats().get()).isEqualTo(BigFraction.of(12 + 36 + 1296));
    }

    @Test
    void withNoTrainingThereIsNothingToEnd() {
        assertThat(refusal(psion(7), endYear)).isEqualTo("quick.training.idle");
        assertThat(refusal(psion(7), Training.stop("kira"))).isEqualTo("quick.training.idle");
    }

    @Test
    void theShortFormOwnsWhatItTrains() {
        Rulebook<HyperliteSheet> rules = QuickPowers.standard();
        assertThat(success(rules.scene().with("kira", rules.hostRules().ableTo(rules.blank(), both)), both))
                .isEqualTo(BigFraction.ONE);
    }

    @Test
    void aPowerLostInTrainingIsNotRolledFor() {
        Scene<HyperliteSheet> training = psion(6).replay(both).scene();
        Result<HyperliteSheet> year = training.with(
                        "kira", training.sheet("kira").withRank(QuickPower.TELEPATHY, 0))
                .replay(endYear, 1, 1);
        assertThat(kira(year).traits().powers().toMap()).isEqualTo(Map.of("telekinesis", 2, "clairvoyance", 1));
        assertThat(year.explain().toString()).contains("now has telekinesis 2 for good");
    }

    @Test
    void theLoanAndTheGainAreExplainedWhereThereIsOne() {
        assertThat(told(psion(6).replay(both)))
                .filteredOn("quick.training.lent"::equals)
                .hasSize(2);
        assertThat(told(psion(14).replay(Training.psi("kira")))).contains("quick.training.lent");
        assertThat(told(psion(15).replay(Training.psi("kira")))).doesNotContain("quick.training.lent");
        assertThat(trainingPsi(7).replay(endYear, 4, 4).explain().toString()).contains("now has PSI 8 for good");
    }
}
