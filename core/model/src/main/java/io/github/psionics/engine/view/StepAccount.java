package io.github.psionics.engine.view;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.engine.built.ImmutablePlayerView;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Fact;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.MessageArguments;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The short accounts of a step, made from just those facts that their reader may know.
 *
 * @param witnessed whether the reader knows what was done
 * @param outcome how it came out; absent while it is unfinished
 * @param values the numbers that it reported
 */
public record StepAccount(
        Rulebook<?> rules,
        Action<?> action,
        boolean witnessed,
        Option<Outcome> outcome,
        Map<Quantity, Long> values,
        Explanation explanation,
        SceneChanges changes) {
    private static final Citation CITED = Source.LIBRARY.heading("Results");
    private static final Clause HEADLINE = CITED.host("summary", "{0}{1}{2}: {3}{4}");
    private static final Clause ACTOR = CITED.host("summary.actor", "{0}: ");
    private static final Clause TARGETS = CITED.host("summary.targets", " at {0}");
    private static final Clause VALUE = CITED.host("summary.value", ", {0} {1}");
    private static final Clause REASON = CITED.host("summary.reason", ". {0}");
    private static final Clause UNFINISHED = CITED.host("summary.unfinished", "not finished");
    private static final Clause UNSEEN = CITED.host("summary.unseen", "Something happens");
    private static final Clause NOTHING_SEEN = CITED.host("summary.nothing-seen", "Nothing is seen");
    private static final Clause WHOLE = CITED.host("summary.whole", "{0}{1}");
    private static final Clause NEXT = CITED.host("summary.next", "; {0}");

    private static final Clause DICE = CITED.host("brief.dice", "Dice: {0}.");
    private static final Clause ROLL = CITED.host("brief.roll", "{0} {2} for {1}");
    private static final Clause RESULT = CITED.host("brief.result", "Result: {0}.");
    private static final Clause COST = CITED.host("brief.cost", "Cost: {0}.");
    private static final Clause PAYS = CITED.host("brief.pays", "{0} pays {1} {2}");
    private static final Clause NO_MORE = CITED.host("brief.nothing", "There is nothing more to tell.");
    public static final Clause WAITING = CITED.host("brief.waiting", "Waiting for {0}.");
    private static final Clause OPTIONS = CITED.host("brief.options", "{0} ({1})");

    /** Returns the GM's one line. */
    public static <S extends Sheet<S>> Message summaryOf(Result<S> result) {
        SceneChanges told = SceneChanges.between(
                result.before(), result.scene(), who -> true, true, sheet -> sheet, FieldChange::isWorthTelling);
        StepAccount account = forGm(result, told);
        return summary(account.headline(), new Consequences(account));
    }

    static StepAccount forGm(Result<?> result, SceneChanges changes) {
        return new StepAccount(
                result.scene().rulebook(),
                result.action(),
                true,
                Option.some(result.outcome()),
                result.values(),
                result.explain(),
                changes);
    }

    static StepAccount unfinished(Progress.Awaiting<?> awaiting, boolean witnessed, Explanation soFar) {
        return new StepAccount(
                awaiting.scene().rulebook(),
                awaiting.action(),
                witnessed,
                Option.none(),
                Map.of(),
                soFar,
                SceneChanges.NONE);
    }

    /** Returns it as a view, with what its reader is asked for, and for whom it waits. */
    PlayerView toView(Option<Request> request, Option<String> awaited) {
        Message headline = headline();
        Consequences consequences = new Consequences(this);
        List<Message> brief = new ArrayList<>(List.of(headline));
        addLine(brief, DICE, rolls());
        addLine(brief, RESULT, consequences.inFull());
        Option<Message> waiting = request.map(StepAccount::asked).orElse(awaited.map(WAITING::with));
        waiting.forEach(brief::add);
        addLine(brief, COST, waiting.isEmpty() ? costs() : List.of());
        if (brief.size() == 1) {
            brief.add(NO_MORE.with());
        }
        boolean empty = !witnessed && tellsNothing() && request.isEmpty();
        return ImmutablePlayerView.of(
                empty,
                summary(headline, consequences),
                brief,
                outcome,
                values,
                explanation,
                changes.fields(),
                request,
                awaited);
    }

    /** Returns the headline, and whatever else happened to anyone. */
    private static Message summary(Message headline, Consequences consequences) {
        List<Message> others = consequences.beyondTheHeadline();
        return others.isEmpty() ? headline : WHOLE.with(headline, NEXT.with(listed(others)));
    }

    private List<Message> rolls() {
        List<Message> rolls = new ArrayList<>();
        for (Fact fact : explanation.facts()) {
            if (fact instanceof Fact.RollMade made && !made.roll().faces().isEmpty()) {
                rolls.add(ROLL.with(made.who(), made.rule().with(made.who()), made.total()));
            }
        }
        return rolls;
    }

    private List<Message> costs() {
        List<Message> costs = new ArrayList<>();
        for (Fact fact : explanation.facts()) {
            if (fact instanceof Fact.CostPaid paid) {
                costs.add(PAYS.with(
                        paid.who(),
                        paid.cost().amount(),
                        Message.word(paid.cost().resource())));
            }
        }
        return costs;
    }

    private static Message asked(Request request) {
        return request instanceof Request.ForChoice choice
                ? OPTIONS.with(choice.prompt(), MessageArguments.values(choice.options()))
                : request.prompt();
    }

    private boolean tellsNothing() {
        return explanation.facts().isEmpty() && changes.fields().isEmpty();
    }

    private static void addLine(List<Message> lines, Clause line, List<Message> items) {
        if (!items.isEmpty()) {
            lines.add(line.with(listed(items)));
        }
    }

    private Message headline() {
        if (!witnessed) {
            return (tellsNothing() ? NOTHING_SEEN : UNSEEN).with();
        }
        List<Message> details = new ArrayList<>();
        values.forEach((quantity, value) -> details.add(VALUE.with(word(quantity), value)));
        for (Fact fact : explanation.facts()) {
            if (fact.topic() == Line.Topic.REFUSAL) {
                details.add(REASON.with(fact.message()));
            }
        }
        List<String> targets = action.targets();
        return HEADLINE.with(
                action.actor().isEmpty() ? "" : ACTOR.with(action.actor()),
                word(action.type()),
                targets.isEmpty() ? "" : TARGETS.with(MessageArguments.few(targets)),
                outcome.isEmpty() ? UNFINISHED.with() : word(outcome.get()),
                details);
    }

    private static List<Object> listed(List<Message> items) {
        return MessageArguments.few(MessageArguments.joined(items, NEXT));
    }

    private static Message word(Object named) {
        return Message.word(Names.of(named));
    }
}
