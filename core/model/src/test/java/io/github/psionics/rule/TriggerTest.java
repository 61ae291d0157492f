package io.github.psionics.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Progress;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class TriggerTest {
    private static final Trigger<ToySheet, Integer> STRUCK = Trigger.of("struck", damage -> damage == 0);
    private static final Pool<ToySheet> FOCUS = Pool.of(ToySheet.FOCUS, "focus");
    private static final Power.Reaction<ToySheet, Integer> HALVE = reaction("halve", (creature, damage) -> damage / 2);
    private static final Power.Reaction<ToySheet, Integer> STOP = reaction("stop", (creature, damage) -> 0);
    private static final Power<ToySheet> HIDE = Power.<ToySheet>passive("hide", Toy.CITED, "Takes 2 off.")
            .addRequirements(Requirement.of(sheet -> sheet.hp() > 10, sheet -> sheet.withHp(11), Toy.DRAINED))
            .addHooks(STRUCK.hook((creature, damage) -> damage - 2))
            .build();
    private static final ActionType<ToySheet> BLAST = Toy.type("blast", (table, action) -> {
                Tally damage = STRUCK.mayBeAnswered(table)
                        ? table.each(action.targets(), target -> STRUCK.fire(target, 12))
                                .sum(Integer::longValue)
                        : () -> 12L * action.targets().size();
                table.report(Quantity.DAMAGE, damage);
                return Outcome.SUCCESS;
            })
            .toBuilder()
            .addRequired(Param.TARGETS)
            .addResults(Quantity.DAMAGE)
            .build();
    private static final Action<ToySheet> AT_GUARD = BLAST.by("kira").at("guard");
    private static final Rulebook<ToySheet> RULES = Toy.RULES.withAction(BLAST).withPower(HALVE);

    private static Power.Reaction<ToySheet, Integer> reaction(
            String id, BiFunction<Creature<ToySheet>, Integer, Integer> response) {
        return Power.reaction(id, Toy.CITED, "Lessens a blast.", STRUCK)
                .addRequirements(FOCUS.cost(1, Toy.PRICE))
                .question(Toy.CITED.text(id, "Does {0} answer {1} damage?"))
                .about((creature, damage) -> List.of(damage))
                .response(response)
                .build();
    }

    private static Scene<ToySheet> scene(Rulebook<ToySheet> rules, ToySheet guard) {
        return rules.scene().with("kira", ToySheet.BLANK).with("guard", guard);
    }

    private static List<Long> damageAndFocus(Rulebook<ToySheet> rules, ToySheet guard, Action<ToySheet> action) {
        Result<ToySheet> result = scene(rules, guard).replay(action);
        return List.of(result.get(Quantity.DAMAGE), (long) result.sheet("guard").focus());
    }

    @Test
    void aReactionIsPaidForOnlyWhenTakenByOneWhoCan() {
        assertThat(damageAndFocus(RULES, ToySheet.BLANK, AT_GUARD)).containsExactly(12L, 2L);
        assertThat(damageAndFocus(RULES, ToySheet.BLANK, AT_GUARD.facing(HALVE)))
                .containsExactly(6L, 1L);
        assertThat(damageAndFocus(RULES, ToySheet.BLANK.withFocus(0), AT_GUARD.facing(HALVE)))
                .containsExactly(12L, 0L);
        assertThat(HALVE.cost()).isEqualTo("1 focus");
    }

    @Test
    void theRulebookInUseSaysWhatAReactionDoesAndWhen() {
        Rulebook<ToySheet> weaker = RULES.withPower(
                HALVE.toBuilder().response((creature, damage) -> damage - 1).build());
        Rulebook<ToySheet> narrower = RULES.withPower(
                HALVE.toBuilder().when((creature, damage) -> damage < 12).build());

        assertThat(damageAndFocus(weaker, ToySheet.BLANK, AT_GUARD.facing(HALVE)))
                .containsExactly(11L, 1L);
        assertThat(damageAndFocus(narrower, ToySheet.BLANK, AT_GUARD.facing(HALVE)))
                .containsExactly(12L, 2L);
    }

    @Test
    void reactionsAnswerInOrderUntilTheEventIsSettled() {
        Action<ToySheet> both = AT_GUARD.facing(HALVE).facing(STOP);

        assertThat(damageAndFocus(RULES.withPower(STOP), ToySheet.BLANK, both)).containsExactly(0L, 0L);
        assertThat(damageAndFocus(Toy.RULES.withAction(BLAST).withPower(STOP).withPower(HALVE), ToySheet.BLANK, both))
                .containsExactly(0L, 1L);
    }

    @Test
    void hooksApplyUnaskedAndBeforeTheQuestion() {
        Rulebook<ToySheet> rules = RULES.withPower(HIDE);
        ToySheet tough = ToySheet.BLANK.withHp(11);

        assertThat(damageAndFocus(rules, ToySheet.BLANK, AT_GUARD)).containsExactly(12L, 2L);
        assertThat(damageAndFocus(rules, tough, AT_GUARD)).containsExactly(10L, 2L);
        Progress.Awaiting<ToySheet> asked =
                (Progress.Awaiting<ToySheet>) scene(rules, tough).begin(AT_GUARD, SeededDice.of(1));
        assertThat(asked.request().prompt()).hasToString("Does guard answer 10 damage?");
    }

    @Test
    void aTriggerIsHeardOnlyByItsOwnPowersAndOnlyIfSomeoneCouldSayYes() {
        List<Boolean> heard = new ArrayList<>();
        ActionType<ToySheet> listen = Toy.type("listen", (table, action) -> {
            heard.add(STRUCK.mayBeAnswered(table));
            return Outcome.SUCCESS;
        });
        Scene<ToySheet> scene = scene(RULES.withAction(listen), ToySheet.BLANK);
        for (Action<ToySheet> action : List.of(
                listen.by("kira"),
                listen.by("kira").facing(Toy.WARD),
                listen.by("kira").facing(HALVE))) {
            scene.roll(action, SeededDice.of(1));
        }

        assertThat(heard).containsExactly(false, false, true);
    }

    @Test
    void listingAReactionDoesNotAnswerAnotherOffer() {
        Rulebook<ToySheet> rules = RULES.withPower(HALVE.toBuilder()
                .otherOffer(creature -> Option.when(creature.sheet().focus() == 1, Toy.PICK))
                .build());

        assertThat(damageAndFocus(rules, ToySheet.BLANK, AT_GUARD.facing(HALVE)))
                .containsExactly(6L, 1L);
        assertThat(damageAndFocus(rules, ToySheet.BLANK.withFocus(1), AT_GUARD.facing(HALVE)))
                .containsExactly(12L, 1L);
    }

    @Test
    void aReactionIsNoAction() {
        Errors.assertBadInput(
                () -> RULES.action("halve"),
                "\"halve\" is a reaction and no action: list it under the \"reactions\" of the step that it answers");
        assertThat(RULES.hostRules()
                        .ableToReact(ToySheet.BLANK.withFocus(0), HALVE)
                        .focus())
                .isEqualTo(1);
    }

    @Test
    void twoCostsOfAReactionFromOnePoolAddUp() {
        Power.Reaction<ToySheet, Integer> dear =
                HALVE.toBuilder().addRequirements(FOCUS.cost(2, Toy.PRICE)).build();
        Rulebook<ToySheet> rules = RULES.withPower(dear);
        assertThat(damageAndFocus(rules, ToySheet.BLANK.withFocus(2), AT_GUARD.facing(dear)))
                .containsExactly(12L, 2L);
        assertThat(damageAndFocus(rules, ToySheet.BLANK.withFocus(3), AT_GUARD.facing(dear)))
                .containsExactly(6L, 0L);
        assertThat(rules.hostRules()
                        .ableToReact(ToySheet.BLANK.withFocus(0), dear)
                        .focus())
                .isEqualTo(3);
    }

    @Test
    void aPassivePowerPaysItsCostEachTimeThatItApplies() {
        Rulebook<ToySheet> rules = RULES.withPower(Power.<ToySheet>passive("ward", Toy.CITED, "Takes 2 off.")
                .addRequirements(FOCUS.cost(2, Toy.PRICE))
                .addHooks(STRUCK.hook((creature, damage) -> damage - 2))
                .build());
        assertThat(((Power.Passive<ToySheet>) rules.power("ward")).cost()).isEqualTo("2 focus");
        assertThat(damageAndFocus(rules, ToySheet.BLANK.withFocus(3), AT_GUARD)).containsExactly(10L, 1L);
        assertThat(damageAndFocus(rules, ToySheet.BLANK.withFocus(1), AT_GUARD)).containsExactly(12L, 1L);
    }

    @Test
    void theCostInWordsFollowsAHouseVariantsPrice() {
        List<Requirement<ToySheet>> dearer = List.of(FOCUS.cost(2, Toy.PRICE));
        assertThat(HALVE.toBuilder().requirements(dearer).build().cost()).isEqualTo("2 focus");
        assertThat(BLAST.toBuilder().requirements(dearer).build().cost()).isEqualTo("2 focus");
        assertThat(BLAST.toBuilder().cost("a song").build().toBuilder().build().cost())
                .isEqualTo("a song");
    }

    @Test
    void anAssumedRequirementIsMetOnlyByASheetThatNeedsNoChange() {
        Requirement<ToySheet> focused = Requirement.assuming(sheet -> sheet.withFocus(Math.max(1, sheet.focus())));
        assertThat(focused.isMetBy(ToySheet.BLANK.withFocus(0))).isFalse();
        assertThat(focused.isMetBy(ToySheet.BLANK.withFocus(1))).isTrue();
    }

    @Test
    void aPassivePowerWithACostIsNotPaidForASettledEvent() {
        Rulebook<ToySheet> rules = RULES.withPower(Power.<ToySheet>passive("wall", Toy.CITED, "Stops it all.")
                        .addHooks(STRUCK.hook((creature, damage) -> 0))
                        .build())
                .withPower(Power.<ToySheet>passive("padding", Toy.CITED, "Takes 2 off.")
                        .addRequirements(FOCUS.cost(2, Toy.PRICE))
                        .addHooks(STRUCK.hook((creature, damage) -> damage - 2))
                        .build());
        assertThat(damageAndFocus(rules, ToySheet.BLANK.withFocus(3), AT_GUARD)).containsExactly(0L, 3L);
    }
}
