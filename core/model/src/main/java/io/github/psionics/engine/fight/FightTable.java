package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.SceneEditor;
import io.github.psionics.engine.scene.SheetChange;
import io.github.psionics.odds.Ending;
import io.github.psionics.rule.Verdict;
import org.jspecify.annotations.Nullable;

/** What a fight may do to a table: run one action after another, and keep its place between them. */
public interface FightTable<S extends Sheet<S>> extends SceneEditor<S>, Ending<S> {
    /** Returns the fight's place, if this table has played a step of it. */
    @Nullable
    FightCursor<S> cursor();

    void setCursor(FightCursor<S> cursor);

    /** Returns the first of the creatures whose sheets this step has set. */
    @Nullable
    SheetChange<S> changes();

    /**
     * Runs an action as part of this step, which then counts as that action. A refusal undoes the step's changes.
     *
     * @param target the place of the creature that the parameter {@code target} names; -1 if that is not known
     */
    Verdict perform(Action<S> action, int actor, int target);

    /** Tells whether any creature has rolled since this was last asked. */
    boolean takeRolled();

    /** Keeps the changes made so far, so that a refusal will not undo them. */
    void commit();

    /** Has this step count as one of the host's, whose work the fight has done. */
    void countAs(Action<S> hostStep);

    /** Tells whether rounds are worth counting. Exact odds leave them out if they can, so that states repeat. */
    boolean countsRounds();
}
