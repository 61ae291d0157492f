package io.github.psionics.hyperlite.mechanics;

import io.github.psionics.Action;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Requirement;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.ToLongFunction;

/** What must hold before a power is used: it is known, its END can be paid, and it has a mind to reach. */
public final class Guards {
    private static final Clause TOO_COSTLY = Headings.USING.ruled("end.short", "{0} needs {1} END and has {2}.");
    private static final Clause NO_MIND = Headings.TESTS
            .reading(
                    "target.dead",
                    "{0} is dead, and has no mind to reach.",
                    "The power works on thoughts and feelings.")
            .toActor();

    private Guards() {}

    /** Returns the guard that refuses a use whose whole cost in END is more than the actor may declare. */
    public static ActionType.Guard<HyperliteSheet> costing(ToLongFunction<Action<HyperliteSheet>> end) {
        return (actor, action) -> refuseCost(actor, end.applyAsLong(action));
    }

    public static Option<Refusal> refuseCost(Creature<HyperliteSheet> actor, long end) {
        return Wounds.affords(actor, end)
                ? Option.none()
                : Option.some(actor.refuse(TOO_COSTLY, end, actor.sheet().end()));
    }

    /** Returns the refusal of a power to someone who did not gain it under this heading. */
    public static Clause unknownPower(Citation gained) {
        return gained.text("power.unknown", "{0} does not have that power.");
    }

    public static Requirement<HyperliteSheet> knowing(String power, Clause unknown) {
        return Requirement.of(
                sheet -> sheet.rank(power) > 0, sheet -> asPsion(sheet).knowing(() -> power), unknown);
    }

    /** Returns the sheet with an average PSI, if it has none. */
    public static HyperliteSheet asPsion(HyperliteSheet sheet) {
        return sheet.traits().psi() > 0 ? sheet : HyperliteFields.PSI.set(sheet, Traits.AVERAGE);
    }

    /** Refuses a power of the mind if every creature that it is aimed at is dead. */
    public static Option<Refusal> refuseTheDead(Creature<HyperliteSheet> actor, Action<HyperliteSheet> action) {
        List<String> targets = action.targets();
        for (String name : targets) {
            if (!actor.table().creature(name).sheet().isDead()) {
                return Option.none();
            }
        }
        return Option.when(
                !targets.isEmpty(), () -> actor.table().creature(targets.get(0)).refuse(NO_MIND));
    }
}
