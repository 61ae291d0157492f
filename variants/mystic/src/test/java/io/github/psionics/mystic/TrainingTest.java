package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.kira;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.refusal;
import static io.github.psionics.mystic.Scenes.said;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainingTest {
    private static final MysticSheet PUPIL =
            MysticSheet.of(Traits.builder().skillPoints(10).build());
    private static final Action<MysticSheet> FIRST = Training.firstRank("kira");

    @Test
    void tenPointsBuyTheFirstRankAndTelepathy() {
        MysticSheet trained = MysticSheet.of(Traits.builder().ranks(1).build()).knowing(Abilities.TELEPATHY);
        assertThat(kira(with(PUPIL).replay(FIRST))).isEqualTo(trained);
        assertThat(kira(with(PUPIL).replay(Training.rank("kira", 2, Abilities.HEALING))))
                .isEqualTo(trained);
        assertThat(with(PUPIL).replay(FIRST).costs()).containsExactly(new Cost("kira", 10, "skill points"));
    }

    @Test
    void whatCannotBeAffordedIsRefused() {
        assertThat(refusal(with(PUPIL.withTraits(PUPIL.traits().withSkillPoints(9))), FIRST))
                .isEqualTo("mystic.training.too-dear");
        assertThat(refusal(with(psion(1)), Training.rank("kira", 21))).isEqualTo("mystic.training.too-dear");
        assertThat(refusal(with(PUPIL), Training.resistance("kira", 11))).isEqualTo("mystic.training.too-dear");
    }

    @Test
    void aBornTelepathMayRollForAnotherAbilityOrDecline() {
        Scene<MysticSheet> scene = with(PUPIL.bornWith(Abilities.TELEPATHY));
        Progress<MysticSheet> rolled =
                scene.play(Plan.of(FIRST).withChoices(List.of("yes")), ScriptedDice.faces(1, 6), Policy.defaults());
        assertThat(rolled.scene().sheet("kira").abilities().ids()).containsExactly("healing");
        assertThat(kira(scene.replay(FIRST)).abilities().ids()).containsExactly("telepathy");
    }

    @Test
    void noOneIsAskedWhoHasNothingToRollFor() {
        for (MysticSheet pupil : List.of(PUPIL, PUPIL.bornWith(Abilities.STANDARD.toArray(Ability[]::new)))) {
            assertThat(with(pupil).begin(FIRST, SeededDice.of(1))).isInstanceOf(Progress.Done.class);
        }
    }

    @Test
    void aLaterRankBringsAChosenAbilityAtTheHostsPrice() {
        MysticSheet trained = kira(with(psion(1)).replay(Training.rank("kira", 4, Abilities.HEALING)));
        assertThat(trained.traits())
                .isEqualTo(Traits.builder().ranks(2).skillPoints(16).build());
        assertThat(trained.abilities().ids()).containsExactly("healing", "telepathy");
        assertThat(kira(with(psion(1)).replay(Training.rank("kira", 4)))
                        .abilities()
                        .ids())
                .containsExactly("telepathy");
        assertThatThrownBy(() -> with(psion(1)).replay(FIRST)).hasMessageStartingWith("cost: missing");
    }

    @Test
    void anAbilityAlreadyHeldCannotBeChosen() {
        assertThat(refusal(with(psion(1)), Training.rank("kira", 4, Abilities.TELEPATHY)))
                .isEqualTo("mystic.rank.held");
    }

    @Test
    void underTheRulingALaterRankBringsNoAbility() {
        Scene<MysticSheet> scene = Mystic.with(MysticRulings.RANKS_GRANT_ABILITIES.to(MysticRulings.RankAbility.NO))
                .scene()
                .with("kira", psion(1));
        MysticSheet trained = kira(scene.replay(Training.rank("kira", 4, Abilities.HEALING)));
        assertThat(trained.traits().ranks()).isEqualTo(2);
        assertThat(trained.abilities().ids()).containsExactly("telepathy");
    }

    @Test
    void resistanceNeedsNoPsionicsAndHasNoEntryFee() {
        assertThat(kira(with(PUPIL).replay(Training.resistance("kira", 3))).traits())
                .isEqualTo(Traits.builder().resistance(1).skillPoints(7).build());
    }

    @Test
    void theFirstRankSaysWhenItSetsAsideWhatWasNamed() {
        assertThat(said(with(PUPIL).replay(FIRST))).doesNotContain("rank.fixed");
        assertThat(said(with(PUPIL).replay(Training.rank("kira", 2)))).contains("rank.fixed");
    }

    @Test
    void theFirstPriceIsTheTextsAndALaterOneTheHosts() {
        assertThat(with(PUPIL).replay(FIRST).explain().toString()).contains("pays 10 skill points. [text");
        assertThat(with(psion(1)).replay(Training.rank("kira", 4)).explain().toString())
                .contains("pays 4 skill points. [host");
    }
}
