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
import org.jspecify.annotations.Nullable;

/**
 * Many creatures under exact odds. Those that something reads are resolved as usual. The rest are dropped from the
 * scene, and only the sums over them are drawn, all in one fork, when the first is asked for.
 */
final class Crowd<S extends Sheet<S>, T> implements Each<S, T> {
    private static final int NOT_DRAWN = -1;

    private final BranchingBoard<S> board;
    private final List<Seat<S>> counted;
    private final List<@Nullable S> sheetsThen;
    private final Function<Creature<S>, T> body;
    private final Census<T> census;
    private final Group<S, T> listed;
    private final List<Sum> sums = new ArrayList<>();

    private Census.@Nullable Joint joint;
    private int drawnAtDepth = NOT_DRAWN;
    private int drawn;

    Crowd(BranchingBoard<S> board, List<Seat<S>> listed, List<Seat<S>> counted, Function<Creature<S>, T> body) {
        this.board = board;
        this.counted = counted;
        this.body = body;
        this.census = board.trail().remember(() -> new Census<>(board.meter()));
        this.sheetsThen = new ArrayList<>(counted.size());
        for (Seat<S> member : counted) {
            sheetsThen.add(member.sheet);
            member.sheet = null;
        }
        this.listed = new Group<>(board, listed, body);
    }

    @Override
    public Tally sum(ToLongFunction<T> amount) {
        Sum sum = new Sum(amount, listed.sum(amount).get());
        sums.add(sum);
        return sum;
    }

    @Override
    public void forEach(BiConsumer<Creature<S>, T> consequence) {
        listed.forEach(consequence);
    }

    void rewind(int floor) {
        if (drawnAtDepth > floor) {
            drawnAtDepth = NOT_DRAWN;
        }
    }

    private Census.Joint draw() {
        if (joint != null && drawnAtDepth != NOT_DRAWN) {
            return joint;
        }
        Trail trail = board.trailForSums();
        if (trail == null) {
            throw mustBeListed();
        }
        if (joint == null) {
            for (int member = census.size(); member < counted.size(); member++) {
                census.add(board.casesOf(counted.get(member), sheetsThen.get(member), body));
            }
            List<Census.Scale> scales = new ArrayList<>(sums.size());
            sums.forEach(sum -> scales.add(sum.scale()));
            joint = census.joint(scales);
        }
        Fork fork = trail.retrace();
        drawn = (fork != null ? fork : joint.open(trail)).way;
        drawnAtDepth = trail.depth();
        return joint;
    }

    private Untracked mustBeListed() {
        return new Untracked(counted.stream().map(Seat::name).toList());
    }

    private final class Sum implements Tally {
        private final ToLongFunction<T> amount;
        private final long ofListed;
        private Census.@Nullable Scale scale;
        private int column = NOT_DRAWN;

        Sum(ToLongFunction<T> amount, long ofListed) {
            this.amount = amount;
            this.ofListed = ofListed;
        }

        Census.Scale scale() {
            if (scale == null) {
                scale = board.confined(Board.NO_ONE, census::scale, amount);
            }
            return scale;
        }

        @Override
        public long get() {
            Census.Joint sums = draw();
            if (column == NOT_DRAWN) {
                column = sums.columnOf(scale());
            }
            if (column == NOT_DRAWN) {
                // A sum of a new sort, asked for after the others were drawn: only the members themselves can say.
                throw mustBeListed();
            }
            long ofCounted = Math.addExact(
                    Math.multiplyExact(scale().base(), counted.size()),
                    Math.multiplyExact(scale().step(), sums.at(drawn, column)));
            return Math.addExact(ofListed, ofCounted);
        }
    }
}
