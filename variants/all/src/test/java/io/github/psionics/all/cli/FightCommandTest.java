package io.github.psionics.all.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightCommandTest {
    // Each hit drops its victim, so the first to swing wins 1/2 + 1/8 + 1/32 ... = 2/3.
    private static final String DUEL = " saga a hp=1 weapon=1 vs b hp=1 weapon=1 order=a,b";
    private static final String GUARDS = """
            {"system": "saga", "creatures": {"kira": {"hp": 1}, "g1": {"hp": 1}, "g2": {"hp": 1}},
             "fight": {"sides": {"party": ["kira"], "guards": ["g1", "g2"]}, "order": ["kira", "g1", "g2"], "rounds": 9,
                       "tactics": {"kira": [{"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 1, "amount": 1}],
                                   "guards": [{"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 11, "amount": 1}]}}}""";

    @TempDir
    Path folder;

    private Run withGuards(String line) throws IOException {
        Files.writeString(folder.resolve("guards.json"), GUARDS);
        return Run.in(folder, line);
    }

    @Test
    void aSmallFightIsSolved() {
        assertThat(Run.of("fight" + DUEL).text())
                .containsPattern("party 66.67% =+ 2/3 enemy 33.33% =+ 1/3")
                .doesNotContain("~", "Seed");
    }

    @Test
    void theWeaponsWordsSetItsChanceToHit() {
        assertThat(Run.of(
                                "fight saga a attack=+5 needs=21 vs b hp=1 weapon=none rounds=1 --vary a.attack=0,+5,-1,2d20kh+1")
                        .text())
                .contains(" 0 0.00% ", "+5 25.00% ", "-1 0.00% ", "2d20kh+1 9.75% ");
    }

    /** Kira drops one guard a round, and each of the others misses her half the time: 1, 1/2, 1/8, 1/64. */
    @Test
    void aCountMeansTheSameInAFileAndInWords() throws IOException {
        String[] rows = {"1 100.00%", "2 50.00%", "3 12.50%", "4 1.56%"};
        assertThat(withGuards("fight guards.json --vary guards=1..4").text()).contains(rows);
        assertThat(Run.of("fight saga kira hp=1 needs=1 vs 2 guard hp=1 order=kira,guard --vary guard.count=1..4")
                        .text())
                .contains(rows);
        assertThat(withGuards("fight guards.json kira needs=1 vs 3 g1 order=party,enemy")
                        .text())
                .contains("party 12.50%");
    }

    @Test
    void aWordChangesOnlyItsOwnPartOfAFilesTactics() throws IOException {
        assertThat(withGuards("fight guards.json guards.needs=16").text())
                .contains("party 75.00%", "attack=1d20 needs=16 amount=1 at first-foe");
        assertThat(withGuards("fight guards.json guards.weapon=none g2.hp=99").text())
                .contains("undecided 100.00%");
    }

    @Test
    void byDefaultTheBestAttackComesFirstAndTheWeaponLast() {
        String kira = "fight saga kira psicraft=1 suite=crush,slam,lightning,surge,rebuke vs ";
        assertThat(Run.of(kira + "guard hp=1 rounds=1").text())
                .containsPattern(
                        "kira \\(party\\): lightning at weakest-foe, then slam at foes, then crush .*, then strike [^;]*; reacts with rebuke")
                .doesNotContain("then surge");
        assertThat(Run.of(kira + "3 guard hp=1 rounds=1 --within 0.1").text())
                .contains("kira (party): slam at foes, then lightning");
    }

    @Test
    void listedTacticsAreKnownUnlessTheSheetSaysOtherwise() {
        String fight = "fight saga kira tactics=lightning weapon=none vs guard hp=1 weapon=none";
        assertThat(Run.of(fight + " --vary kira.suite=crush,lightning").text())
                .contains("crush 0.00%", "lightning 100.00%", "does not allow");
        assertThat(Run.of(fight).text()).contains("party 100.00%");
        assertThat(Run.of(fight + " --as-given").text()).contains("undecided 100.00%");
    }

    @ParameterizedTest
    @CsvSource({"melee20, 0.6362981", "burningDuel30, 0.6637846"})
    void theBenchmarksFightsHaveTheirKnownChances(String name, double chance) {
        Run run = Run.of("fight ../../benchmarks/fights/" + name + ".json --within 0.004 --seed 1 --json");
        assertThat(run.json("method")).isEqualTo("sampled");
        assertThat(((Number) run.json("intervals", "winner", "a", "estimate")).doubleValue())
                .isCloseTo(chance, within(0.008));
    }

    @Test
    void oddsAreEstimatedForAPersonAndRefusedToAProgram() {
        String line =
                "odds saga lightning --repeat 9 actor.status=feral target.hp=99 --of target.hp<=20 --budget 5000 --within 0.05";
        assertThat(Run.of(line).text())
                .contains("this is an estimate", "95% interval")
                .containsPattern("true ~\\d+% ")
                .doesNotContain("exactly");
        assertThat(Run.of(line + " --csv").complaint()).contains("budget");
        assertThat(Run.of(line + " --json").complaint()).contains("budget");
    }

    @Test
    void aSolvedEstimateKeepsItsFractions() {
        assertThat(Run.of("estimate saga harm amount=1d2-1 target.hp=1 --until target.hp<=0")
                        .text())
                .contains("passes: 2.00 (2)")
                .doesNotContain("~");
    }

    @Test
    void aSampledTableGivesItsIntervalsInCsv() {
        assertThat(Run.of("simulate saga lightning --vary actor.psicraft=0 --trials 100 --seed 1 --csv")
                        .answer())
                .matches("actor.psicraft,outcome=success,outcome=success low,outcome=success high\n0(,0\\.\\d+){3}\n");
    }

    @Test
    void aFightThatIsPlayedInTwoSittingsEndsAsOneThatIsNot() {
        String start = "play saga kira hp=30 tactics=lightning vs 2 guard hp=6 players=kira --seed 5 --save ";
        String rest = "\n".repeat(200);
        String whole = Run.in(folder, start + "one.json", "2\n6 6\n" + rest).answer();
        Run.in(folder, start + "two.json", "99\n2\nquit\n").answer();
        String second =
                Run.in(folder, "play two.json --save two.json", "6 6\n" + rest).answer();

        assertThat(whole)
                .containsSubsequence("Round 1", "2  lightning at guard1", "Round 2", "The winner is party")
                .doesNotContain("? guard");
        assertThat(second).doesNotContain("? guard").endsWith(whole.substring(whole.indexOf("The winner is")));
        assertThat(folder.resolve("two.json")).hasSameTextualContentAs(folder.resolve("one.json"));
    }

    @Test
    void adviceIsForWhoeverActsNextAndFinishesTheDangerousFoe() {
        Run.in(
                        folder,
                        "roll saga idler hp=1 needs=99 and brute hp=1 weapon=50 needs=1 vs kira needs=1 order=idler,kira,brute players=kira --seed 1 --save now.json")
                .answer();
        assertThat(Run.in(folder, "advise now.json").text())
                .containsPattern("What kira could do.* wins strike \\S+ \\S+ \\S+ at brute 100.00% exact")
                .contains("nothing 0.00%");
        assertThat(Run.in(folder, "fight now.json party=3").complaint()).contains("in the middle of play");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fight mystic a hp=3 vs b | mystic has no health
            fight saga lightning | name the sides
            fight saga kira vs | a name must stand
            fight saga kira lightning vs guard | tactics=lightning
            fight saga kira bo vs guard | put "and" between
            fight saga kira wepon=1d6 vs guard | did you mean "weapon"
            fight saga kira weapon=sword vs guard | kira.weapon: "sword" is not dice
            fight saga kira hp=1 hp=2 vs guard | given twice
            fight saga kira vs 0 guard | a side needs a creature
            fight saga kira vs 1.5 guard | the number of "guard"
            fight saga kira vs 2 guard --vary gaurd=1..2 | did you mean "guard"
            fight saga kira vs 2 guard gaurd.hp=1 | did you mean "guard"
            fight saga kira vs guard --vary psicraft=0..1 | NAME.psicraft
            fight saga kira vs guard --vary action=slam,stun | NAME.tactics=slam,stun
            fight saga kira vs guard --vary 'kira.suite=3 of slam,stun' | how many to choose
            fight saga kira vs guard order=kira | "guard" is left out
            odds saga stun then repeat stun then repeat stun | given twice
            """)
    void badInputNamesItsCause(String line, String cause) {
        assertThat(Run.of(line).complaint()).contains(cause);
    }

    private Run withSpells(String line) throws IOException {
        Files.writeString(folder.resolve("spells.json"), """
                {"system": "palladium-redo", "creatures": {"kai": {"ki": 19, "pp": 500, "damage": 10, "maxDamage": 50, "spells": {
                  "zap": {"level": "d4", "effect": 6, "purpose": "attack"}, "cure": {"level": "d4", "effect": 5, "purpose": "heal"}}}}}""");
        return Run.in(folder, "fight spells.json kai weapon=none " + line);
    }

    @Test
    void aSpellThatOnlyReportsItsDamageDropsOneFoeAtATime() throws IOException {
        assertThat(withSpells("vs 2 orc damage=5 weapon=none --within 0.05 --seed 1")
                        .text())
                .contains("party ~100%");
    }

    /** The orc deals 6 a round, so Kai's 10 outlast two rounds only if he heals himself. */
    @Test
    void aHealingSpellIsAimedAtAnAllyAndApplied() throws IOException {
        String orc = " vs orc damage=5 weapon=6 needs=1 order=kai,orc rounds=2";
        assertThat(withSpells("tactics=none" + orc).text()).contains("enemy 100.00%");
        assertThat(withSpells("'tactics=cast spell=cure'" + orc).text())
                .containsPattern("undecided 9\\d\\.")
                .contains("at weakest-ally");
    }

    @Test
    void aSpellThatOnlyReportsItsDamageCannotBeAimedAtAllFoes() throws IOException {
        assertThat(withSpells("'tactics=cast spell=zap at foes' vs 2 orc").err())
                .contains("aim it at one creature");
    }

    @Test
    void theHostsHealingIsAimedAtAnAlly() {
        assertThat(Run.of("fight saga a 'tactics=mend amount=1' vs b rounds=1").text())
                .contains("mend amount=1 at weakest-ally");
    }

    @Test
    void statingADefaultChangesNoSeededFight() {
        assertThat(Run.of("roll saga kira and bo vs 2 orc hp=20 --seed 1 --json")
                        .json("steps"))
                .isEqualTo(
                        Run.of("roll saga kira and bo vs 2 orc --seed 1 --json").json("steps"));
    }

    @ParameterizedTest
    @CsvSource({"foe", "target", "actor", "another"})
    void theBestAttackDoesNotDependOnAFoesName(String name) throws IOException {
        Files.writeString(folder.resolve("crush.json"), """
                {"system": "saga", "creatures": {"kira": {"psicraft": 3, "suite": ["crush"]}, "NAME": {"hp": 4}, "ogre": {}},
                 "fight": {"sides": {"a": ["kira"], "b": ["NAME", "ogre"]}, "order": ["kira", "NAME", "ogre"], "rounds": 2}}""".replace("NAME", name));

        assertThat(Run.in(folder, "replay crush.json --totals 10,12,16 --json").json("values", "winner"))
                .isEqualTo("undecided");
    }

    @Test
    void aFightThatWaitsForAPlayerIsSavedInThatPlayersTurn() {
        Run.in(
                        folder,
                        "roll saga kira vs guard hp=1 weapon=none players=kira order=kira,guard rounds=2 --choices pass --save last.json")
                .answer();
        assertThat(Run.in(folder, "show last.json").text()).contains("round 2", "on its turn");
        assertThat(Run.in(folder, "advise last.json").text()).contains("at guard 50.00% exact", "nothing 0.00% exact");

        Run.in(
                        folder,
                        "roll saga kira 'tactics=lightning if actor.hp<5' weapon=none and bo vs guard hp=1 weapon=none"
                                + " players=party order=kira,bo,guard rounds=1 --choices tactics --save second.json")
                .answer();
        assertThat(Run.in(folder, "advise second.json").text()).contains("What bo could do", "at guard 50.00% exact");
    }

    @Test
    void stepsGivenToAFightThatWaitsForAPlayerArePlayedAtOnce() {
        Run.in(folder, "roll saga kira needs=1 vs 2 orc hp=1 players=kira order=kira,orc --save orcs.json")
                .answer();

        assertThat(Run.in(folder, "roll orcs.json exit actor=orc1 then rename target=kira name=Kay --save orcs.json")
                        .text())
                .contains("What does Kay do?", "at orc2")
                .doesNotContain("at orc1");
        assertThat(Run.in(folder, "roll orcs.json --choices tactics --json").json("values", "winner"))
                .isEqualTo("party");
    }

    @Test
    void aPlayerIsToldWhoWon() {
        String fight = "roll saga a needs=1 vs b hp=1 order=a,b --viewer b";
        assertThat(Run.of(fight).text()).contains("The winner is party.");
        assertThat(Run.of(fight + " --json").json("winner")).isEqualTo("party");
    }

    @ParameterizedTest
    @CsvSource({"end-combat", "end-scene", "exit actor=orc1 then end-combat"})
    void endingTheCombatCallsAWaitingFightOff(String steps) {
        Run.in(folder, "roll saga kira vs 2 orc players=kira order=kira,orc --save orcs.json")
                .answer();
        Run run = Run.in(folder, "roll orcs.json " + steps + " --json");

        assertThat(run.json("values", "winner")).isEqualTo("undecided");
        assertThat(run.json("dice")).isEqualTo(List.of());
        assertThat(run.json("next", "fight")).isNull();
    }

    @Test
    void stepsWaitOnlyForTheActionThatIsUnderWay() {
        Run.in(
                        folder,
                        "roll saga kira weapon=none and bo hp=0 vs guard order=guard,kira,bo --by-hand guard --dice 2 --seed 1 --save g.json")
                .answer();
        Run.in(folder, "roll g.json mend target=bo amount=5 --save g.json").answer();

        assertThat(Run.in(folder, "roll g.json --dice 2 --brief").text())
                .containsSubsequence("Round 2", "guard: strike", "mend at bo", "bo: strike", "Waiting")
                .doesNotContain("Round 1");
    }

    @Test
    void aFightThatIsWonBeforeItsCombatIsEndedHasItsWinner() {
        Run.in(folder, "roll saga kira vs guard hp=1 order=kira,guard --by-hand kira --dice 20 --save w.json")
                .answer();

        assertThat(Run.in(folder, "roll w.json end-combat --dice 6").text())
                .contains("The winner is party in round 1.");
        assertThat(Run.in(folder, "roll w.json end-combat --dice 6 --json").json("values", "winner"))
                .isEqualTo("party");
        assertThat(Run.in(folder, "roll w.json end-combat --dice 6 --json --viewer guard")
                        .json("winner"))
                .isEqualTo("party");
    }
}
