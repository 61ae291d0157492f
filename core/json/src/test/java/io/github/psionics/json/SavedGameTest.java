package io.github.psionics.json;

import static io.github.psionics.json.Asking.ONE_ZAP;
import static io.github.psionics.json.Asking.ZAP;
import static io.github.psionics.json.Asking.ask;
import static io.github.psionics.json.Asking.at;
import static io.github.psionics.json.Asking.playOn;
import static io.github.psionics.json.Asking.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Scene;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import org.junit.jupiter.api.Test;

class SavedGameTest {
    private static final Scene<Duel> SCENE =
            Duel.RULES.scene().with("ann", Duel.RULES.blank()).with("bob", Duel.RULES.blank());

    @Test
    void aPauseKeepsTheDiceThatWereNotYetUsed() {
        Object paused = ask(ONE_ZAP + "'ask':'replay','pause':true,'dice':[4,2,3]");
        assertThat(text(paused, "pending", "options")).contains("yes", "no");
        assertThat(at(playOn(paused, "'ask':'replay'"), "pending")).isEqualTo(at(paused, "pending"));
        assertThat(at(playOn(paused, "'ask':'replay','choices':['no']"), "values", "damage"))
                .isEqualTo(5L);
    }

    @Test
    void aPauseKeepsPartOfARollAndTheChoicesThatWereNotYetUsed() {
        Object paused = ask(ONE_ZAP + "'ask':'replay','repeat':2,'choices':['no','yes'],'dice':[4,2]");
        assertThat(at(paused, "pending", "dice")).isEqualTo("1d6");
        assertThat(text(playOn(paused, "'ask':'replay','dice':[3,6,4],'of':['bob.hp','outcome']"), "values"))
                .isEqualTo("{'bob.hp':15,'outcome':'fumble'}");
    }

    @Test
    void furtherStepsWaitBehindThePausedOnes() {
        Object twice = playOn(ask(ONE_ZAP + "'ask':'replay'"), ONE_ZAP + "'ask':'replay','dice':[4]");
        assertThat(at(playOn(twice, "'ask':'replay','dice':[1,1,5,2,2]"), "next"))
                .isEqualTo(at(ask("'ask':'replay','dice':[4,1,1,5,2,2],'steps':[" + ZAP + "," + ZAP + "]"), "next"));
    }

    @Test
    void aNewSeedStartsAfreshAndOtherwiseTheGeneratorGoesOn() {
        Object first = ask(ONE_ZAP + "'ask':'roll','seed':5");
        assertThat(at(playOn(first, ONE_ZAP + "'ask':'roll','seed':5"), "dice")).isEqualTo(at(first, "dice"));
        assertThat(at(playOn(first, ONE_ZAP + "'ask':'roll','repeat':3"), "next"))
                .isEqualTo(at(ask(ONE_ZAP + "'ask':'roll','seed':5,'repeat':4"), "next"));
    }

    @Test
    void handRolledAndSeededDiceMix() {
        Object paused = ask(ONE_ZAP + "'ask':'roll','seed':1,'byHand':['ann'],'choices':['yes']");
        assertThat(at(paused, "pending", "who")).isEqualTo("ann");
        assertThat(text(playOn(paused, "'ask':'roll','dice':[6]"), "log"))
                .contains("ann rolls 1d6 by hand for", "bob rolls 1d4 for");
    }

    @Test
    void aJavaHostSavesAndResumesInMidAction() {
        Progress<Duel> paused = SCENE.begin(Duel.ZAP.by("ann").at("bob"), ScriptedDice.faces(5));
        String json = SavedGame.of(paused).withGenerator(SeededDice.at(7, 3)).toJson();
        SavedGame<Duel> opened = SavedGame.read(json, Duel.RULES);
        Progress<Duel> rolling = ((Progress.Awaiting<Duel>) opened.resume()).answer("no");
        assertThat(((Progress.Awaiting<Duel>) rolling)
                        .answer(6, 6)
                        .scene()
                        .sheet("bob")
                        .hp())
                .isEqualTo(8);
        assertThat(opened.generator().get().position()).isEqualTo(3);
        assertThat(opened.toJson()).isEqualTo(json).doesNotContain("\r");
        assertThatThrownBy(() -> SavedGame.read(json.replace("duel.aim", "duel.block"), Duel.RULES)
                        .resume())
                .hasMessageContaining("does not fit");
    }

    @Test
    void aSceneKeepsItsRulingsAndItsCombat() {
        Scene<Duel> scene =
                SCENE.withCombat(true).withRulings(Duel.RULES.rulings().get(0).toNamed("5"));
        String json = SavedGame.of(scene).toJson();
        assertThat(SavedGame.read(json, Duel.RULES).scene()).isEqualTo(scene);
        assertThatThrownBy(() -> SavedGame.read(json, Systems.of())).hasMessageContaining("unknown system \"duel\"");
    }
}
