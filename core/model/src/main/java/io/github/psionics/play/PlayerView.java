package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.field.Quantity;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An action as the players of some creatures may know it. It is built from only the facts that they may know, and
 * holds no scene and no seed, so it can be sent to their client whole. Views that tell the same are equal.
 */
public final class PlayerView {
    private static final Citation CITED = Source.LIBRARY.heading("Results");
    private static final Clause WAITING = CITED.host("brief.waiting", "Waiting for {0}.");
    private static final Clause OPTIONS = CITED.host("brief.options", "{0} ({1})");

    private final Message summary;
    private final List<Message> brief;
    private final Option<Outcome> outcome;
    private final Map<Quantity, Long> values;
    private final Explanation explanation;
    private final List<Change> changes;
    private final Option<Request> request;
    private final Option<String> awaited;
    private final boolean witnessed;

    PlayerView(Digest digest, Option<Request> request, Option<String> awaited) {
        this.summary = digest.summary();
        this.brief = digest.brief(request.map(PlayerView::asked).orElse(awaited.map(WAITING::with)));
        this.outcome = digest.outcome();
        this.values = digest.values();
        this.explanation = digest.facts();
        this.changes = digest.changes();
        this.request = request;
        this.awaited = awaited;
        this.witnessed = digest.witnessed();
    }

    private static Message asked(Request request) {
        return request instanceof Request.ForChoice choice
                ? OPTIONS.with(
                        choice.prompt(),
                        SheetWords.joined(
                                choice.options().stream().map(SheetWords::value).toList()))
                : request.prompt();
    }

    /**
     * Returns the view of the players of these creatures; with none, a bystander's.
     *
     * @throws BadInputException if one is in the scene neither before nor after
     */
    public static PlayerView of(Result<?> result, List<String> side) {
        return Views.finished(result, side);
    }

    /** Returns the view of the one who knows everything. */
    public static PlayerView ofGm(Result<?> result) {
        return new PlayerView(Views.whole(result), Option.none(), Option.none());
    }

    /** Returns just the summary of that view. */
    public static Message summaryOf(Result<?> result) {
        return Views.whole(result).summary();
    }

    /** Tells whether they learn nothing, not even that there was an action. Send them nothing then. */
    public boolean isEmpty() {
        return !witnessed && explanation.lines().isEmpty() && changes.isEmpty() && request.isEmpty();
    }

    /** Returns one line for a chat. */
    public Message summary() {
        return summary;
    }

    /** Returns two to four lines for a chat. For an unfinished action the last says what is awaited. */
    public List<Message> brief() {
        return brief;
    }

    /** Returns how the action came out; absent if it is unfinished, or they do not know of it. */
    public Option<Outcome> outcome() {
        return outcome;
    }

    /** Returns the numbers that the action reported, if it was theirs. */
    public Map<Quantity, Long> values() {
        return values;
    }

    /** Returns the steps that they may know. */
    public Explanation explanation() {
        return explanation;
    }

    /** Returns what changed on their own sheets. */
    public List<Change> changes() {
        return changes;
    }

    /** Returns the effects that they know to have ended. */
    public List<Borne> expired() {
        return Borne.among(explanation, false);
    }

    /** Returns what an unfinished action needs from them. */
    public Option<Request> request() {
        return request;
    }

    /** Returns for whom an unfinished action waits, if they may know. */
    public Option<String> awaited() {
        return awaited;
    }

    private List<Object> parts() {
        return List.of(summary, brief, outcome, values, explanation, changes, request, awaited);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayerView view && parts().equals(view.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Returns all of it in English. */
    @Override
    public String toString() {
        List<Object> lines = new ArrayList<>(List.of(summary));
        lines.addAll(explanation.lines());
        lines.addAll(changes);
        awaited.forEach(who -> lines.add(WAITING.with(who)));
        request.forEach(own -> lines.add(own.prompt()));
        return lines.stream().map(Object::toString).collect(Collectors.joining("\n"));
    }
}
