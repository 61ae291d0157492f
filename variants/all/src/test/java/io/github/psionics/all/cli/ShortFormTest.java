package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShortFormTest {
    @Test
    void oddsShowPercentagesFractionsTheMeanAndWhatWasAssumed() {
        assertThat(Run.of("odds saga lightning actor.psicraft=1 actor.wis=14 target.dex=14 --of damage")
                        .text())
                .contains("1 0.16% 100.00% 145/93312", "Mean damage: 8.65 (7477/864)", "suite=lightning")
                .doesNotContain("wis=14");
    }

    @Test
    void replayExplainsWithCitations() {
        assertThat(Run.of("replay saga lightning actor.psicraft=1 --dice 4,5,3,6,6,2,1")
                        .text())
                .contains("success, damage 9", "[6, 2, 1] = 9. [text: Lightning]", "Psionics Saga-ized!!!");
    }

    @Test
    void theShortFormGivesTheAnswerOfBatch() {
        String scenario = """
                {"ask":"odds","system":"saga","rulings":{"lightning-tie":"target"},"of":["target.hp"],\
                "creatures":{"actor":{"psicraft":0,"suite":["lightning"]},"target":{"hp":9}},\
                "steps":[{"do":"lightning","actor":"actor","target":"target"}]}""";
        assertThat(Run.of("--json odds --ruling lightning-tie=target saga lightning --of target.hp target.hp=9")
                        .answer())
                .isEqualTo(Run.of(List.of("batch"), scenario).answer())
                .isEqualTo(Run.of(List.of("odds", "-", "--json"), scenario).answer());
    }

    @Test
    void rolesStandForNamedCreatures() {
        Run run = Run.of("roll saga lightning actor=Dr.Who target=guard actor.wis=14 target.dex=15 Dr.Who.cha=16"
                + " then end-turn then rest seconds=6 --seed 1 --json");
        assertThat(Plain.object(run.json("next", "creatures")).keySet()).containsExactly("Dr.Who", "guard");
        assertThat(run.json("next", "creatures", "Dr.Who", "wis")).isEqualTo(14L);
        assertThat(run.json("next", "creatures", "Dr.Who", "cha")).isEqualTo(16L);
        assertThat(run.json("next", "creatures", "guard", "dex")).isEqualTo(15L);
    }

    @Test
    void aCountOfTargetsSharesFieldsUnlessOneIsNamed() {
        Run run = Run.of("roll saga slam targets=3 target2.con=5 target.con=14 --seed 1 --json");
        assertThat(Stream.of("target1", "target2", "target3").map(name -> run.json("next", "creatures", name, "con")))
                .containsExactly(14L, 5L, 14L);
    }

    @Test
    void whoeverStrikesBackAimsAtTheFirstActor() {
        assertThat(Run.of("replay saga lightning then lightning actor=target --totals 9,2,5,9,2,6")
                        .text())
                .contains(
                        "actor: lightning at target: success, damage 5",
                        "target: lightning at actor: success, damage 6");
    }

    @Test
    void theTargetIsTakenToKnowAListedReaction() {
        assertThat(Run.of("replay saga lightning reactions=rebuke --totals 7,8 --json")
                        .json("values", "outcome"))
                .isEqualTo("failure");
    }

    @Test
    void sheetsCanBeTakenAsGiven() {
        assertThat(Run.of("odds saga lightning --as-given --json").json("odds", "outcome"))
                .isEqualTo(Map.of("refused", "1"));
    }

    @Test
    void dottedPathsReachIntoSheetsAndParameters() {
        assertThat(Run.of(
                                "odds palladium-redo cast spell=push actor.ki=10 actor.spells.push.level=d6 actor.spells.push.skill=2 --of outcome --json")
                        .json("odds", "outcome", "success"))
                .isEqualTo("3/5");
        assertThat(Run.of(
                                "roll saga enter actor=ally sheet.hp=7 then set target=ally fields.wis=15 --of ally.hp,ally.wis --json")
                        .json("values"))
                .isEqualTo(Map.of("ally.hp", 7L, "ally.wis", 15L));
    }

    @Test
    void aCreatureThatNoStepNamesIsPointedOut() {
        Run run = Run.of("odds saga lightning target=guard1 ally.wis=14 guard2.hp=3");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("no step names", "ally", "guard2");
    }

    @Test
    void aMistypedCreatureIsAnErrorUnlessTheQuestionNamesItToo() {
        assertThat(Run.of("odds saga lightning actr.wis=14").complaint()).contains("did you mean \"actor\"");
        assertThat(Run.of("odds saga --vary action=slam,stun --vary traget.dex=1..2")
                        .complaint())
                .contains("did you mean \"target\"");
        assertThat(Run.of("odds saga lightning actor=kira kria.wis=14").complaint())
                .contains("did you mean \"kira\"");
        assertThat(Run.of("roll saga lightning actor=kira kria.hp=7 --of kria.hp --json")
                        .json("values", "kria.hp"))
                .isEqualTo(7L);
    }

    @Test
    void aValueThatWasGivenIsNeverOverruledByWhatIsAssumed() {
        assertThat(Run.of("odds saga lightning --vary actor.suite=lightning,crush --of damage")
                        .text())
                .contains("lightning 8.", "crush 0.00", "is refused at actor.suite=crush");
        assertThat(Plain.object(Run.of("roll void-pirates lift actor.talents.telepathy=2 --json")
                        .json("next", "creatures", "actor", "talents")))
                .containsKeys("telepathy", "telekinesis");
    }

    @Test
    void aTestIsAMeasureInEveryForm() {
        String scenario = """
                {"ask":"odds","system":"saga","creatures":{"a":{"psicraft":0,"suite":["lightning"]},"b":{}},\
                "steps":[{"do":"lightning","actor":"a","target":"b"}],"of":["damage>=19"]}""";
        Map<String, ?> never = Map.of("damage>=19", Map.of("false", "1"));
        assertThat(Run.of(List.of("batch"), scenario).json("odds")).isEqualTo(never);
        assertThat(Run.of(List.of("odds", "-", "--json"), scenario).json("odds"))
                .isEqualTo(never);
        assertThat(Run.of(List.of("odds", "-"), scenario).text()).contains("false 100.00%");
    }

    @Test
    void aZeroIsTheTenOfADieThatShowsIt() {

        assertThat(Run.of("replay saga harm amount=1d10+1d100 --json --dice 0,00")
                        .json("values", "damage"))
                .isEqualTo(110L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'targets=Guard\\, Elite,orc'",
                "'targets=Guard, Elite,orc' 'Guard, Elite.hp=9'",
                "'targets=guard, elite, orc' 'Guard, Elite.hp=9' orc.hp=9"
            })
    void aNameMayHoldAComma(String words) {
        assertThat(Plain.object(Run.of("roll saga slam --json " + words).json("next", "creatures")).keySet().stream()
                        .map(Names::fold))
                .containsExactly("actor", "guard, elite", "orc");
    }

    @Test
    void optionsKnowANameThatHoldsAComma() {
        String zap = "replay saga lightning 'target=Guard, Elite' --totals 9,2,5 ";
        assertThat(Run.of(zap + "--viewer 'Guard, Elite'").text()).contains("Guard, Elite.hp 20 -> 15");
        assertThat(Run.of(zap + "--of 'Guard, Elite.hp,damage'").text()).contains("Guard, Elite.hp=15 damage=5");
        assertThat(Run.of("roll saga slam 'targets=Guard, Elite'").complaint()).contains("one name or several", "\\,");
    }

    @Test
    void theSeedThatIsShownGivesTheSameRoll() {
        String first = Run.of("roll saga slam targets=5").answer();
        String seed = first.replaceAll("(?s).*Seed: (\\d+).*", "$1");
        assertThat(Run.of("roll saga slam targets=5 --seed " + seed).answer()).isEqualTo(first);
    }

    @Test
    void aViewerSeesNeitherTheOtherSideNorTheSeed() {
        assertThat(Run.of("roll saga lightning actor.psicraft=4321 --seed 987654 --viewer target")
                        .answer())
                .contains("target rolls 2d6")
                .doesNotContain("4321", "987654", "Assumed");
    }

    @Test
    void theAnswerIsTheSameInAnyLocaleAndLetterCase() {
        String plain = Run.of("odds saga lightning actor.wis=14 --of damage").answer();
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(Run.of("ODDS SAGA LIGHTNING ACTOR.WIS=14 --OF damage").answer())
                    .isEqualTo(plain);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(plain).matches("\\p{ASCII}*");
    }

    @Test
    void optionsListChancesAndRefusals() {
        assertThat(Run.of("options saga actor.psicraft=1 actor.wis=14 actor.suite=lightning target.dex=14")
                        .text())
                .contains("lightning 66.44%", "Pays now: 1 standard action, 1 use", "Parameters: target")
                .contains("Not allowed:", "does not have crush");
        assertThat(Run.of("options hyperlite-quick").text()).contains("recover ? Cost:", "end (needed)");
    }

    @Test
    void rulesShowParametersRulingsAndReadings() {
        assertThat(Run.of("rules saga learn").text())
                .contains("power The power to gain.", "required", "* rule", "Why:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ods saga surge | did you mean "odds"
            odds sagga surge | did you mean "saga"
            odds saga lightnin | did you mean "lightning"
            odds saga surge actor.wiss=3 | did you mean "wis"
            odds saga surge --ruleing a=b | did you mean "--ruling"
            odds saga surge wis=14 | needs a creature: actor.wis
            odds saga surge actor.wis=high | creatures.actor.wis: expected a whole number
            odds saga surge actor.wis=3 actor.WIS=4 | given twice
            odds saga surge stun | put "then" between
            odds saga surge then | must be followed by an action
            odds saga | name an action
            odds saga surge --dice 3,4 | odds does not take --dice
            odds saga surge --json --csv | --csv, --json are mutually exclusive
            odds saga surge --repeat 1 --repeat 2 | given twice
            odds saga surge --of | --of
            odds saga surge --ruling lightning-tie | --ruling: expected NAME=VALUE
            odds saga surge --vary actor.wis | needs its values, as in "actor.wis=0..4"
            odds saga surge --vary maxTier | needs its values, as in "maxTier=0..4"
            odds saga surge --vary learn-d | did you mean "learn-dc"
            odds saga slam targets=100000 | 0 to 1000
            odds saga slam targets=9 --budget 10 --csv | simulate
            odds saga surge --vary actor.wis=0..999999 | the limit is 200
            odds saga surge --vary actor.wis=1,-1 | at actor.wis=-1
            odds saga surge --chart a.gif | .png or .svg
            replay saga surge --dice 4,7 | 7
            replay saga surge --dice 4,5,6 | left over
            roll saga surge --save no/such/folder/game.json | no such file or folder
            odds missing.json | cannot read missing.json
            odds @pom.xml | cannot read @pom.xml
            systems saga | no use for "saga"
            """)
    void badInputNamesItsCause(String line, String cause) {
        assertThat(Run.of(line).complaint()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        simulate saga lightning --trials 1 | Sampled in 1 trial.
        simulate saga lightning --trials 2 | Sampled in 2 trials.
        odds saga lightning --repeat 1     | at most 1 time outcome
        odds saga lightning --repeat 2     | at most 2 times outcome
        fight saga a vs b rounds=1         | for at most 1 round winner
        fight saga a vs b rounds=2         | for at most 2 rounds winner
        """)
    void oneOfAThingIsSingular(String line, String words) {
        assertThat(Run.of(line).text()).contains(words);
    }
}
