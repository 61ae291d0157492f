package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What an actor must have to take an action.
 *
 * @param met tells whether a sheet has it
 * @param grant gives it to a sheet that lacks it, for questions asked in short form
 * @param unmet the refusal for a sheet that lacks it
 */
public record Requirement(Predicate<HyperliteSheet> met, UnaryOperator<HyperliteSheet> grant, Clause unmet) {

    /** Returns the requirement of knowing the power with this id, which is gained under that heading. */
    public static Requirement knowing(String power, Citation gained) {
        return new Requirement(
                sheet -> sheet.rank(power) > 0,
                sheet -> asPsion(sheet).knowing(() -> power),
                gained.text("power.unknown", "{0} does not have that power."));
    }

    /** Returns the sheet with an average PSI, if it has none. */
    public static HyperliteSheet asPsion(HyperliteSheet sheet) {
        return sheet.traits().psi() > 0
                ? sheet
                : sheet.withTraits(sheet.traits().withPsi(Traits.AVERAGE));
    }

    /** Returns the rule that refuses an actor who falls short of this, and otherwise runs the body. */
    public Rule<HyperliteSheet> then(Function<Use, Verdict> body) {
        return new Guarded(this, body);
    }

    static HyperliteSheet ableTo(HyperliteSheet sheet, Action<HyperliteSheet> action) {
        return action.type().rule() instanceof Guarded rule && !rule.needs.met.test(sheet)
                ? rule.needs.grant.apply(sheet)
                : sheet;
    }

    private record Guarded(Requirement needs, Function<Use, Verdict> body) implements Rule<HyperliteSheet> {
        @Override
        public Verdict resolve(Table<HyperliteSheet> table, Action<HyperliteSheet> action) {
            Creature<HyperliteSheet> actor = table.actor();

            return needs.met.test(actor.sheet()) ? body.apply(new Use(actor, action)) : actor.refuse(needs.unmet);
        }
    }
}
