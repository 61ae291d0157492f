package io.github.psionics.engine.table;

import io.github.psionics.Sheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Many creatures, each resolved at once. */
public final class ListedTargets<S extends Sheet<S>, T> implements Each<S, T> {
    private final AbstractTable<S> table;
    private final List<CreatureState<S>> members;
    private final List<T> values;

    public ListedTargets(AbstractTable<S> table, List<CreatureState<S>> members, Function<Creature<S>, T> body) {
        this.table = table;
        this.members = members;
        this.values = new ArrayList<>(members.size());
        for (CreatureState<S> member : members) {
            values.add(table.confined(member.place, body, member));
        }
    }

    @Override
    public Tally sum(ToLongFunction<T> amount) {
        table.requireFree("add up many creatures");
        table.confinedTo = AbstractTable.NO_ONE;
        long sum = 0;
        for (T value : values) {
            sum = Math.addExact(sum, amount.applyAsLong(value));
        }
        table.confinedTo = AbstractTable.FREE;
        long total = sum;
        return () -> total;
    }

    @Override
    public void forEach(BiConsumer<Creature<S>, T> consequence) {
        table.requireFree("start on many creatures");
        for (int index = 0; index < members.size(); index++) {
            T value = values.get(index);
            table.visit(members.get(index), member -> consequence.accept(member, value));
        }
    }
}
