package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.hyperlite.mechanics.HyperliteHost;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;

/** Recovering END, by the host game's amount. */
public final class Endurance {
    public static final Param<Integer> END = Param.count("end", "How much END comes back.");

    static final ActionType<HyperliteSheet> RECOVER = ActionType.<HyperliteSheet>builder(
                    "recover",
                    Headings.USING,
                    "The actor regains as much END as the host says. Recovery stops at maxEnd, if the sheet has one.")
            .cost("the rest that the host game asks for")
            .timing(Timing.LONGER)
            .usage(Usage.DOWNTIME)
            // The END of someone who sets out to recover is what is left of a score, and not the score.
            .addRequirements(Requirement.assuming(
                    sheet -> HyperliteHost.withEndScore(sheet, Math.max(sheet.end(), Traits.AVERAGE))))
            .addRequired(END)
            .addResults(Quantity.HEALED)
            .rule((table, action) -> Wounds.restore(table.actor(), Ability.END, action.get(END)))
            .build();

    private Endurance() {}

    public static Action<HyperliteSheet> recover(String actor, int end) {
        return RECOVER.by(actor).with(END, end);
    }
}
