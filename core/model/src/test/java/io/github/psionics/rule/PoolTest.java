package io.github.psionics.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.field.Param;
import io.github.psionics.play.Cost;
import io.github.psionics.text.Clause;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class PoolTest {
    private static final Pool<ToySheet> FOCUS = Pool.of(ToySheet.FOCUS, "focus").upTo(sheet -> 5);

    private static ActionType<ToySheet> costing(int... prices) {
        ActionType.Builder<ToySheet> type = ActionType.<ToySheet>builder("dear", Toy.CITED, "Costs focus.")
                .rule((table, action) -> Outcome.SUCCESS);
        for (int price : prices) {
            type.addRequirements(FOCUS.cost(price, Toy.PRICE));
        }
        return type.build();
    }

    private static Result<ToySheet> take(ActionType<ToySheet> type) {
        return Toy.scene(0, List.of(type)).replay(type.by("kira"));
    }

    private static List<Long> returnedAndLeft(ToLongFunction<Creature<ToySheet>> deed) {
        Staged staged = Staged.reporting(0, table -> deed.applyAsLong(table.actor()));
        Result<ToySheet> result = staged.scene().replay(staged.action());
        return List.of(result.values().values().iterator().next(), (long)
                result.sheet("kira").focus());
    }

    @Test
    void aDeclaredCostIsCheckedSpentAndReported() {
        assertThat(costing(2).cost()).isEqualTo("2 focus");
        assertThat(take(costing(2)).sheet("kira").focus()).isZero();
        assertThat(take(costing(2)).costs()).containsExactly(new Cost("kira", 2, "focus"));
        assertThat(take(costing(3)).refusal().get()).hasToString("kira has 2 of the 3 focus needed.");
        assertThat(Toy.RULES
                        .hostRules()
                        .ableTo(ToySheet.BLANK, costing(3).by("kira"))
                        .focus())
                .isEqualTo(3);
    }

    @Test
    void twoCostsAddUpAndARefusalPaysNeither() {
        Result<ToySheet> refused = take(costing(1, 2));

        assertThat(refused.refusal().get()).hasToString("kira has 2 of the 3 focus needed.");
        assertThat(refused.sheet("kira")).isEqualTo(ToySheet.BLANK);
        assertThat(refused.costs()).isEmpty();
    }

    @Test
    void theFirstGuardThatObjectsRefusesAfterTheRequirementsAndNothingIsPaid() {
        Clause alone = Toy.CITED.text("alone", "{0} has no target.");
        UnaryOperator<ActionType<ToySheet>> guarded = type -> type.toBuilder()
                .refusing(Toy.PRICE, (actor, action) -> false)
                .refusing(alone, (actor, action) -> !action.has(Param.TARGET))
                .refusing(Toy.PRICE, (actor, action) -> true)
                .build();
        Result<ToySheet> refused = take(guarded.apply(costing(1)));

        assertThat(refused.refusal().get()).hasToString("kira has no target.");
        assertThat(refused.sheet("kira")).isEqualTo(ToySheet.BLANK);
        assertThat(take(guarded.apply(costing(3))).refusal().get().code()).isEqualTo("core.pool.too-few");
    }

    @Test
    void aRuleSpendsTakesAndRestoresWithinBounds() {
        assertThat(returnedAndLeft(kira -> FOCUS.spend(kira, 3, Toy.PRICE).isDefined() ? 1 : 0))
                .containsExactly(1L, 2L);
        assertThat(returnedAndLeft(kira -> FOCUS.spend(kira, 2, Toy.PRICE).isDefined() ? 1 : 0))
                .containsExactly(0L, 0L);
        assertThat(returnedAndLeft(kira -> FOCUS.take(kira, 7, Toy.PRICE))).containsExactly(5L, 0L);
        assertThat(returnedAndLeft(kira -> FOCUS.restore(kira, Long.MAX_VALUE))).containsExactly(3L, 5L);
        assertThat(returnedAndLeft(kira -> FOCUS.upTo(sheet -> 1).restore(kira, 4)))
                .containsExactly(0L, 2L);
        assertThat(returnedAndLeft(kira -> FOCUS.upTo(sheet -> 500).restore(kira, 500)))
                .containsExactly(97L, 99L);
    }
}
