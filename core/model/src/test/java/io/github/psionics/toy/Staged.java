package io.github.psionics.toy;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Odds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** One rule, to be taken by kira in a scene that knows it. */
public record Staged(Scene<ToySheet> scene, Action<ToySheet> action) {
    public static Staged of(Rule<ToySheet> rule) {
        return of(0, rule);
    }

    public static Staged of(int crowd, Rule<ToySheet> rule) {
        ActionType<ToySheet> type = Toy.type("test", rule);
        return new Staged(Toy.scene(crowd, List.of(type)), type.by("kira"));
    }

    /** Stages a rule that succeeds, and reports a number as its damage. */
    public static Staged reporting(int crowd, ToLongFunction<Table<ToySheet>> number) {
        return of(crowd, (table, action) -> {
            table.report(Quantity.DAMAGE, number.applyAsLong(table));
            return Outcome.SUCCESS;
        });
    }

    public static Staged doing(int crowd, Consumer<Table<ToySheet>> deed) {
        return of(crowd, (table, action) -> {
            deed.accept(table);
            return Outcome.SUCCESS;
        });
    }

    public Result<ToySheet> replay(int... faces) {
        return scene.replay(action, faces);
    }

    public Odds<ToySheet> odds() {
        return scene.odds(action);
    }

    public Plan<ToySheet> plan() {
        return Plan.of(action);
    }
}
