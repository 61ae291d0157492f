package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.play.PlayerView;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a host that knows no system learns from the rulebook, and what it may show to whom. */
class GenericHostTest extends Crew {
    @Test
    void eachUseSaysWhatItIsFor() {
        Rulebook<PirateSheet> rules = scene.rulebook();
        assertThat(rules.ownActions().stream()
                        .filter(type -> type.usage().purpose() == Usage.Purpose.ATTACK)
                        .map(ActionType::id))
                .containsExactly("force-strike", "energy-bolt");
        assertThat(rules.ownActions().stream()
                        .filter(type -> type.usage().purpose() == Usage.Purpose.OTHER)
                        .map(ActionType::id))
                .containsExactly("bonuses");
        assertThat(rules.action("mind-link").usage().range()).containsExactly(new Usage.Range(10, Usage.Unit.METRES));
    }

    @Test
    void theReadyMadePsionKeepsToItsLimitOfTalents() {
        Traits psion = scene.rulebook().psion().traits();
        assertThat(psion.talents().size()).isEqualTo(psion.talentLimit());
    }

    @Test
    void aHouseMindShieldChangesEveryDefenceOfTheMind() {
        Rulebook<PirateSheet> house = scene.rulebook()
                .withPower(Power.<PirateSheet>passive(
                                "mind-shield", VoidPirates.SOURCE.heading("House"), "Everyone has +7.")
                        .addHooks(ActionRoll.RESISTING_MIND.hook((owner, roll) -> roll.plus("house", 7)))
                        .build());
        scene = house.scene().with("vex", gifted()).with("raider", PirateSheet.BLANK);
        assertThat(play(Telepathy.readThoughts("vex").at("raider"), 10, 4).outcome())
                .isEqualTo(Outcome.FAILURE);
        assertThat(bonus(Bonuses.Purpose.MENTAL_DEFENCE)).isEqualTo(7);
        assertThat(play(Telepathy.suggestion("vex").at("raider"), 13, 10).outcome())
                .isEqualTo(Outcome.FAILURE);
    }

    @Test
    void aHouseTalentCanBePutOnASheetAndForesightCannot() {
        Rulebook<PirateSheet> house = scene.rulebook()
                .withPower(Power.<PirateSheet>passive("dowsing", VoidPirates.SOURCE.heading("House"), "Finds water.")
                        .build());
        assertThat(house.sheet(Map.of("talents", Map.of("dowsing", 2)))
                        .traits()
                        .talents()
                        .rank("dowsing"))
                .isEqualTo(2);
        assertThatThrownBy(() -> house.sheet(Map.of("talents", Map.of("foresight", 1))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("foresight");
    }

    @Test
    void aTalentOfTheMindIsSecretUnlessWitnessed() {
        Action<PirateSheet> read = Telepathy.readThoughts("vex").at("raider");
        assertThat(play(read, 10, 4).viewFor("raider").isEmpty()).isTrue();
        assertThat(play(read.with(ActionRoll.WITNESSED), 10, 4)
                        .viewFor("raider")
                        .outcome())
                .containsExactly(Outcome.SUCCESS);
    }

    @Test
    void bystandersSeeTheFallThatASecretDampeningCausesAndNotItsCause() {
        train("raider", Talent.LEVITATION, 5);
        scene = scene.with("cook", PirateSheet.BLANK);
        play(Levitation.levitate("raider"), 12);
        Result<PirateSheet> dampened = play(MindShield.dampen("vex").at("raider"), 17, 4, 3);
        for (String viewer : List.of("cook", "raider", "vex")) {
            assertThat(dampened.viewFor(viewer).expired())
                    .as(viewer)
                    .singleElement()
                    .asString()
                    .contains("raider", "levitating");
        }
        PlayerView bystander = dampened.viewFor("cook");
        assertThat(bystander.isEmpty()).isFalse();
        assertThat(bystander.toString() + bystander.brief())
                .contains("levitating")
                .doesNotContain("vex", "dampen");
    }

    @Test
    void aSuggestionDoesNotGiveAwayAMindShield() {
        Action<PirateSheet> suggest = Telepathy.suggestion("vex").at("raider");
        PlayerView unshielded = play(suggest, 13).viewFor("vex");
        PlayerView missed = scene.replay(suggest, 2, 2, 2).viewFor("vex");
        train("raider", Talent.MIND_SHIELD, 1);
        assertThat(play(suggest, 13, 4).viewFor("vex")).isEqualTo(unshielded);
        assertThat(scene.replay(suggest, 2, 2, 2, 1, 1, 1).viewFor("vex")).isEqualTo(missed);
        assertThat(scene.replay(suggest, 2, 2, 2, 6, 6, 6).viewFor("vex")).isEqualTo(missed);
    }

    @Test
    void anAttackerLearnsNeitherTheOpposingTotalNorTheHitPointsLeft() {
        rule(PirateRulings.EFFECT_MARGIN.to(PirateRulings.EffectMargin.ON));
        Action<PirateSheet> strike = Telekinesis.forceStrike("vex").at("raider");
        assertThat(play(strike, 12, 4, 6).viewFor("vex"))
                .isEqualTo(play(strike, 12, 11, 6).viewFor("vex"));
    }
}
