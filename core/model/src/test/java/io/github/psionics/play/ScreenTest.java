package io.github.psionics.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.effect.Duration;
import io.github.psionics.engine.built.ImmutableProspect;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Message;
import io.github.psionics.text.Wording;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

/** What a host shows: explanations, changes, a player's view and the options of an actor. */
class ScreenTest {
    private static final Result<ToySheet> HIT = Toy.DUEL.replay(Toy.ZAP_GUARD.with(Toy.BONUS, 1), 2, 4, 3);
    private static final Scene<ToySheet> DRAINED = Toy.DUEL.with("kira", ToySheet.BLANK.withFocus(0));

    @Test
    void aResultGivesItsWholeAccount() {
        assertThat(Toy.texts(HIT.explain()))
                .containsExactly(
                        "kira pays 1 focus.",
                        "kira rolls 2d6 by hand for the aim: [2, 4] + 1 (Bonus) = 7.",
                        "kira passes the aim, which needs 7 or more.",
                        "Does guard ward? Answer: no.",
                        "kira rolls 1d4 by hand for the damage: [3] = 3.",
                        "guard gains dazed until the turn of guard ends: sees stars.",
                        "guard loses 3 hit points.");
        assertThat(HIT.explain().lines().stream().map(line -> Names.of(line.topic())))
                .containsExactly("cost", "check", "verdict", "choice", "roll", "effect", "note");
        assertThat(HIT.explain().toString()).startsWith("kira pays 1 focus. [text: Toy Rules, \"Zap\"]\nkira rolls");
        assertThat(HIT).hasToString("kira: zap at guard: success, damage 3; guard gains dazed");
        assertThat(HIT.costs()).containsExactly(new Cost("kira", 1, "focus"));
        assertThat(HIT.changes()).map(Change::toString).containsExactly("kira.focus 2 -> 1", "guard.hp 10 -> 7");
        assertThat(HIT.started())
                .containsExactly(new Borne(
                        "guard",
                        Toy.DAZED.lasting(Duration.TurnBound.of(
                                Duration.TurnBound.Ends.WHEN_TURN_ENDS, Duration.BEARER, 1, false, 12))));
        assertThat(HIT.consulted()).isEmpty();
        assertThat(HIT.toEither().get()).isSameAs(HIT.scene());
    }

    @Test
    void aListedReactionIsTakenAndItsRulingIsConsulted() {
        Result<ToySheet> warded =
                Toy.DUEL.withRulings(Toy.HALF.to(Toy.Rounding.UP)).replay(Toy.ZAP_GUARD.facing(Toy.WARD), 6, 6, 3);

        assertThat(warded.values()).isEqualTo(Map.of(Quantity.DAMAGE, 2L));
        assertThat(warded.consulted()).containsExactly(Toy.HALF);
        assertThat(Toy.texts(warded.explain()))
                .contains("Does guard ward? Answer: yes.", "Ruling half is up: Half is rounded up.");
        assertThat(warded).hasToString("kira: zap at guard: partial, damage 2; guard uses ward; guard loses 1 focus");
    }

    @Test
    void aRefusalIsAValueThatSpendsNoDice() {
        SeededDice dice = SeededDice.of(1);
        Result<ToySheet> refused = DRAINED.roll(Toy.ZAP_GUARD, dice);

        assertThat(dice.position()).isZero();
        assertThat(refused.toEither().getLeft().code()).isEqualTo("toy.drained");
        assertThat(refused.viewFor("kira").summary()).hasToString("kira: zap at guard: refused. kira has 0 focus.");
        assertThat(refused.viewFor("guard").isEmpty()).isTrue();
        assertThatThrownBy(() -> Staged.of((table, action) -> Outcome.REFUSED).replay())
                .hasMessage("the rule of test must refuse with a Refusal, which says why");
    }

    @Test
    void optionsGiveCostAndChanceOrWhatStandsInTheWay() {
        assertThat(Toy.DUEL.options("kira", List.of("guard", "kira")))
                .containsExactly(prospect(Toy.ZAP_GUARD, Usage.ATTACK)
                        .costs(HIT.costs())
                        .chance(Option.some(BigFraction.of(7, 12)))
                        .putExpected(Quantity.DAMAGE, BigFraction.of(35, 24))
                        .build());
        assertThat(Toy.DUEL.options("kira"))
                .containsExactly(prospect(Toy.ZAP.by("kira"), Usage.ATTACK)
                        .addNeeds(Param.TARGET)
                        .build());
        assertThat(DRAINED.options("kira").get(0).refusal().get()).hasToString("kira has 0 focus.");
        assertThat(Stream.of(DRAINED, Toy.DUEL)
                        .map(scene -> scene.prospect(Toy.ZAP_GUARD).isAllowed()))
                .containsExactly(false, true);
        Errors.assertBadInput(() -> Toy.DUEL.options("kiar"), "unknown creature \"kiar\"; did you mean \"kira\"?");
    }

    private static ImmutableProspect.Builder<ToySheet> prospect(Action<ToySheet> action, Usage usage) {
        return ImmutableProspect.<ToySheet>builder()
                .label(action.type().id())
                .action(action)
                .usage(usage);
    }

    @Test
    void aProspectLearnsOfALateParameterAndOutlastsALimit() {
        ActionType<ToySheet> late = Toy.type("late", (table, action) -> {
                    action.require(Toy.BONUS);
                    return Outcome.of(table.actor().roll(Dice.of(100L * action.get(Toy.BONUS), 1000), Toy.HURT) > 0);
                })
                .toBuilder()
                .addOptional(Toy.BONUS)
                .build();
        Scene<ToySheet> scene = Toy.scene(0, List.of(late));

        assertThat(scene.prospect(late.by("kira")).needs()).containsExactly(Toy.BONUS);
        for (int hundreds : new int[] {10, 11}) {
            Action<ToySheet> huge = late.by("kira").with(Toy.BONUS, hundreds);
            assertThat(scene.prospect(huge))
                    .isEqualTo(prospect(huge, Usage.OTHER).build());
        }
    }

    @Test
    void aBundleReplacesOnlyTheKeysThatItHas() {
        Wording french = Wording.from(new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"core.summary.targets", " sur {0}"}, {"word.success", "succes"}};
            }
        });

        assertThat(french.escaping(name -> name.replace("a", "\\a")).of(HIT.summary()))
                .isEqualTo("kir\\a: zap sur gu\\ard: succes, damage 3; gu\\ard gains dazed");
        assertThat(Message.of("k", "{1}{0} {2} {x} {", "{1}", 12_345)).hasToString("12345{1} {2} {x} {");
    }

    @Test
    void aProspectDoesNotMistakeABadParameterForAMissingOne() {
        ActionType<ToySheet> picky = Toy.ZAP.toBuilder()
                .id("picky")
                .rule((table, action) -> {
                    throw new BadInputException("it must be even").at(Toy.BONUS.id());
                })
                .build();
        Errors.assertBadInput(
                () -> Toy.scene(1, List.of(picky))
                        .prospect(picky.by("kira").at("c0").with(Toy.BONUS, 1)),
                "bonus: it must be even");
    }
}
