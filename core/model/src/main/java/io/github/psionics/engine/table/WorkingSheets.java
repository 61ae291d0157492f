package io.github.psionics.engine.table;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.engine.fight.FightCursor;
import io.github.psionics.engine.fight.FightTable;
import io.github.psionics.engine.scene.Countdown;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Creature;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The scene as a rule is changing it: the creatures that the rule has looked at, over the scene that it started from.
 */
public abstract class WorkingSheets<S extends Sheet<S>> implements FightTable<S> {
    /** For {@link #confinedTo}: any sheet may be touched. */
    public static final short FREE = -1;

    /** For {@link #confinedTo}: no sheet may be touched. */
    public static final short NO_ONE = -2;

    /** The place of the only creature whose sheet may be touched now, or one of the constants. */
    public short confinedTo = FREE;

    /** How often a body has been run on one creature, which is most of the work of a large step. */
    int visits;

    /** The place of a fight, if this table has played a step of one. */
    @Nullable
    FightCursor<S> cursor;

    private SceneState<S> base;
    private boolean inCombat;
    private short turn;
    private short watchers;
    private @Nullable CreatureState<S> changed;

    // Whether earlier steps on this table have left sheets that the base lacks.
    private boolean ahead;

    // Most rules look at two creatures, and need no array.
    private @Nullable CreatureState<S> first;
    private @Nullable CreatureState<S> second;
    private @Nullable CreatureState<?> @Nullable [] byPlace;

    WorkingSheets(SceneState<S> start) {
        this.base = start;
        this.inCombat = start.inCombat();
        this.turn = (short) start.turnPlace();
        this.watchers = (short) start.watchers();
    }

    /** Returns the size of the scene if the rule looked at many of its creatures; otherwise 0. */
    public final int creaturesHeld() {
        return byPlace == null ? 0 : byPlace.length;
    }

    @Override
    public final @Nullable SheetChange<S> changes() {
        return changed;
    }

    final void addChanged(CreatureState<S> creature) {
        creature.nextChanged = changed;
        changed = creature;
    }

    @Override
    public final SceneState<S> base() {
        return base;
    }

    @Override
    public final SceneState<S> scene() {
        SceneState<S> scene = committed().after(changed, inCombat, turn, watchers());
        return cursor == null ? scene : scene.withFight(fight());
    }

    /** Returns the scene with the sheets that this step began with. */
    final SceneState<S> committed() {
        if (ahead) {
            List<@Nullable S> sheets = new ArrayList<>(base.size());
            for (int place = 0; place < base.size(); place++) {
                sheets.add(isFetched(place) ? at(place).original : base.sheetAt(place));
            }
            base = base.withSheets(sheets);
            ahead = false;
        }
        return base;
    }

    @Override
    public final void commit() {
        watchers = (short) watchers();
        for (CreatureState<S> creature = changed; creature != null; creature = creature.keep()) {
            ahead = true;
        }
        changed = null;
    }

    /** Goes back to the scene that the table was set up with, and keeps its creatures at hand if it can. */
    @SuppressWarnings("ReferenceEquality") // Only the very same base has the creatures' first sheets.
    final void returnTo(SceneState<S> start) {
        if (base != start || ahead) {
            rebase(start);
            return;
        }
        undo();
        inCombat = start.inCombat();
        turn = (short) start.turnPlace();
        cursor = null;
    }

    /** Drops this step's changes. */
    final void undo() {
        for (CreatureState<S> creature = changed; creature != null; creature = creature.keep()) {
            creature.sheet = creature.original;
        }
        changed = null;
    }

    @Override
    public final Option<FightProgress> fight() {
        return cursor == null ? base.fight() : Option.some(cursor.progress());
    }

    @Override
    public final @Nullable FightCursor<S> cursor() {
        return cursor;
    }

    @Override
    public final void setCursor(FightCursor<S> place) {
        cursor = place;
    }

    @Override
    public final void forgetFight() {
        cursor = null;
        base = base.fight().isEmpty() ? base : base.withFight(Option.none());
    }

    private int watchers() {
        int watchers = this.watchers;
        for (SheetChange<S> change = changed; change != null; change = change.nextChanged) {
            watchers += Countdown.waitsOnAnother(change.currentEffects()) ? 1 : 0;
            watchers -=
                    this.watchers > 0 && change.original != null && Countdown.waitsOnAnother(change.original.effects())
                            ? 1
                            : 0;
        }
        return watchers;
    }

    @Override
    public final void rebase(SceneState<S> scene) {
        base = scene;
        inCombat = scene.inCombat();
        turn = (short) scene.turnPlace();
        watchers = (short) scene.watchers();
        ahead = false;
        cursor = null;
        changed = null;
        first = null;
        second = null;
        byPlace = null;

        forgetRoles();
    }

    /** Forgets which creatures the action names. */
    abstract void forgetRoles();

    @Override
    public final boolean inCombat() {
        return inCombat;
    }

    @Override
    public final void setCombat(boolean fighting) {
        inCombat = fighting;
    }

    @Override
    public final int turn() {
        return turn;
    }

    @Override
    public final void setTurn(int place) {
        turn = (short) place;
    }

    @Override
    public final boolean mayHaveWatchers() {
        return watchers() > 0;
    }

    @Override
    @SuppressWarnings("unchecked") // The array holds only this table's creatures.
    public final CreatureState<S> at(int place) {
        CreatureState<?> known = byPlace == null ? null : byPlace[place];
        return known != null ? (CreatureState<S>) known : findOrFetch(place);
    }

    private CreatureState<S> findOrFetch(int place) {
        if (first != null && first.place == place) {
            return first;
        }
        if (second != null && second.place == place) {
            return second;
        }
        CreatureState<S> creature = fetch(place);
        if (first == null) {
            first = creature;
        } else if (second == null) {
            second = creature;
        } else {
            if (byPlace == null) {
                byPlace = new CreatureState<?>[base.size()];
                byPlace[first.place] = first;
                byPlace[second.place] = second;
            }
            byPlace[place] = creature;
        }
        return creature;
    }

    private CreatureState<S> fetch(int place) {
        // Here and on the rest of the hot path, arguments are worked out before `new`, which lets the JIT fill the
        // object without the collector's write barriers.
        String name = base.roster().nameAt(place);
        S sheet = base.sheetAt(place);
        return new CreatureState<>((AbstractTable<S>) this, place, name, sheet);
    }

    @Override
    public final CreatureState<S> creature(String name) {
        return at(base.roster().placeOf(name));
    }

    @Override
    public final List<CreatureState<S>> creatures(List<String> names) {
        requireFree("start on many creatures");

        List<CreatureState<S>> members = new ArrayList<>(names.size());
        BitSet seen = new BitSet(base.size());
        for (String name : names) {
            CreatureState<S> member = creature(name);
            if (seen.get(member.place)) {
                throw new BadInputException("the target " + Names.quote(name) + " is listed twice");
            }
            seen.set(member.place);
            members.add(member);
        }
        return Collections.unmodifiableList(members);
    }

    @Override
    public final boolean has(String name) {
        return base.has(name);
    }

    /** Runs a body that may touch the sheet of one place only, which is what makes creatures independent. */
    public final <A, T> T confined(int place, Function<A, T> body, A argument) {
        visits++;
        short before = confinedTo;
        confinedTo = (short) place;
        T value = body.apply(argument);
        confinedTo = before;
        return value;
    }

    final void visit(CreatureState<S> creature, Consumer<Creature<S>> body) {
        if (creature.sheet != null) {
            visits++;
            confinedTo = (short) creature.place;
            body.accept(creature);
            confinedTo = FREE;
        }
    }

    public final void requireFree(String deed) {
        if (confinedTo != FREE) {
            throw new IllegalStateException(
                    "the rule of " + ((AbstractTable<S>) this).action.type().id() + " may not " + deed
                            + " inside each, everyone or repeat, where creatures must be independent");
        }
    }

    @Override
    public final void everyone(Consumer<Creature<S>> body) {
        requireFree("start on many creatures");
        for (int place = 0; place < base.size(); place++) {
            visit(at(place), body);
        }
    }

    @Override
    public final void everyoneWithEffects(Consumer<Creature<S>> body) {
        for (int place = 0; place < base.size(); place++) {
            S sheet = isFetched(place) ? at(place).sheet : base.sheetAt(place);
            if (sheet != null && !sheet.effects().isEmpty()) {
                visit(at(place), body);
            }
        }
    }

    private boolean isFetched(int place) {
        return (first != null && first.place == place)
                || (second != null && second.place == place)
                || (byPlace != null && byPlace[place] != null);
    }
}
