package io.github.psionics.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.built.ImmutableForChoice;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource.Method;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PausingTest {
    private static final Plan<ToySheet> ZAP = Plan.of(Toy.ZAP_GUARD);
    private static final String AIM = "kira is to roll 2d6 for the aim.";

    private static Progress.Awaiting<ToySheet> awaiting(Progress<ToySheet> progress) {
        return progress.fold(done -> null, waits -> waits);
    }

    private static Result<ToySheet> result(Progress<ToySheet> progress) {
        return progress.fold(Progress.Done::result, waits -> null);
    }

    private static Tape.Rolled aim(String who, Dice dice, String purpose, Integer... faces) {
        return new Tape.Rolled(who, dice, purpose, List.of(faces), Method.BY_HAND);
    }

    private static Progress<ToySheet> resume(Tape.Entry... tape) {
        return Toy.DUEL.resume(new Paused<>(ZAP, 0, new Tape(List.of(tape))), DiceSource.pausing(), Policy.pausing());
    }

    @Test
    void pausesAtEachDieAndChoiceAndCanGoOnTwice() {
        Progress.Awaiting<ToySheet> first = awaiting(Toy.DUEL.begin(Toy.ZAP_GUARD, DiceSource.pausing()));
        Progress.Awaiting<ToySheet> half = awaiting(first.answer(3));
        Progress.Awaiting<ToySheet> choice = awaiting(half.answer(4));

        assertThat(first.request().prompt()).hasToString(AIM);
        assertThat(half.request().prompt()).hasToString("kira is to roll 1d6 for the aim.");
        assertThat(choice.request())
                .isEqualTo(ImmutableForChoice.of(
                        "guard", Toy.WARDING.prompt().with("guard"), "ward", List.of("yes", "no"), "no"));
        assertThat(choice.scene()).isSameAs(Toy.DUEL);
        assertThat(choice.dice()).isSameAs(first.dice());
        assertThat(choice.soFar().lines()).hasSize(3);
        assertThat(result(awaiting(choice.answer("YES")).answer(3)).get(Quantity.DAMAGE))
                .isEqualTo(1);
        assertThat(result(awaiting(choice.answer("no")).answer(3)).scene())
                .isEqualTo(Toy.DUEL.replay(Toy.ZAP_GUARD, 3, 4, 3).scene());
        Errors.assertBadInput(() -> first.answer(1, 2, 3), "3 faces do not answer this: " + AIM);
        Errors.assertBadInput(() -> first.answer("yes"), "\"yes\" does not answer this: " + AIM);
        Errors.assertBadInput(() -> choice.answer(1), "1 faces do not answer this: Does guard ward?");
        Errors.assertBadInput(
                () -> choice.answer("maybe"),
                "\"maybe\" is not one of the options of the choice that is asked; answer yes or no");
    }

    @Test
    void aPlanGoesOnFromItsPausedStepWithTheChoicesLeft() {
        Plan<ToySheet> plan = Plan.of(Toy.ZAP_GUARD, Toy.ZAP_KIRA).withChoices(List.of("no", "yes"));
        Progress.Awaiting<ToySheet> paused =
                awaiting(Toy.DUEL.play(plan, ScriptedDice.faces(6, 6, 2, 5), Policy.pausing()));
        Progress<ToySheet> done = paused.scene().resume(paused.paused(), ScriptedDice.faces(5, 4), Policy.pausing());

        assertThat(paused.results()).hasSize(1);
        assertThat(paused.paused().played()).isEqualTo(1);
        assertThat(paused.paused().plan().choices()).containsExactly("yes");
        assertThat(done.results()).extracting(Result::outcome).containsExactly(Outcome.PARTIAL);
        assertThat(List.of(
                        done.scene().sheet("kira").hp(),
                        done.scene().sheet("guard").hp()))
                .containsExactly(8, 8);
        Errors.assertBadInput(() -> new Paused<>(plan, 2, Tape.EMPTY), "paused play has no step after 2 of them");
        Errors.assertBadInput(() -> new Paused<>(plan, -1, Tape.EMPTY), "paused play has no step after -1 of them");
        Errors.assertBadInput(
                () -> Toy.DUEL.play(plan, ScriptedDice.faces(1, 1, 1, 1), Policy.defaults()),
                "choices left over: nothing asks for \"no, yes\"");
    }

    @Test
    void aTapeThatDoesNotFitIsAnError() {
        Dice two = Dice.of(2, 6);
        Tape.Rolled hit = aim("kira", two, "toy.aim", 6, 6);
        Tape.Answered no = new Tape.Answered("guard", "ward", "no");
        assertMismatch("guard's 2d6 for toy.aim", "kira's 2d6 for toy.aim", aim("guard", two, "toy.aim", 1, 1));
        assertMismatch("kira's 1d6 for toy.aim", "kira's 2d6 for toy.aim", aim("kira", Dice.die(6), "toy.aim", 1));
        assertMismatch("kira's 2d6 for toy.hurt", "kira's 2d6 for toy.aim", aim("kira", two, "toy.hurt", 1, 1));
        assertMismatch("kira's 2d6 for toy.aim", "kira's 2d6 for toy.aim", aim("kira", two, "toy.aim", 6), no);
        assertMismatch("guard's choice of ward", "nothing more", aim("kira", two, "toy.aim", 1, 1), no);
        assertMismatch("kira's 2d6 for toy.aim", "guard's choice of ward", hit, hit);
        assertMismatch("kira's choice of ward", "guard's choice of ward", hit, new Tape.Answered("kira", "ward", "no"));
        assertMismatch(
                "guard's choice of pick", "guard's choice of ward", hit, new Tape.Answered("guard", "pick", "no"));
        Errors.assertBadInput(() -> resume(aim("kira", two, "toy.aim", 1, 1, 1)), "3 faces are too many: " + AIM);
    }

    private static void assertMismatch(String recorded, String wanted, Tape.Entry... tape) {
        Errors.assertBadInput(
                () -> resume(tape),
                "the paused action does not fit these rules and sheets: it records " + recorded + " where they ask for "
                        + wanted);
    }

    @Test
    void replayRejectsDiceThatDoNotFit() {
        Errors.assertBadInput(() -> Toy.DUEL.replay(Toy.ZAP_GUARD, 0, 1), "a d6 has no face 0: " + AIM);
        Errors.assertBadInput(
                () -> Toy.DUEL.replay(Toy.ZAP_GUARD, 6, 6, 5),
                "a d4 has no face 5: kira is to roll 1d4 for the damage.");
        Errors.assertBadInput(() -> Toy.DUEL.replay(Toy.ZAP_GUARD), "too few dice: " + AIM);
        Errors.assertBadInput(
                () -> Toy.DUEL.replay(Toy.ZAP_GUARD, 1, 1, 4),
                "dice left over: the rules used 2 of the 3 given, and nothing asks for [4]");
    }

    @Test
    void handRolledAndSeededDiceMixAndTheTapeSaysWhichWasWhich() {
        Staged both = Staged.doing(1, table -> table.everyone(creature -> creature.roll(Dice.die(6), Toy.HURT)));
        Result<ToySheet> mixed = result(both.scene()
                .begin(
                        both.action(),
                        ScriptedDice.faces(2).onlyFor(List.of("C0"), DiceSource.random(SeededDice.of(7)))));

        assertThat(Toy.texts(mixed.explain()))
                .containsExactly(
                        "kira rolls 1d6 for the damage: [5] = 5.", "c0 rolls 1d6 by hand for the damage: [2] = 2.");
        assertThat(result(both.scene()
                                .begin(
                                        both.action(),
                                        ScriptedDice.faces(2).orElse(DiceSource.random(SeededDice.of(7)))))
                        .tape()
                        .entries())
                .extracting(entry -> ((Tape.Rolled) entry).method())
                .containsExactly(Method.BY_HAND, Method.GENERATED);
    }

    @Test
    void totalsStandInForFaces() {
        for (int total = 2; total <= 6; total++) {
            assertThat(Toy.texts(result(Toy.DUEL.begin(Toy.ZAP_GUARD, ScriptedDice.totals(List.of(total))))
                            .explain()))
                    .contains("kira rolls 2d6 by hand for the aim: [" + total + " in all] = " + total + ".");
        }
        assertThat(result(Toy.DUEL.play(ZAP, ScriptedDice.totals(List.of(12, 4)), Policy.defaults()))
                        .faces())
                .containsExactly(6, 6, 4);
        for (int total : new int[] {1, 13}) {
            Errors.assertBadInput(
                    () -> Toy.DUEL.begin(Toy.ZAP_GUARD, ScriptedDice.totals(List.of(total))),
                    "2d6 cannot add up to " + total + " (leave modifiers out): " + AIM);
        }
        Staged keeps = Staged.reporting(0, table -> table.actor().roll(Dice.parse("2d6kh1"), Toy.AIM));
        Errors.assertBadInput(
                () -> keeps.scene().begin(keeps.action(), ScriptedDice.totals(List.of(5))),
                "a total is not enough where each face matters: " + AIM);
        Errors.assertBadInput(
                ScriptedDice.totals(List.of(5))::requireAllUsed,
                "totals left over: the rules used 0 of the 1 given, and nothing asks for [5]");
    }

    @Test
    void rerollsAreOnTheTapeAndALoneOptionIsNotAsked() {
        Staged staged = Staged.reporting(
                0,
                table -> table.actor().rollUntil(4, face -> face == 4, Toy.AIM)
                        + table.actor().choose(Toy.PICK, List.of(10))
                        + table.actor().choose(Toy.PICK, List.of(100, 200)));

        assertThat(staged.replay(1, 3, 4).get(Quantity.DAMAGE)).isEqualTo(114);
        assertThat(result(awaiting(staged.scene().begin(staged.action(), SeededDice.of(1)))
                                .answer("200"))
                        .get(Quantity.DAMAGE))
                .isEqualTo(214);
        assertThatThrownBy(() -> Staged.reporting(0, table -> table.actor().rollUntil(4, face -> face > 4, Toy.AIM))
                        .replay())
                .hasMessage("acceptable holds for no face of the d4");
    }

    @Test
    void playStopsAtItsConditionOrItsLimit() {
        Plan<ToySheet> bleed = Plan.of(Host.<ToySheet>harm("kira", 1));
        Function<Plan<ToySheet>, Progress<ToySheet>> play =
                plan -> Toy.DUEL.play(plan, DiceSource.pausing(), Policy.defaults());

        assertThat(play.apply(bleed.until(Quantity.DAMAGE.atLeast(1))).results())
                .hasSize(1);
        assertThat(play.apply(bleed.repeat(Limits.STEPS)).results()).hasSize(Limits.STEPS);
        assertThatThrownBy(() -> result(play.apply(bleed.until(ending -> true))))
                .hasMessage("no step was played");
        Errors.assertPastLimit(
                () -> play.apply(bleed.until(ending -> false)),
                "play is not over at the limit of 10000 steps or 200000 lines of explanation; bound it with repeat, or ask for odds or simulate");
        Errors.assertPastLimit(() -> bleed.repeat(10_001), "the limit is 10000 repeats, and 10001 is past it");
        Errors.assertPastLimit(
                () -> Plan.of(Collections.nCopies(10_001, Toy.ZAP_GUARD)),
                "the limit is 10000 steps, and 10001 is past it");
        Errors.assertBadInput(() -> bleed.repeat(-1), "repeat cannot be negative: -1");
        Staged endless = Staged.doing(
                0, table -> table.actor().repeat(Long.MAX_VALUE, kira -> kira.roll(Dice.die(2), Toy.AIM) > 0));
        Errors.assertPastLimit(
                () -> endless.scene().begin(endless.action(), SeededDice.of(1)),
                "the limit is 200000 rolls in one explained action, and 200001 is past it");
    }
}
