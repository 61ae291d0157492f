package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.vavr.control.Option;
import java.util.List;

/** Reads, links and sways minds. */
public final class Telepathy {
    public static final Param<Boolean> RESISTS =
            Param.flag("resists", "Whether the target actively resists.").orElse(true);

    public static final Param<Integer> DISTANCE = Param.count(
                    "distanceMeters", "How far away the other mind is, if the host wants the range checked.")
            .orElse(0);

    public static final Quantity RANGE_METERS = new Quantity("rangeMeters", "How far the link reaches.");

    private static final Citation CITED = Headings.TABLE;
    private static final int REACH = 10;
    private static final Clause OPEN_MIND = CITED.reading(
                    "telepathy.open-mind",
                    "No one resists, so {0} has the average TN of {1}.",
                    "The text keeps 18 for guarded thoughts.")
            .gmOnly();
    private static final Clause READS = CITED.text("telepathy.reads", "{0} hears what is uppermost in the other mind.");
    private static final Clause TOO_FAR =
            CITED.text("telepathy.too-far", "{0} can reach a mind within {1} metres, not {2}.");
    private static final Clause LINKS = CITED.text("telepathy.links", "{0} can speak mind to mind within {1} metres.");
    private static final Clause FARTHER = Headings.RESOLUTION.ruled(
            "telepathy.farther", "A margin of {1} gives {0} another {2} metres: 10 for each full 3.");
    private static final Clause HEARS = CITED.text("telepathy.hears", "The mind of {0} is linked to that of {1}.")
            .open();
    private static final Clause SWAYS = CITED.text("telepathy.sways", "{0} plants a subtle suggestion.");

    private static final ActionType<PirateSheet> READ_THOUGHTS = TalentUse.of(Talent.TELEPATHY, "read-thoughts")
            .summary(
                    "Hears a mind's uppermost thoughts: against the PER roll of a target that resists, or else against the TN.")
            .usage(Usage.SENSE.on(Usage.Recipient.FOE))
            .tn(12)
            .tnReading(OPEN_MIND)
            .contestIf(RESISTS)
            .addReadings(CITED.reading(
                    "reading.thoughts",
                    "Reading thoughts is a contest with a target that resists. Otherwise it is an average task, unless another TN is given.",
                    "The table makes it opposed, and the list of TNs keeps 18 for thoughts that are guarded."))
            .onSuccess(success -> success.psion().note(READS));

    private static final ActionType<PirateSheet> MIND_LINK = TalentUse.of(Talent.TELEPATHY, "mind-link")
            .summary("Joins minds within 10 metres so that they can talk. The GM sets the TN.")
            .usage(Usage.SENSE.on(Usage.Recipient.ALLY).within(REACH, Usage.Unit.METRES))
            .growsWithMargin(true)
            .addOptional(Param.TARGET, DISTANCE)
            .addResults(RANGE_METERS)
            .addGuards(Telepathy::outOfReach)
            .onSuccessThatMayFallShort(Telepathy::link);

    private static final ActionType<PirateSheet> SUGGESTION = TalentUse.of(Talent.TELEPATHY, "suggestion")
            .summary("Nudges another mind. The GM may raise the TN, and only a target that has Mind Shield opposes it.")
            .usage(Usage.CONTROL)
            .tn(18)
            .opposedBy(Attribute.PER)
            .opposedIf(Telepathy::isShielded)
            .addRulings(PirateRulings.SUGGESTION_DEFENCE)
            .onSuccess(success -> success.psion().note(SWAYS));

    static final List<ActionType<PirateSheet>> USES = List.of(READ_THOUGHTS, MIND_LINK, SUGGESTION);

    private Telepathy() {}

    /** Returns a psion's reading of thoughts; aim it at a creature to make it a contest. */
    public static Action<PirateSheet> readThoughts(String psion) {
        return READ_THOUGHTS.by(psion);
    }

    public static Action<PirateSheet> mindLink(String psion, int tn) {
        return MIND_LINK.by(psion).with(ActionRoll.TN, tn);
    }

    public static Action<PirateSheet> suggestion(String psion) {
        return SUGGESTION.by(psion);
    }

    private static Option<Refusal> outOfReach(Creature<PirateSheet> psion, Action<PirateSheet> action) {
        int distance = action.get(DISTANCE);
        return Option.when(
                distance > REACH && !Success.marginCounts(psion.table()), () -> psion.refuse(TOO_FAR, REACH, distance));
    }

    private static boolean isShielded(Creature<PirateSheet> psion, Action<PirateSheet> action) {
        Table<PirateSheet> table = psion.table();
        return action.has(Param.TARGET)
                && !table.target().equals(psion)
                && MindShield.guards(table.target())
                && table.ruling(PirateRulings.SUGGESTION_DEFENCE) == PirateRulings.SuggestionDefence.MIND_SHIELD;
    }

    private static boolean link(Success success) {
        int reach = success.share(REACH) + success.extra(REACH, FARTHER);
        success.report(RANGE_METERS, reach);
        success.psion().note(LINKS, reach);
        boolean linked = success.reaches(success.get(DISTANCE), reach);
        if (linked && success.action().has(Param.TARGET)) {
            success.table().target().note(HEARS, success.psion().name());
        }
        return linked;
    }
}
