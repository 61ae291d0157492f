package io.github.psionics.engine.scene;

import io.github.psionics.Sheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import java.util.function.Consumer;

/** What the host's steps may do to a table, beyond what any rule may. */
public non-sealed interface SceneEditor<S extends Sheet<S>> extends Table<S> {
    /** Returns the scene that the table was set up with, whose names and rules still hold. */
    SceneState<S> base();

    /** Returns the scene as the rule has left it so far. */
    SceneState<S> scene();

    /** Carries on from another scene. Creatures fetched earlier are no longer part of the table. */
    void rebase(SceneState<S> scene);

    /** Returns the creature at a place of the scene. */
    Creature<S> at(int place);

    /** Returns the place of the creature whose turn is open, or {@link SceneState#NO_TURN}. */
    int turn();

    void setTurn(int place);

    void setCombat(boolean inCombat);

    /** Drops the progress of any fight, so that the next one starts afresh. */
    void forgetFight();

    /** Tells whether anyone may bear an effect that waits on the turns of another. */
    boolean mayHaveWatchers();

    /** Runs a body, under the terms of {@link #each}, on everyone who bears an effect. */
    void everyoneWithEffects(Consumer<Creature<S>> body);
}
