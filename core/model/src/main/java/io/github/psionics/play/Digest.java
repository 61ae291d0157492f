package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.fact.CostPaid;
import io.github.psionics.fact.Note;
import io.github.psionics.fact.RollMade;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.Lists;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The short accounts of an action, made from just those facts that their reader may know.
 *
 * @param rules the rules
 * @param action what was done
 * @param witnessed whether the reader knows that
 * @param outcome how it came out; absent while it is unfinished
 * @param values the numbers that it reported
 * @param facts its steps
 * @param changes what it changed on the sheets
 * @param nowDown those whom it put out of action, with true, or brought back, with false
 */
record Digest(
        Rulebook<?> rules,
        Action<?> action,
        boolean witnessed,
        Option<Outcome> outcome,
        Map<Quantity, Long> values,
        Explanation facts,
        List<Change> changes,
        Map<String, Boolean> nowDown) {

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

    /** Returns one line: the headline, and whatever else happened to anyone. */
    Message summary() {
        List<Message> others = Consequences.of(this, false);
        return others.isEmpty() ? headline() : WHOLE.with(headline(), NEXT.with(listed(others)));
    }

    /** Returns the headline, and a line each for the dice, the consequences and the cost or what is awaited. */
    List<Message> brief(Option<Message> awaited) {
        List<Message> lines = new ArrayList<>(List.of(headline()));
        List<Message> rolls = new ArrayList<>();
        for (RollMade fact : facts.facts(RollMade.class)) {
            if (!fact.roll().faces().isEmpty()) {
                rolls.add(ROLL.with(fact.who(), fact.rule().with(fact.who()), fact.total()));
            }
        }
        addLine(lines, DICE, rolls);
        addLine(lines, RESULT, Consequences.of(this, true));
        awaited.forEach(lines::add);
        if (awaited.isEmpty()) {
            List<Message> costs = new ArrayList<>();
            for (CostPaid fact : facts.facts(CostPaid.class)) {
                costs.add(PAYS.with(
                        fact.who(),
                        fact.cost().amount(),
                        Message.word(fact.cost().resource())));
            }
            addLine(lines, COST, costs);
        }
        if (lines.size() == 1) {
            lines.add(NO_MORE.with());
        }
        return List.copyOf(lines);
    }

    private static void addLine(List<Message> lines, Clause line, List<Message> items) {
        if (!items.isEmpty()) {
            lines.add(line.with(listed(items)));
        }
    }

    private Message headline() {
        if (!witnessed) {
            return (facts.lines().isEmpty() && changes.isEmpty() ? NOTHING_SEEN : UNSEEN).with();
        }
        List<Message> details = new ArrayList<>();
        values.forEach((quantity, value) -> details.add(VALUE.with(word(quantity), value)));
        for (Note note : facts.facts(Note.class)) {
            if (note.topic() == Line.Topic.REFUSAL) {
                details.add(REASON.with(note.message()));
            }
        }
        List<String> targets = action.targets();
        return HEADLINE.with(
                action.actor().isEmpty() ? "" : ACTOR.with(action.actor()),
                word(action.type()),
                targets.isEmpty() ? "" : TARGETS.with(Lists.few(targets)),
                outcome.isEmpty() ? UNFINISHED.with() : word(outcome.get()),
                details);
    }

    private static List<Object> listed(List<Message> items) {
        return Lists.few(Lists.joined(items, NEXT));
    }

    private static Message word(Object named) {
        return Message.word(Names.of(named));
    }
}
