package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.engine.built.EngineBuilt;
import io.github.psionics.engine.built.ImmutablePlayerView;
import io.github.psionics.engine.view.PlayerViews;
import io.github.psionics.engine.view.StepAccount;
import io.github.psionics.field.Quantity;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.immutables.value.Value;

/**
 * An action as the players of some creatures may know it. It is built from only the facts that they may know, and
 * holds no scene and no seed, so it can be sent to their client whole. Views that tell the same are equal.
 */
@EngineBuilt
@Value.Immutable
public abstract sealed class PlayerView permits ImmutablePlayerView {
    protected PlayerView() {}

    /**
     * Returns the view of the players of these creatures; with none, a bystander's.
     *
     * @throws BadInputException if one is in the scene neither before nor after
     */
    public static PlayerView of(Result<?> result, List<String> side) {
        return PlayerViews.forSide(result, side);
    }

    /** Returns the view of the one who knows everything. */
    public static PlayerView ofGm(Result<?> result) {
        return PlayerViews.forGm(result);
    }

    /** Tells whether they learn nothing, not even that there was an action. Send them nothing then. */
    public abstract boolean isEmpty();

    /** Returns one line for a chat. */
    public abstract Message summary();

    /** Returns two to four lines for a chat. For an unfinished action the last says what is awaited. */
    public abstract List<Message> brief();

    /** Returns how the action came out; absent if it is unfinished, or they do not know of it. */
    public abstract Option<Outcome> outcome();

    /** Returns the numbers that the action reported, if it was theirs. */
    public abstract Map<Quantity, Long> values();

    /** Returns the steps that they may know. */
    public abstract Explanation explanation();

    /** Returns what changed on their own sheets. */
    public abstract List<Change> changes();

    /** Returns the effects that they know to have ended. */
    public List<Borne> expired() {
        return explanation().facts(Fact.EffectChanged.class).stream()
                .filter(change -> !change.began())
                .map(change -> new Borne(change.who(), change.effect()))
                .toList();
    }

    /** Returns what an unfinished action needs from them. */
    public abstract Option<Request> request();

    /** Returns for whom an unfinished action waits, if they may know. */
    public abstract Option<String> awaited();

    /** Returns all of it in English. */
    @Override
    public String toString() {
        List<Object> lines = new ArrayList<>(List.of(summary()));
        lines.addAll(explanation().lines());
        lines.addAll(changes());
        awaited().forEach(who -> lines.add(StepAccount.WAITING.with(who)));
        request().forEach(own -> lines.add(own.prompt()));
        return lines.stream().map(Object::toString).collect(Collectors.joining("\n"));
    }
}
