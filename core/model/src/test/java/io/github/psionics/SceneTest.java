package io.github.psionics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Power;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SceneTest {
    @Test
    void namesMatchInAnyCaseAndAnyLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            Action<ToySheet> zap = ActionData.read(Map.of("DO", "ZAP", "ACTOR", "KIRA", "TARGET", "Guard"), Toy.RULES);
            assertThat(Toy.DUEL.replay(zap, 1, 1).sheet("K\u0130RA").focus()).isEqualTo(1);
            assertThat(Toy.DUEL.with("k\u0131ra", ToySheet.BLANK).names()).containsExactly("kira", "guard");
            assertThat(Names.of(Profile.Mood.IRATE)).isEqualTo("irate");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aSceneTakesOnlyWhatCanBeSaved() {
        assertThat(Toy.scene(999, List.of()).names()).hasSize(1_000);
        Errors.assertPastLimit(
                () -> Toy.scene(999, List.of()).with("cat", ToySheet.BLANK),
                "the limit is 1000 creatures in a scene, and 1001 is past it");
        Errors.assertPastLimit(
                () -> Toy.DUEL.with("x".repeat(201), ToySheet.BLANK),
                "the limit is 200 characters in a name, and 201 is past it");
        Errors.assertBadInput(() -> Toy.DUEL.with(" ", ToySheet.BLANK), "a creature's name cannot be blank");
        Errors.assertBadInput(
                () -> Toy.DUEL.with(new TreeMap<>(Map.of("Cat", ToySheet.BLANK, "cat", ToySheet.BLANK))),
                "\"cat\" is given twice");
        Errors.assertBadInput(
                () -> Toy.DUEL.with("cat", ToySheet.BLANK.withFocus(100)),
                "cat.focus: expected a whole number within the limits of 0 to 99, but found 100");
        assertThat(LongStream.of(Long.MIN_VALUE, -5, 1_000_001).mapToInt(Limits::saturate))
                .containsExactly(-1_000_000, -5, 1_000_000);
    }

    @Test
    void scenesAreValues() {
        Scene<ToySheet> same = Toy.DUEL.withRulings(Toy.HALF.to(Toy.Rounding.DOWN));

        assertThat(same).isEqualTo(Toy.DUEL).hasSameHashCodeAs(Toy.DUEL);
        assertThat(List.of(
                        Toy.DUEL,
                        same.withCombat(true),
                        same.withRulings(Toy.HALF.toNamed("UP")),
                        same.with("kira", ToySheet.BLANK.withHp(1)),
                        Toy.scene(1, List.of()),
                        Toy.RULES
                                .withId("other")
                                .scene()
                                .with("kira", ToySheet.BLANK)
                                .with("guard", ToySheet.BLANK)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aHouseVariantsRuleAndRangeApplyToTheOriginalAction() {
        Param<Integer> narrow = Param.number("bonus", "Less.", 0, 1);
        Rulebook<ToySheet> house = Toy.RULES
                .withRulings(Toy.HALF.to(Toy.Rounding.UP))
                .withPower(Power.activated(Toy.ZAP.toBuilder()
                        .optional(List.of(narrow))
                        .rule((table, action) -> Outcome.of(action.get(narrow) == 1))
                        .build()));
        Scene<ToySheet> scene = house.scene().with("kira", ToySheet.BLANK);

        assertThat(house.powerIds()).containsExactly("zap", "ward");
        assertThat(scene.rulings().write()).isEqualTo(Map.of("half", "up"));
        assertThat(scene.replay(Toy.ZAP_KIRA.with(Toy.BONUS, 1)).outcome()).isEqualTo(Outcome.SUCCESS);
        Errors.assertBadInput(
                () -> scene.replay(Toy.ZAP_KIRA.with(Toy.BONUS, 2)),
                "bonus: expected a whole number within the limits of 0 to 1, but found 2");
        Errors.assertBadInput(
                () -> house.withAction(Toy.type("rest", Toy.ZAP.rule())), "two actions of toy are called \"rest\"");
        Errors.assertBadInput(
                () -> scene.withRulings(
                        Toy.HALF.value(Toy.Rounding.UP, "Again.").to(Toy.Rounding.UP)),
                "\"half\" is not a ruling of toy");
    }

    @Test
    void threadsCanShareScenesRulebooksAndResults() throws InterruptedException, ExecutionException {
        List<Result<ToySheet>> shared = IntStream.range(0, 300)
                .mapToObj(seed -> Toy.DUEL.roll(Toy.ZAP_GUARD, SeededDice.of(seed)))
                .toList();
        Callable<List<Object>> work = () -> IntStream.range(0, shared.size())
                .<Object>mapToObj(seed -> List.of(
                        shared.get(seed).explain(),
                        Toy.DUEL.roll(Toy.ZAP_KIRA, SeededDice.of(seed)).scene(),
                        shared.get(seed).scene().odds(Toy.ZAP_KIRA).of(Quantity.DAMAGE)))
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(6);
        List<Future<List<Object>>> together = pool.invokeAll(Collections.nCopies(6, work));
        Future<List<Object>> alone = pool.submit(work);
        pool.shutdown();

        for (Future<List<Object>> each : together) {
            assertThat(each.get()).isEqualTo(alone.get());
        }
    }

    @Test
    void aSceneSaysWhoIsInIt() {
        assertThat(Toy.DUEL.withCombat(true))
                .hasToString("toy in combat {kira=" + ToySheet.BLANK + ", guard=" + ToySheet.BLANK + "}");
        assertThat(Toy.RULES.scene()).hasToString("toy {}");
    }
}
