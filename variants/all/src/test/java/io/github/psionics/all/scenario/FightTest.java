package io.github.psionics.all.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Batch;
import io.github.psionics.json.CampaignLog;
import io.github.psionics.json.Json;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.odds.Condition;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FightTest {
    private static final String DUEL = """
            {"system": "saga",
             "creatures": {"kira": {"psicraft": 2, "hp": 6, "suite": ["lightning"]}, "guard": {"hp": 5}},
             "fight": {"sides": {"party": ["kira"], "guards": ["guard"]}, "order": ["kira", "guard"],
                       "tactics": {"kira": [{"do": "lightning", "aim": "first-foe", "when": ["target.hp>0"]},
                                            {"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 15, "amount": "1d4"}],
                                   "guards": [{"do": "strike", "aim": "random-foe", "attack": "1d20+1", "needs": 11, "amount": "1d6"}]}
                       %s}}""";

    private static Object duel(String moreOfTheFight) {
        return Json.read(DUEL.formatted(moreOfTheFight.replace('\'', '"')));
    }

    private static Object ask(Object game, String members) {
        Map<String, Object> scenario = new LinkedHashMap<>(Plain.object(game));
        scenario.putAll(Plain.object(Json.read("{" + members.replace('\'', '"') + "}")));
        return Json.read(Json.compact(Batch.of(Case.SYSTEMS).answerData(scenario)));
    }

    private static Object at(Object data, Object... path) {
        Object found = data;
        for (Object key : path) {
            assertThat(found).as("%s in %s", key, data).isNotNull();
            found = key instanceof Integer index
                    ? Plain.list(found).get(index)
                    : Plain.object(found).get(key.toString());
        }
        return found;
    }

    private static double number(Object data, Object... path) {
        return ((Number) at(data, path)).doubleValue();
    }

    private static double partysExactChance(Object game) {
        String[] parts = ((String) at(ask(game, "'ask':'odds'"), "odds", "winner", "party")).split("/", -1);
        return BigFraction.of(new BigInteger(parts[0]), new BigInteger(parts[1]))
                .doubleValue();
    }

    @Test
    void aRolledFightTellsItsRoundsAndLeavesTheGameWhenItIsOver() {
        Object answer = ask(duel(""), "'ask':'replay','dice':[6,6,1,1,6,6,6],'of':['winner','length']");
        assertThat(at(answer, "values")).isEqualTo(Map.of("winner", "party", "length", 1L));
        assertThat(at(answer, "steps", 1, "step", "do")).isEqualTo("lightning");
        assertThat(at(answer, "steps", 1, "round")).isEqualTo(1L);
        assertThat(Plain.object(at(answer, "next"))).doesNotContainKeys("fight", "fightProgress");
    }

    @Test
    void aSmallEstimateIsExactAndSaysSo() {
        Object answer = ask(duel(",'rounds':2"), "'ask':'estimate'");
        assertThat(at(answer, "method")).isEqualTo("exact");
        assertThat(at(answer, "odds")).isEqualTo(at(ask(duel(",'rounds':2"), "'ask':'odds'"), "odds"));
        assertThat(at(answer, "intervals", "winner", "party", "low"))
                .isEqualTo(at(answer, "intervals", "winner", "party", "high"));
    }

    @Test
    void anEstimateThatCannotBeExactIsSampledAsCloselyAsAsked() {
        Object answer = ask(duel(""), "'ask':'estimate','of':['winner','length'],'within':0.01,'seed':1");
        assertThat(at(answer, "method")).isEqualTo("sampled");
        assertThat(at(answer, "odds")).isNull();
        Object party = at(answer, "intervals", "winner", "party");
        assertThat(number(party, "high") - number(party, "low")).isLessThanOrEqualTo(0.02);
        assertThat(Math.abs(number(party, "estimate") - partysExactChance(duel(""))))
                .isLessThan(0.02);
    }

    @Test
    void aFightCanBeSimulatedAndDisputed() {
        assertThat(number(ask(duel(""), "'ask':'simulate','trials':1000,'seed':1"), "counts", "winner", "party"))
                .isBetween(1000 * partysExactChance(duel("")) - 60, 1000 * partysExactChance(duel("")) + 60);
        Object dispute =
                ask(duel(",'rounds':1"), "'ask':'dispute','dice':[4,3,5,4,2,2,2,1],'claim':'winner=undecided'");
        assertThat(at(dispute, "verdict", "values", "winner")).isEqualTo("party");
        assertThat(at(dispute, "claim", "supportedBy", 0, "rulings")).isEqualTo(Map.of("lightning-tie", "target"));
    }

    @Test
    void aPlayerIsAskedForAnActionAndCanTakeAdviceAndOddsThere() {
        Object waiting = ask(duel(",'players':['party']"), "'ask':'roll','seed':1");
        assertThat(at(waiting, "pending", "choice")).isEqualTo("action");
        Object advice = ask(at(waiting, "next"), "'ask':'advise','actor':'kira','seed':1");
        assertThat(at(advice, "advice", 0, "step"))
                .isEqualTo(Map.of("do", "lightning", "actor", "kira", "target", "guard"));
        assertThat(Math.abs(number(advice, "advice", 0, "chance", "estimate") - partysExactChance(at(waiting, "next"))))
                .isLessThan(0.01);
        Object played = ask(
                at(waiting, "next"),
                "'ask':'roll','choices':[" + Json.compact(at(waiting, "pending", "default")) + "]");
        assertThat(at(played, "steps", 0, "step", "do")).isEqualTo("lightning");
    }

    @Test
    void aFightThatIsStoppedEarlyPlaysOnAsIfItHadNotBeen() {
        String sturdy = "'ask':'roll','seed':3,'steps':[{'do':'set','target':'guard','fields':{'hp':20}}]";
        Object stopped = ask(duel(""), sturdy + ",'until':['guard.hp<20']");
        assertThat(Plain.object(at(stopped, "next"))).containsKeys("fight", "fightProgress");
        assertThat(at(ask(at(stopped, "next"), "'ask':'roll'"), "next")).isEqualTo(at(ask(duel(""), sturdy), "next"));
    }

    @Test
    void stepsThatArePlayedFirstAreNotRepeatedAndTheAnswerIsInTime() {
        Object answer = ask(
                Map.of("system", "saga", "creatures", Map.of("a", Map.of("hp", 5))),
                "'ask':'odds','first':[{'do':'harm','target':'a','amount':4}],'until':['a.hp>=3'],"
                        + "'steps':[{'do':'wait','seconds':60},{'do':'mend','target':'a','amount':1}]");
        assertThat(at(answer, "meanRepeats")).isEqualTo("2");
        assertThat(at(answer, "meanSeconds")).isEqualTo("120");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,'rounds':0                       | 'ask':'odds'               | fight.rounds
            ,'reactions':{'kira':['rebuk']}   | 'ask':'odds'               | fight.reactions.kira[0]
            ,'players':['nobody']             | 'ask':'roll'               | fight.players
            ``                                | 'ask':'odds','repeat':2    | repeat
            ``                                | 'ask':'estimate','within':2 | within
            ``                                | 'ask':'advise','actor':'kria' | actor
            """)
    void anErrorNamesItsPlace(String fight, String question, String path) {
        assertThat((String) at(ask(duel(fight), question), "error", "path")).startsWith(path);
    }

    /** Returns the game of a fight of three that was stopped at its first wound. */
    private static Object underWay() {
        Object game = Json.read("""
     {"system": "saga",
      "creatures": {"kira": {"psicraft": 2, "hp": 30, "suite": ["lightning"]}, "guard": {"hp": 30}, "dog": {"hp": 30}},
      "fight": {"sides": {"party": ["kira"], "guards": ["guard", "dog"]}, "order": ["dog", "kira", "guard"],
                "tactics": {"kira": [{"do": "lightning", "target": "guard", "when": ["guard.hp>0"]},
                                     {"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 5, "amount": "1d8"}],
                            "guards": [{"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 11, "amount": "1d6"}]}}}""");
        return at(ask(game, "'ask':'roll','seed':3,'until':['kira.hp<30']"), "next");
    }

    /** Returns the game after one step of the host's, before the fight goes on. */
    private static Object after(String step, Object game) {
        return at(ask(game, "'ask':'roll','steps':[" + step + "],'until':['kira.hp>0']"), "next");
    }

    @Test
    void aFightFollowsANewNameAtOnceAndAfterASave() {
        String rename = "{'do':'rename','target':'guard','name':'captain'}";
        Object plain = ask(underWay(), "'ask':'roll'");
        Object atOnce = ask(underWay(), "'ask':'roll','steps':[" + rename + "]");
        Object saved = ask(after(rename, underWay()), "'ask':'roll'");

        assertThat(Json.compact(at(saved, "steps")))
                .contains("lightning at captain")
                .isEqualTo(Json.compact(at(plain, "steps")).replaceAll("guard\\b", "captain"));
        assertThat(at(atOnce, "next")).isEqualTo(at(saved, "next"));
    }

    @Test
    void aFightGoesOnWithoutOneWhoLeftAtOnceAndAfterASave() {
        String exit = "{'do':'exit','actor':'guard'}";
        Object atOnce = ask(underWay(), "'ask':'roll','steps':[" + exit + "]");
        Object saved = ask(after(exit, underWay()), "'ask':'roll'");

        assertThat(Json.compact(at(saved, "steps")))
                .contains("kira: strike at dog")
                .doesNotContain("guard");
        assertThat(at(atOnce, "next")).isEqualTo(at(saved, "next"));
        assertThat(at(ask(underWay(), "'ask':'odds','steps':[" + exit + ",{'do':'exit','actor':'dog'}]"), "odds"))
                .isEqualTo(Map.of("winner", Map.of("party", "1")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'do':'rename','target':'guard','name':'captain'}",
                "{'do':'exit','actor':'guard'}",
                "{'do':'exit','actor':'guard'},{'do':'enter','actor':'guard'}",
                "{'do':'rename','target':'guard','name':'captain'},{'do':'enter','actor':'guard'}"
            })
    void theLogOfAFightWhoseCreaturesChangeFollows(String steps) {
        Map<String, Object> data = new LinkedHashMap<>(Plain.object(underWay()));
        data.put("ask", "roll");
        data.put("steps", Json.read("[" + steps.replace('\'', '"') + "]"));
        Answer.Played<?> played =
                (Answer.Played<?>) Scenario.fromData(data, Case.SYSTEMS).answer();
        Stream<String> log = Stream.concat(
                Stream.of(CampaignLog.start(played.scenario().game())),
                played.results().stream().map(CampaignLog::line));

        CampaignLog.Report report = CampaignLog.check(log, Case.SYSTEMS);
        assertThat(report.mismatch()).isEmpty();
        assertThat(report.steps()).isEqualTo(played.results().size());
    }

    @Test
    void aLogThatStartsWithoutItsFightSaysSo() {
        Map<String, Object> data = new LinkedHashMap<>(Plain.object(underWay()));
        data.keySet().retainAll(List.of("system", "creatures", "fight"));
        data.putAll(Map.of("ask", "roll", "seed", 1));
        Answer.Played<?> played =
                (Answer.Played<?>) Scenario.fromData(data, Case.SYSTEMS).answer();
        Stream<String> log = Stream.concat(
                Stream.of(CampaignLog.start(played.scenario().game().scene())),
                played.results().stream().map(CampaignLog::line));

        assertThat(CampaignLog.check(log, Case.SYSTEMS).mismatch().toString())
                .contains("the starting line has no fight");
    }

    @Test
    void aRenamedFighterIsStillTakenToKnowItsTactics() {
        Map<String, Object> data = new LinkedHashMap<>(Plain.object(underWay()));
        data.putAll(Plain.object(at(
                ask(
                        data,
                        "'ask':'roll','until':['mira.hp>0'],'steps':[{'do':'set','target':'kira','fields':{'suite':[],'spent':[]}},{'do':'rename','target':'kira','name':'mira'}]"),
                "next")));
        data.put("ask", "roll");
        Scenario<?> scenario = Scenario.fromData(data, Case.SYSTEMS);

        assertThat(at(scenario.game().toData(), "creatures", "mira", "suite")).isNull();
        assertThat(at(scenario.assumingAble().game().toData(), "creatures", "mira", "suite"))
                .isEqualTo(List.of("lightning"));
    }

    @Test
    void aPlanOfAFightsSingleStepsIsSavedAsItIs() {
        SavedGame<SagaSheet> game = SavedGame.read(DUEL.formatted(""), Saga.standard());
        Action<SagaSheet> step = game.fight().get().step();
        Scene<SagaSheet> begun = game.scene().replay(step).scene();
        Condition<SagaSheet> hurt = NamedCondition.parse("kira.hp<6", Saga.standard(), begun.names());

        for (Plan<SagaSheet> plan : List.of(
                Plan.of(step),
                Plan.of(step, Host.<SagaSheet>endRound()),
                Plan.of(step).until(hurt).repeat(2))) {
            String saved = SavedGame.of(begun.play(plan, DiceSource.pausing(), Policy.defaults()))
                    .toJson();
            Progress<SagaSheet> resumed = SavedGame.read(saved, Saga.standard())
                    .resume(DiceSource.random(SeededDice.of(5)), Policy.defaults());
            Progress<SagaSheet> unbroken = begun.play(plan, DiceSource.random(SeededDice.of(5)), Policy.defaults());

            assertThat(resumed.results()).hasSameSizeAs(unbroken.results());
            assertThat(resumed.scene()).isEqualTo(unbroken.scene());
            assertThat(saved.contains("kira.hp<6")).isEqualTo(!plan.until().isEmpty());
        }
    }

    @Test
    void choicesForAStepThatThereIsNotAreAnError() {
        Scenario.Builder<SagaSheet> scenario = Scenario.builder(
                        Ask.ROLL, Saga.standard().sampleScene())
                .addSteps(Host.<SagaSheet>endRound())
                .putStepChoices(5, List.of("yes"));

        assertThatThrownBy(scenario::build).hasMessageContaining("a step that there is not: [5]");
    }
}
