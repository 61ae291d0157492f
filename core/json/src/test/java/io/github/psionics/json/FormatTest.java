package io.github.psionics.json;

import static io.github.psionics.json.Asking.ONE_ZAP;
import static io.github.psionics.json.Asking.ZAP;
import static io.github.psionics.json.Asking.ask;
import static io.github.psionics.json.Asking.at;
import static io.github.psionics.json.Asking.playOn;
import static io.github.psionics.json.Asking.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.HostRules;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static final String AIM = "{'who':'ann','dice':'1d6','purpose':'duel.aim','faces':[5],'method':'by-hand'}";
    private static final String NO_PARRY = "{'who':'bob','choice':'parry','answer':'no'}";
    private static final String DODGE =
            "{'who':'bob','dice':'1d8','purpose':'duel.dodge','faces':[2],'method':'by-hand'}";

    private static String paused(int format, String tape, String more) {
        return "'format':" + format + ",'ask':'replay','paused':{'plan':{'steps':[" + ZAP + "]},'played':0,'tape':["
                + tape + "]" + more + "}";
    }

    /** Sorts keys, and holds every number as a double, as Godot does. */
    private static Object throughAnotherHost(Object data) {
        if (data instanceof Map<?, ?> members) {
            Map<Object, Object> sorted = new TreeMap<>();
            members.forEach((key, value) -> sorted.put(key, throughAnotherHost(value)));
            return sorted;
        } else if (data instanceof List<?> items) {
            return items.stream().map(FormatTest::throughAnotherHost).toList();
        }
        return data instanceof Long number ? (Object) number.doubleValue() : data;
    }

    @Test
    void aSaveKnowsWhoseTurnItIs() {
        Object answer = ask("'ask':'roll','steps':[{'do':'start-turn','actor':'bob'}]");
        assertThat(at(answer, "next", "turn")).isEqualTo("bob");
        assertThat(SavedGame.read(Json.compact(at(answer, "next")), Duel.RULES)
                        .scene()
                        .turn())
                .containsExactly("bob");
        assertThat(at(playOn(answer, "'ask':'roll','steps':[{'do':'end-round'}]"), "next", "turn"))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(longs = {7, (1L << 53) + 1, Long.MIN_VALUE + 1})
    void aSaveIsTheSameAfterATripThroughDoublesAndSortedKeys(long seed) {
        Scene<Duel> scene = Duel.RULES
                .scene()
                .with("zed", Duel.RULES.blank())
                .with("10", Duel.RULES.blank())
                .with("2", Duel.RULES.blank());
        SavedGame<Duel> game = SavedGame.of(scene.begin(Duel.ZAP.by("zed").at("2"), ScriptedDice.faces(5)))
                .withGenerator(SeededDice.at(seed, 3));
        String returned = Json.compact(throughAnotherHost(game.toData()));
        assertThat(returned).contains("20.0");
        assertThat(SavedGame.read(returned, Duel.RULES).toJson()).isEqualTo(game.toJson());
    }

    @Test
    void theOrderMatchesNamesAsAllElseDoesAndNeedNotNameThemAll() {
        assertThat(text(ask("'ask':'roll','order':['BOB','gone']"), "next", "order"))
                .isEqualTo("['bob','ann']");
    }

    @Test
    void aLargeSeedAsANumberIsTrustedOnlyInTheFormatThatWroteItSo() {
        String generator = ",'ask':'roll','generator':{'seed':9007199254740993,'position':0}";
        assertThat(at(ask("'format':1" + generator), "next", "generator", "seed"))
                .isEqualTo("9007199254740993");
        assertThat((String) at(ask("'format':2" + generator), "error", "message"))
                .startsWith("generator.seed: ")
                .contains("rounded");
    }

    @Test
    void anOldPauseInAChangedRuleReopensAtTheLastRollThatFitsAndSaysSo() {
        Object reopened = ask(paused(1, AIM + "," + DODGE + "," + NO_PARRY, ",'pause':true,'dice':[6]"));
        assertThat(text(reopened, "notices")).contains("kept: 1; set aside: 2", "given ahead are set aside: 6");
        assertThat(at(reopened, "pending", "choice")).isEqualTo("parry");
        Object done = playOn(reopened, "'ask':'replay','choices':['no'],'dice':[1,2]");
        assertThat(at(done, "values", "damage")).isEqualTo(3L);
        assertThat(at(done, "notices")).isNull();
    }

    @Test
    void anOldPauseThatStillFitsKeepsEverything() {
        Object done = ask(paused(1, AIM + "," + NO_PARRY, ",'dice':[6,6]"));
        assertThat(at(done, "values", "damage")).isEqualTo(12L);
        assertThat(at(done, "notices")).isNull();
    }

    @Test
    void anOldPauseWhoseActionIsAlreadyOverDoesNotChokeOnItsDice() {
        Object done = ask(paused(1, AIM.replace("[5]", "[1]"), ",'dice':[6,6]"));
        assertThat(at(done, "values", "outcome")).isEqualTo("failure");
        assertThat(text(done, "notices")).contains("set aside: 6, 6");
    }

    @Test
    void anOldPauseThatFinishesEarlySaysSo() {
        assertThat(text(ask(paused(1, AIM.replace("[5]", "[1]"), "")), "notices"))
                .contains("finishes without what it was waiting for");
    }

    @Test
    void anOldPauseInAStepThatIsNoLongerAllowedCostsOnlyThatStep() {
        String harm = "{'do':'harm','target':'bob','amount':2}";
        String gone = paused(1, "", ",'later':[{'steps':[" + harm + "]}]").replace(ZAP, ZAP.replace("bob", "cat"));
        for (String game : List.of(gone, gone.replace("'cat'}", "'cat'}," + harm))) {
            Object done = ask(game + ",'of':['bob.hp']");
            assertThat(text(done, "notices")).contains("play goes on without it", "cat");
            assertThat(Plain.list(at(done, "steps"))).hasSize(game.equals(gone) ? 1 : 2);
        }
    }

    @Test
    void aPauseOfTodaysFormatThatDoesNotFitIsAnError() {
        assertThat((String) at(ask(paused(2, AIM + "," + DODGE, "")), "error", "message"))
                .contains("does not fit");
    }

    @Test
    void onlyAnOlderFormatIsUpgraded() {
        Rulebook<Duel> rules = Duel.RULES.toBuilder()
                .hostRules(new HostRules<>() {
                    @Override
                    public Duel upgrade(Duel sheet, String name, int format) {
                        return new Duel(10 * format + name.length(), sheet.effects());
                    }
                })
                .build();
        assertThat(Stream.of("'format':1", "'format':2", "'id':0")
                        .map(format -> SavedGame.read(Asking.scenario(format), rules)
                                .scene()
                                .sheet("ann")
                                .hp()))
                .containsExactly(13, 20, 20);
    }

    @Test
    void aFractionIsWrittenAsAnswersSpellIt() {
        assertThat(Json.compact(List.of(BigFraction.of(1, 6), BigFraction.ONE))).isEqualTo("[\"1/6\",\"1\"]");
    }

    @Test
    void aNameThatAStepGivesCanBeMeasured() {
        assertThat(text(
                        ask(ONE_ZAP.replace(ZAP, "{'do':'rename','target':'ann','name':'cat'}")
                                + "'ask':'roll','of':['cat.hp']"),
                        "values"))
                .isEqualTo("{'cat.hp':20}");
    }
}
