package io.github.psionics.engine;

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
final class Group<S extends Sheet<S>, T> implements Each<S, T> {
    private final Board<S> board;
    private final List<Seat<S>> members;
    private final List<T> values;

    Group(Board<S> board, List<Seat<S>> members, Function<Creature<S>, T> body) {
        this.board = board;
        this.members = members;
        this.values = new ArrayList<>(members.size());
        for (Seat<S> member : members) {
            values.add(board.confined(member.place, body, member));
        }
    }

    @Override
    public Tally sum(ToLongFunction<T> amount) {
        board.requireFree("add up many creatures");
        board.confinedTo = Board.NO_ONE;
        long sum = 0;
        for (T value : values) {
            sum = Math.addExact(sum, amount.applyAsLong(value));
        }
        board.confinedTo = Board.FREE;
        long total = sum;
        return () -> total;
    }

    @Override
    public void forEach(BiConsumer<Creature<S>, T> consequence) {
        board.requireFree("start on many creatures");
        for (int index = 0; index < members.size(); index++) {
            T value = values.get(index);
            board.visit(members.get(index), member -> consequence.accept(member, value));
        }
    }
}
