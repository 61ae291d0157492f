package io.github.psionics.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PlayerViewTest {
    private static final Result<ToySheet> HIT =
            Toy.DUEL.with("cat", ToySheet.BLANK).replay(Toy.ZAP_GUARD.with(Toy.BONUS, 1), 2, 4, 3);
    private static final Clause RESIST = Toy.CITED.text("resist", "resisting the probe");
    private static final Clause HURT =
            Toy.CITED.text("wound", "{0} takes {1}, and has {2}.").seenAs("{0} takes {1}.");

    private static Result<ToySheet> run(boolean secret, Consumer<Table<ToySheet>> rule, int... faces) {
        ActionType<ToySheet> type = type(secret, rule);
        return Toy.scene(2, List.of(type)).replay(type.by("kira").at("c0"), faces);
    }

    private static ActionType<ToySheet> type(boolean secret, Consumer<Table<ToySheet>> rule) {
        return Toy.type("probe", (table, action) -> {
                    rule.accept(table);
                    return Outcome.SUCCESS;
                })
                .toBuilder()
                .addRequired(Param.TARGET)
                .secret(secret)
                .build();
    }

    private static List<String> lines(Result<?> result, String who) {
        return Toy.texts(result.viewFor(who).explanation());
    }

    private static void contest(Table<ToySheet> table) {
        table.actor()
                .check(Check.opposed(Formula.of(Dice.die(6)), Tie.ACTOR), Toy.AIM)
                .holdsAgainst("c0", Formula.of(Dice.die(6)), Tie.ACTOR, RESIST);
    }

    @Test
    void whatIsNotMarkedIsKnownOnlyToItsCreature() {
        assertThat(lines(HIT, "kira"))
                .containsExactly(
                        "kira pays 1 focus.",
                        "kira rolls 2d6 by hand for the aim: [2, 4] + 1 (Bonus) = 7.",
                        "kira passes the aim.",
                        "kira rolls 1d4 by hand for the damage: [3] = 3.");
        assertThat(lines(HIT, "GUARD"))
                .containsExactly(
                        "Does guard ward? Answer: no.",
                        "guard gains dazed until the turn of guard ends: sees stars.",
                        "guard loses 3 hit points.");
        assertThat(HIT.viewFor("kira").summary()).hasToString("kira: zap at guard: success, damage 3");
        assertThat(HIT.viewFor("guard").summary())
                .hasToString("kira: zap at guard: success; guard loses 3 hp; guard gains dazed");
        assertThat(HIT.viewFor("guard").changes()).map(Change::toString).containsExactly("guard.hp 10 -> 7");
        assertThat(HIT.viewFor("cat")).isEqualTo(HIT.viewFor()).hasToString("kira: zap at guard: success");
        Result<ToySheet> recovers = HIT.scene().replay(Host.endTurn("guard"));
        assertThat(recovers.viewFor("guard").expired()).isEqualTo(HIT.started());
        assertThat(recovers.viewFor("kira").expired()).isEmpty();
        Errors.assertBadInput(() -> HIT.viewFor("kiar"), "unknown creature \"kiar\"; did you mean \"kira\"?");
    }

    @Test
    void eachMarkHasItsAudience() {
        Result<ToySheet> result = run(false, table -> {
            table.target().note(Toy.CITED.text("a", "open").open());
            table.target().note(Toy.CITED.text("b", "found").toActor());
            table.target().note(Toy.CITED.text("c", "unknown").gmOnly());
            table.target().note(HURT, 3, 7);
        });

        assertThat(lines(result, "kira")).containsExactly("open", "found", "c0 takes 3.");
        assertThat(lines(result, "c0")).containsExactly("open", "found", "c0 takes 3, and has 7.");
        assertThat(lines(result, "c1")).containsExactly("open", "c0 takes 3.");
        assertThat(result.viewFor("c1").explanation().lines().get(1).message().arguments())
                .containsExactly("c0", 3L, "");
    }

    @Test
    void othersSeeAnOpenEffectButNotItsSizeOrTime() {
        EffectKind glowing =
                new EffectKind("glowing", Toy.CITED.text("glowing", "it shines").open());
        Result<ToySheet> result = run(
                false,
                table -> table.target()
                        .gain(glowing.lasting(Duration.seconds(5_401)).withAmount(3)));

        assertThat(lines(result, "c0"))
                .containsExactly("c0 gains glowing 3 for 1 hour 30 minutes 1 second: it shines.");
        assertThat(lines(result, "c1")).containsExactly("c0 gains glowing.");
        assertThat(result.viewFor("c1"))
                .isEqualTo(run(false, table -> table.target().gain(glowing.lasting(Duration.seconds(6))))
                        .viewFor("c1"));
    }

    @Test
    void aContestShowsNeitherSideTheOthersTotal() {
        Result<ToySheet> tie = run(false, PlayerViewTest::contest, 4, 4);

        assertThat(Toy.texts(tie.explain()))
                .endsWith("The roll of kira holds against c0: both have 4, and a tie is enough.");
        assertThat(lines(tie, "c0"))
                .containsExactly(
                        "c0 rolls 1d6 by hand for resisting the probe: [4] = 4.", "The roll of kira holds against c0.");
        assertThat(tie.viewFor("kira"))
                .isEqualTo(run(false, PlayerViewTest::contest, 4, 1).viewFor("kira"));
        assertThat(tie.viewFor("c0"))
                .isEqualTo(run(false, PlayerViewTest::contest, 6, 4).viewFor("c0"));
    }

    @Test
    void aSecretFailureLooksTheSameWhetherOrNotAnyoneResisted() {
        Result<ToySheet> resisted = run(true, PlayerViewTest::contest, 2, 5);
        Result<ToySheet> dead = run(
                true,
                table -> table.actor()
                        .check(Check.meet(Formula.of(Dice.die(6)), 13), Toy.AIM)
                        .passes(),
                2);

        assertThat(resisted.viewFor("kira")).isEqualTo(dead.viewFor("kira"));
        assertThat(lines(dead, "kira")).endsWith("kira fails the aim.");
        assertThat(resisted.viewFor("c0").isEmpty()).isTrue();
        assertThat(resisted.viewFor("c1").outcome()).isEmpty();
    }

    @Test
    void theVictimOfASecretPowerKnowsOnlyWhatBefallsIt() {
        Result<ToySheet> result = run(true, table -> {
            Toy.hurt(table.target(), 3);
            table.target().note(HURT, 3, 7);
            table.target().note(Toy.DRAINED, 2);
        });

        assertThat(result.viewFor("c0").summary()).hasToString("Something happens; c0 loses 3 hp");
        assertThat(lines(result, "c0")).containsExactly("c0 takes 3.");
        assertThat(result.viewFor("c1").isEmpty()).isTrue();
    }

    @Test
    void hiddenModifiersAndFixedNumbersAreNotShownToTheRoller() {
        Result<ToySheet> result = run(
                false,
                table -> {
                    table.actor()
                            .check(
                                    Check.meet(Formula.of(Dice.die(6)).plus("level of c0", 3), 5),
                                    Toy.AIM.withHiddenModifiers());
                    table.actor().check(Check.meet(Formula.fixed("level of c0", 3), 5), Toy.AIM);
                },
                2);

        assertThat(lines(result, "kira")).containsExactly("kira rolls for the aim.");
    }

    @Test
    void aPausedActionGivesItsRequestOnlyToItsPlayer() {
        var offered = (Progress.Awaiting<ToySheet>) Toy.DUEL.begin(Toy.ZAP_GUARD, ScriptedDice.faces(6, 6));
        ActionType<ToySheet> probe = type(true, PlayerViewTest::contest);
        var resisting = (Progress.Awaiting<ToySheet>)
                Toy.scene(2, List.of(probe)).begin(probe.by("kira").at("c0"), ScriptedDice.faces(6));

        assertThat(offered.viewFor("guard"))
                .hasToString("kira: zap at guard: not finished\nWaiting for guard.\nDoes guard ward?");
        assertThat(offered.viewFor("kira").request()).isEmpty();
        assertThat(offered.viewFor("kira").awaited()).containsExactly("guard");
        assertThat(resisting.viewFor("c0").request().get().prompt())
                .hasToString("c0 is to roll 1d6 for a reason that the GM keeps.");
        assertThat(resisting.viewFor("kira").awaited()).isEmpty();
        Errors.assertBadInput(
                () -> resisting.answer(7), "a d6 has no face 7: c0 is to roll 1d6 for a reason that the GM keeps.");
        assertThat(resisting.viewFor("c1").isEmpty()).isTrue();
    }

    @Test
    void aPauseForAHiddenRollIsShownToNoOneElse() {
        ActionType<ToySheet> secret = type(true, PlayerViewTest::contest);
        ActionType<ToySheet> open = type(false, table -> {
            table.actor().roll(Dice.die(6), Toy.AIM);
            table.target().roll(Dice.die(6), RESIST.gmOnly());
        });
        for (ActionType<ToySheet> probe : List.of(secret, open)) {
            var begun = (Progress.Awaiting<ToySheet>)
                    Toy.scene(2, List.of(probe)).begin(probe.by("kira").at("c0"), DiceSource.pausing());
            var resisting = (Progress.Awaiting<ToySheet>) begun.answer(6);
            assertThat(begun.viewFor("kira").request()).isNotEmpty();
            assertThat(resisting.viewFor("kira").isEmpty()).isTrue();
            assertThat(resisting.viewFor("kira"))
                    .isEqualTo(resisting.viewFor("c1"))
                    .hasToString("Nothing is seen");
            assertThat(resisting.viewFor("c0").request()).isNotEmpty();
            assertThat(resisting.answer(1).viewFor("kira").outcome()).containsExactly(Outcome.SUCCESS);
        }
    }

    @Test
    void everyoneSeesAnOpenEffectEndThoughItsCauseIsSecret() {
        EffectKind glowing =
                new EffectKind("glowing", Toy.CITED.text("glowing", "it shines").open());
        Result<ToySheet> result = run(true, table -> {
            table.target().gain(glowing.lasting(Duration.seconds(6)));
            table.target().lose(glowing);
        });
        assertThat(result.viewFor("c1"))
                .hasToString("Something happens; glowing ends on c0\nglowing ends on c0. [text: " + Toy.CITED + "]");
    }

    @Test
    void aCheckKeepsItsVerdictButNotItsTargetForAPlayer() {
        Fact.CheckJudged seen =
                HIT.viewFor("kira").explanation().facts(Fact.CheckJudged.class).get(0);
        assertThat(seen.passed()).isTrue();
        assertThat(seen.check()).isEmpty();
        assertThat(HIT.explain().facts(Fact.CheckJudged.class).get(0).check()).isNotEmpty();
    }

    @Test
    void theActorIsNotToldWhyAnotherCreatureRefusedIt() {
        ActionType<ToySheet> type =
                Toy.type("probe", (table, action) -> table.creature("c0").refuse(Toy.DRAINED, 2));
        Result<ToySheet> refused = Toy.scene(1, List.of(type)).replay(type.by("kira"));

        assertThat(refused.viewFor("kira")).hasToString("kira: probe: refused");
        assertThat(refused.viewFor("c0").isEmpty()).isTrue();
    }

    @Test
    void aRenamedCreatureIsKnownByEitherName() {
        Result<ToySheet> renamed = Toy.DUEL.replay(Host.rename("guard", "captain"));

        assertThat(renamed).hasToString("rename at guard: success; guard is now called captain");
        assertThat(renamed.viewFor("captain")).isEqualTo(renamed.viewFor("guard"));
        assertThat(renamed.viewFor("kira").summary()).isEqualTo(renamed.summary());
        assertThat(Toy.DUEL
                        .replay(Host.set("guard", ToySheet.HP.to(1)))
                        .viewFor("kira")
                        .isEmpty())
                .isTrue();
    }

    @Test
    void aBriefAccountHasTwoToFourLines() {
        assertThat(HIT.brief())
                .map(Message::toString)
                .containsExactly(
                        "kira: zap at guard: success, damage 3",
                        "Dice: kira 7 for the aim; kira 3 for the damage.",
                        "Result: kira loses 1 focus (now 1); guard loses 3 hp (now 7); guard gains dazed.",
                        "Cost: kira pays 1 focus.");
        assertThat(HIT.viewFor("cat").brief())
                .map(Message::toString)
                .containsExactly("kira: zap at guard: success", "There is nothing more to tell.");
    }

    @Test
    void aSummaryTellsWhatHappenedToAnyoneAndStaysShort() {
        assertThat(run(false, table -> Toy.hurt(table.actor(), 9)))
                .hasToString("kira: probe at c0: success; kira loses 9 hp");
        ActionType<ToySheet> quake = type(false, table -> table.everyone(creature -> Toy.hurt(creature, 1)));
        assertThat(Toy.scene(99, List.of(quake))
                        .replay(quake.by("kira").at("c0"))
                        .toString())
                .endsWith("; c6 loses 1 hp and 92 more");
    }

    @Test
    void aSummaryTellsOfFlagsAndLists() {
        Result<ToySheet> result = Toy.DUEL.replay(Host.set(
                "kira",
                ToySheet.PROFILE.to(ToySheet.PROFILE
                        .kind()
                        .read(Map.of("known", List.of("zap", "ward"), "veteran", true), Toy.RULES))));

        assertThat(result)
                .hasToString("set at kira: success; kira's veteran becomes yes; kira's known list gains zap, ward");
    }

    @Test
    void aChangeGivesTypedValues() {
        Change wound = HIT.viewFor("guard").changes().get(0);

        assertThat(wound.before(ToySheet.HP)).containsExactly(10);
        assertThat(wound.after(ToySheet.HP)).containsExactly(7);
        assertThat(wound.after(ToySheet.FOCUS)).isEmpty();
    }
}
