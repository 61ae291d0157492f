package io.github.psionics.fact;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Formula.Modifier;
import io.github.psionics.check.Tie;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * Whether a check passed on its own terms.
 *
 * @param who who rolled it
 * @param check what it needed
 * @param passed whether it got that
 * @param tier the tier that it reached, counting from 1, if the rule asked for one; otherwise 0
 * @param rule what it was for
 */
public record CheckJudged(String who, Check check, boolean passed, int tier, Clause rule) implements Fact {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause PASSES = CITED.host("check.passes", "{0} passes {1}{2}.");
    private static final Clause FAILS = CITED.host("check.fails", "{0} fails {1}{2}.");
    private static final Clause NEEDS_MORE = CITED.host("check.at-least", ", which needs {0} or more");
    private static final Clause NEEDS_LESS = CITED.host("check.at-most", ", which needs {0} or less{1}");
    private static final Clause NEEDS_UNDER = CITED.host("check.under", ", which needs less than {0}{1}");
    private static final Clause FIRST = CITED.host("modifier.first", ", from {0} ({1})");
    private static final Clause REACHES = CITED.host("check.tier", "{0} reaches the tier of {2} in {1}.");

    @Override
    public Line.Topic topic() {
        return Line.Topic.VERDICT;
    }

    @Override
    public Message message() {
        if (tier > 0 && check instanceof Check.Tiered tiered) {
            return REACHES.with(who, rule.with(who), tiered.thresholds().get(tier - 1));
        }
        Object needs = check.<Object>fold(
                meet -> NEEDS_MORE.with(meet.target()),
                tiered -> NEEDS_MORE.with(tiered.thresholds().get(0)),
                under -> (under.tie() == Tie.ACTOR ? NEEDS_LESS : NEEDS_UNDER)
                        .with(under.limit().bonus(), parts(under.limit())),
                opposed -> "",
                chance -> NEEDS_LESS.with(chance.passing(), ""),
                automatic -> "");
        return (passed ? PASSES : FAILS).with(who, rule.with(who), needs);
    }

    private static List<Message> parts(Formula limit) {
        List<Message> parts = new ArrayList<>();
        for (Modifier part : limit.modifiers()) {
            parts.add(parts.isEmpty() ? FIRST.with(part.value(), Message.word(part.label())) : RollMade.added(part));
        }
        return parts;
    }
}
