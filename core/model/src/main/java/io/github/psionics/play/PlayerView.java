package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.field.Names;
import io.github.psionics.field.Quantity;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A result as one side may see it. It holds no scene, no seed and none of the other side's dice or numbers, so it can
 * be sent to a player's client whole.
 *
 * @param summary one line for a chat
 * @param outcome how the action came out
 * @param values the action's numbers, if the actor is on this side
 * @param explanation the steps, with the other side's figures hidden and its declined reactions left out
 * @param changes what changed on this side's sheets
 * @param expired the effects on this side that ended
 */
public record PlayerView(
        Message summary,
        Outcome outcome,
        Map<Quantity, Long> values,
        Explanation explanation,
        List<Change> changes,
        List<Borne> expired) {
    private static final Citation SCREEN = Source.LIBRARY.heading("Results");
    private static final Clause SUMMARY = SCREEN.host("summary", "{0}{1}{2}: {3}{4}");
    private static final Clause ACTOR = SCREEN.host("summary.actor", "{0}: ");
    private static final Clause TARGETS = SCREEN.host("summary.targets", " at {0}");
    private static final Clause VALUE = SCREEN.host("summary.value", ", {0} {1}");
    private static final Clause REASON = SCREEN.host("summary.reason", ". {0}");
    private static final Clause HIDDEN_ROLL = SCREEN.host("roll.hidden", "{0} rolls for {1}.");

    /** Returns the view of the players of these creatures. */
    public static PlayerView of(Result<?> result, List<String> side) {
        Set<String> own = new HashSet<>(Set.of(""));
        for (String name : side) {
            own.add(Names.fold(Names.pick(
                    "creature", name, (result.scene().has(name) ? result.scene() : result.before()).names())));
        }
        Predicate<String> ours = who -> own.contains(Names.fold(who));
        boolean acted =
                !result.action().actor().isEmpty() && ours.test(result.action().actor());
        Map<Quantity, Long> values = acted ? result.values() : Map.of();
        Message summary = summary(result, values);
        return new PlayerView(
                result.refusal().forAll(refusal -> ours.test(refusal.who())) ? summary : summary.withoutFigures(),
                result.outcome(),
                values,
                new Explanation(result.explain().lines().stream()
                        .flatMap(line -> ours.test(line.who()) ? Stream.of(line) : hidden(line))
                        .toList()),
                result.changes().stream()
                        .filter(change -> ours.test(change.who()))
                        .toList(),
                result.expired().stream()
                        .filter(borne -> ours.test(borne.who()))
                        .toList());
    }

    /** Returns the one-line summary of a result, showing these of its numbers. */
    public static Message summary(Result<?> result, Map<Quantity, Long> values) {
        Action<?> action = result.action();
        List<Message> details = new ArrayList<>();
        values.forEach((quantity, value) -> details.add(VALUE.with(word(quantity), value)));
        result.refusal().forEach(refusal -> details.add(REASON.with(refusal.message())));
        return SUMMARY.with(
                action.actor().isEmpty() ? "" : ACTOR.with(action.actor()),
                word(action.type()),
                action.targets().isEmpty() ? "" : TARGETS.with(action.targets()),
                word(result.outcome()),
                details);
    }

    private static Message word(Object named) {
        return Message.word(Names.of(named));
    }

    private static Stream<Line> hidden(Line line) {
        List<Object> arguments = line.message().arguments();
        if (line.topic() == Line.Topic.CHOICE && arguments.contains(Message.word("no"))) {
            return Stream.empty();
        }
        // Even the number of dice and of modifiers tells something, so a roll keeps only its purpose.
        boolean roll = line.topic() == Line.Topic.ROLL || line.topic() == Line.Topic.CHECK;
        Message message = roll
                ? HIDDEN_ROLL.with(line.who(), arguments.get(1))
                : line.message().withoutFigures();
        return Stream.of(new Line(line.topic(), line.who(), message, line.origin(), line.citation()));
    }
}
