package io.github.psionics.engine.exact;

import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.UntrackedCreature;
import io.github.psionics.engine.table.AbstractTable;
import io.github.psionics.engine.table.CreatureState;
import io.github.psionics.engine.table.ListedTargets;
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
public final class CountedTargets<S extends Sheet<S>, T> implements Each<S, T> {
    private static final int NOT_DRAWN = -1;

    private final BranchingTable<S> table;
    private final List<CreatureState<S>> counted;
    private final List<@Nullable S> sheetsThen;
    private final Function<Creature<S>, T> body;
    private final SumOverTargets<T> sumsOverTargets;
    private final ListedTargets<S, T> listed;
    private final List<Sum> sums = new ArrayList<>();

    private SumOverTargets.@Nullable Joint joint;
    private int drawnAtDepth = NOT_DRAWN;
    private int drawn;

    CountedTargets(
            BranchingTable<S> table,
            List<CreatureState<S>> listed,
            List<CreatureState<S>> counted,
            Function<Creature<S>, T> body) {
        this.table = table;
        this.counted = counted;
        this.body = body;
        this.sumsOverTargets = table.path().remember(() -> new SumOverTargets<>(table.meter()));
        this.sheetsThen = new ArrayList<>(counted.size());
        for (CreatureState<S> member : counted) {
            sheetsThen.add(member.sheet);
            member.replace(null);
        }
        this.listed = new ListedTargets<>(table, listed, body);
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

    private SumOverTargets.Joint draw() {
        if (joint != null && drawnAtDepth != NOT_DRAWN) {
            return joint;
        }
        ForkPath path = table.pathForSums();
        if (path == null) {
            throw mustBeListed();
        }
        if (joint == null) {
            for (int member = sumsOverTargets.size(); member < counted.size(); member++) {
                sumsOverTargets.add(table.casesOf(counted.get(member), sheetsThen.get(member), body));
            }
            List<SumOverTargets.Scale> scales = new ArrayList<>(sums.size());
            for (Sum sum : sums) {
                scales.add(sum.scale());
            }
            joint = sumsOverTargets.joint(scales);
        }
        Fork fork = path.retrace();
        drawn = (fork != null ? fork : joint.open(path)).way;
        drawnAtDepth = path.depth();
        return joint;
    }

    private UntrackedCreature mustBeListed() {
        return new UntrackedCreature(counted.stream().map(CreatureState::name).toList());
    }

    private final class Sum implements Tally {
        private final ToLongFunction<T> amount;
        private final long ofListed;
        private SumOverTargets.@Nullable Scale scale;
        private int column = NOT_DRAWN;

        Sum(ToLongFunction<T> amount, long ofListed) {
            this.amount = amount;
            this.ofListed = ofListed;
        }

        SumOverTargets.Scale scale() {
            if (scale == null) {
                scale = table.confined(AbstractTable.NO_ONE, sumsOverTargets::scale, amount);
            }
            return scale;
        }

        @Override
        public long get() {
            SumOverTargets.Joint sums = draw();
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
