package io.github.psionics.json;

import static io.github.psionics.json.Asking.ONE_ZAP;
import static io.github.psionics.json.Asking.ZAP;
import static io.github.psionics.json.Asking.ask;
import static io.github.psionics.json.Asking.at;
import static io.github.psionics.json.Asking.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.github.psionics.text.Wording;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.ListResourceBundle;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    @Test
    void oddsAreFractionsUnderTheNamesAsWritten() {
        assertThat(text(ask(ONE_ZAP + "'ASK':'Odds','of':['OUTCOME','Ann.HP']"), "odds"))
                .isEqualTo("{'OUTCOME':{'failure':'1/2','success':'1/2'},'Ann.HP':{'20':'1'}}");
    }

    @Test
    void unboundedPlayTellsHowLongItLastsOrThatItMayNotEnd() {
        assertThat(at(ask(ONE_ZAP + "'ask':'odds','until':['bob.hp<20']"), "meanRepeats"))
                .isEqualTo("2");
        assertThat(at(ask(ONE_ZAP + "'ask':'odds','until':['ann.hp<0']"), "neverEnds"))
                .isEqualTo("1");
    }

    @Test
    void aReplayGivesValuesChangesAndACitedLog() {
        Object answer = ask(ONE_ZAP + "'ask':'replay','dice':[4,2,3]");
        assertThat(text(answer, "values")).isEqualTo("{'outcome':'success','damage':5}");
        assertThat(text(answer, "steps", 0, "changes"))
                .isEqualTo("[{'who':'bob','field':'hp','before':20,'after':15}]");
        assertThat(text(answer, "log", 0, "citation")).isEqualTo("{'source':'Duels','heading':'Zapping'}");
        assertThat(at(ask(ONE_ZAP + "'ask':'replay','totals':[4,5]"), "values")).isEqualTo(at(answer, "values"));
    }

    @Test
    void refusalsAndExpiredEffectsAreData() {
        Object answer = ask(
                "'ask':'replay','choices':['yes'],'dice':[6,4],'steps':[" + ZAP + "," + ZAP + ",{'do':'end-round'}]");
        assertThat(at(answer, "steps", 1, "refusal", "code")).isEqualTo("duel.too-dazed");
        assertThat(at(answer, "steps", 2, "expired", 0, "effect", "id")).isEqualTo("dazed");
    }

    @Test
    void choicesInAStepBelongToThatStep() {
        String parried = ZAP.replace("}", ",'choices':['yes']}");
        assertThat(text(ask("'ask':'replay','dice':[6,1,1,6,4],'steps':[" + ZAP + "," + parried + "]"), "values"))
                .isEqualTo("{'outcome':'fumble','damage':0}");
    }

    @Test
    void aPickedSeedIsReportedAndRepeatsTheRoll() {
        Object first = ask(ONE_ZAP + "'ask':'roll'");
        assertThat((Long) at(first, "seed")).isBetween(0L, (1L << 53) - 1);
        assertThat(ask(ONE_ZAP + "'ask':'roll','seed':" + at(first, "seed"))).isEqualTo(first);
    }

    @Test
    void aSimulationCountsEveryTrial() {
        Object answer = ask(ONE_ZAP + "'ask':'simulate','trials':1000,'seed':1,'of':['ann.hp']");
        assertThat(text(answer, "counts")).isEqualTo("{'ann.hp':{'20':1000}}");
        assertThat(text(answer, "intervals", "ann.hp", "20", "low")).startsWith("0.996");
    }

    @Test
    void aViewerSeesNoSeedNoStateAndNoneOfTheOtherSidesDice() {
        Object answer = ask(ONE_ZAP + "'ask':'replay','dice':[4,2,3],'viewer':['BOB']");
        assertThat(Plain.object(answer)).containsOnlyKeys("views");
        assertThat(text(answer)).contains("bob loses 5 hp").doesNotContain("ann rolls", "2d6");
        assertThat(text(ask(ONE_ZAP + "'ask':'replay','viewer':['bob']"), "pending"))
                .isEqualTo("{'who':'ann'}");
    }

    @Test
    void optionsGiveTheChanceOrWhatIsStillNeeded() {
        assertThat(at(ask("'ask':'options','actor':'ann','targets':['bob']"), "options", 0, "chance"))
                .isEqualTo("1/2");
        assertThat(at(ask("'ask':'options','actor':'ann'"), "options", 0, "takesMany"))
                .isEqualTo(false);
        assertThat(text(ask("'ask':'options','actor':'ann'"), "options", 0, "needs"))
                .isEqualTo("['target']");
    }

    @Test
    void aDisputeGivesEachReadingAndChecksAClaim() {
        Object answer = ask(ONE_ZAP + "'ask':'dispute','dice':[4,2,3,6],'of':['outcome'],'claim':'damage=0'");
        assertThat(text(answer, "disputes", 0, "readings", "5", "values")).isEqualTo("{'outcome':'failure'}");
        assertThat(text(answer, "disputes", 0, "readings", "5", "shift")).isEqualTo("{'outcome':'1/6'}");
        assertThat(text(answer, "claim", "supportedBy", 0, "rulings")).isEqualTo("{'needed':'5'}");
        Object strict = ask(ONE_ZAP + "'ask':'dispute','dice':[4],'rulings':{'needed':5}");
        assertThat(at(strict, "disputes", 0, "readings", "4", "pending", "dice"))
                .isEqualTo("2d6");
    }

    @Test
    void typedTextStandsForAnyValue() {
        Map<String, Object> data = new LinkedHashMap<>(Plain.object(Json.read(Asking.scenario(ONE_ZAP + "'id':1"))));
        data.putAll(Map.of("ask", new Typed("replay"), "dice", new Typed("4, 2,3"), "of", new Typed("bob.hp")));
        assertThat(text(Scenario.fromData(data, Duel.RULES).answer().toData(), "values"))
                .isEqualTo("{'bob.hp':15}");
    }

    @Test
    void aHostsWordingReplacesTheEnglish() {
        ResourceBundle french = new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"duel.aim", "la visee"}};
            }
        };
        assertThat(Asking.BATCH.withWording(Wording.from(french)).answer(Asking.scenario(ONE_ZAP + "'ask':'replay'")))
                .contains("\"purpose\":\"la visee\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'ask':'roll','sead':1                         | unknown key "sead"; did you mean "seed"?
            'ask':'roll','seed':1,'Seed':2                | "seed" is given twice
            'ask':'roll','rulings':{'needed':4,'needed':5} | rulings: "needed" is given twice
            'ask':'replay','dice':[4,2.5]                 | dice[1]: expected a whole number
            'ask':'replay','dice':[7]                     | a d6 has no face 7
            'ask':'replay','dice':[1,1]                   | dice left over
            'ask':'replay','dice':[1],'choices':['yes']   | choices left over
            'ask':'replay','dice':[1],'totals':[1]        | not both
            'ask':'roll','trials':1                       | trials: does not apply to roll
            'ask':'roll','dice':[1]                       | only for the creatures in "byHand"
            'ask':'roll','byHand':['anne']                | byHand[0]: unknown creature "anne"; did you mean "ann"?
            'ask':'odds','of':['bob.hpp']                 | of[0]: unknown field "hpp"
            'ask':'simulate'                              | "trials" is missing
            'format':3,'novelty':true                     | format 3 is newer
            'id':1                                        | "ask" is missing
            """)
    void anErrorNamesThePlaceAndTheCause(String members, String message) {
        assertThat((String) at(ask(ONE_ZAP + members), "error", "message")).contains(message);
    }

    @Test
    void creaturesAreCheckedEvenInStepsThatAreNeverReached() {
        String zapCat = "'ask':'replay','repeat':0,'steps':[" + ZAP.replace("bob", "cat");
        assertThat((String) at(ask(zapCat + "]"), "error", "message")).startsWith("steps[0]: unknown creature");
        assertThat(text(ask(zapCat + ",{'do':'enter','actor':'cat','sheet':{}}]"), "values"))
                .isEqualTo("{}");
    }

    @Test
    void aHostsWordingReachesOptionsAndRulings() throws IOException {
        Batch french = Asking.BATCH.withWording(Wording.from(new PropertyResourceBundle(new StringReader("""
        duel.about.action.zap=Foudre
        duel.about.cost.zap=rien
        duel.about.param.zap.target=la cible
        duel.about.question.needed=Combien?
        duel.about.reason.needed=Pile ou face
        """))));
        Object zap = at(Json.read(french.answer(Asking.scenario("'ask':'options','actor':'ann'"))), "options", 0);
        assertThat(at(zap, "summary")).isEqualTo("Foudre");
        assertThat(at(zap, "cost")).isEqualTo("rien");
        assertThat(at(zap, "parameters", 0, "schema", "description")).isEqualTo("la cible");
        assertThat(french.answer(Asking.scenario(ONE_ZAP + "'ask':'dispute','dice':[4,3,3]")))
                .contains("\"question\":\"Combien?\"", "\"reason\":\"Pile ou face\"");
    }

    @Test
    void nextLeavesOutAZeroOnlyWhereItIsTheDefault() {
        Object answer = ask("'ask':'roll','steps':[{'do':'set','target':'bob','fields':{'hp':0}}]");
        assertThat(text(answer, "next", "creatures")).isEqualTo("{'ann':{'hp':20},'bob':{'hp':0}}");
    }
}
