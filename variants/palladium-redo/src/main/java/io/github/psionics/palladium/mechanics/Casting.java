package io.github.psionics.palladium.mechanics;

import io.github.psionics.Limits;
import io.github.psionics.field.Quantity;
import io.github.psionics.palladium.Cast;
import io.github.psionics.palladium.IncomingSpell;
import io.github.psionics.palladium.Level;
import io.github.psionics.palladium.PalladiumSheet;
import io.github.psionics.palladium.Spell;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;

/**
 * A spell as it is about to be cast: its size and its time, which no die changes.
 *
 * @param boost the levels spent on making it bigger
 * @param twin whether two more levels make two copies of it
 * @param compound whether each boost builds on the last
 */
public record Casting(Spell spell, int boost, boolean twin, boolean compound) {
    public static final List<Clause> READINGS = List.of(
            Headings.LEVELS.reading(
                    "reading.boost",
                    "A boost raises range, duration and effect together. They are rounded down in metres, seconds and pounds.",
                    "The text joins the three with \"and\", and rounding in kilometres, hours or tons would undo the boost."),
            Headings.LEVELS.reading(
                    "reading.ladder",
                    "Any spell can be raised as far as d20+, with that level's risks, and no further.",
                    "The text never says which spells count as low, and has no level above d20+."),
            Headings.LEVELS.reading(
                    "reading.time",
                    "Every spell takes 2 actions, and 1 more for each 2 levels added, a twin's included. The host casts it when the last of them is spent.",
                    "The text counts levels added and not the spell's own, and gives no other time for a spell that is no attack."),
            Headings.LEVELS.reading(
                    "reading.twin",
                    "A twin is two copies for one check and one cost. Its two levels make nothing bigger, and further levels boost both copies.",
                    "The text offers the second copy in place of the increase, and never a third."),
            Headings.LEVELS.reading(
                    "reading.targets",
                    "A spell has as many targets as the host names. A twin's copies share them out, and both fly at a target that is named twice or alone.",
                    "The text leaves a spell's reach to whoever writes it, and lets the copies go to one target or to several."),
            Headings.LEVELS.reading(
                    "reading.figures",
                    "A planet is 12,742 km, a solar system 9,000 million km and a ton 2,000 pounds. At d2, d3 and d20+ no weight is reported unless the spell has its own.",
                    "The text has words where a boost needs numbers. These are the widths of the Earth and of Neptune's orbit, and the short ton."));

    private static final Message RANGE = Message.word("the range in metres");
    private static final Message DURATION = Message.word("the duration in seconds");
    private static final Message WEIGHT = Message.word("the weight in pounds");
    private static final Message EFFECT = Message.word("the effect");
    private static final int TWIN_LEVELS = 2;
    private static final int BASE_ACTIONS = 2;
    private static final Clause RAISED = Headings.LEVELS.text("cast.raised", "{0} raises the spell from {1} to {2}.");
    private static final Clause TWINNED =
            Headings.LEVELS.text("cast.twinned", "Two of the levels that {0} adds make a second copy.");
    private static final Clause BOOSTED = Headings.LEVELS.reading(
            "cast.boosted",
            "The boost of {0} takes {1} from {2} to {3}.",
            "Each level adds half, and the figure is rounded down once, in our units.");
    private static final Clause TIME = Headings.LEVELS.reading(
            "cast.time",
            "{0} takes {1} combat actions: 2, and 1 more for each 2 of the {2} levels added.",
            "The text gives this time for an attack, and none for other spells.");
    private static final Clause PLAIN_TIME = Headings.LEVELS.reading(
            "cast.plain-time",
            "{0} takes {1} combat actions.",
            "The text gives this time for an attack, and none for other spells.");

    public int levelsAdded() {
        return boost + (twin ? TWIN_LEVELS : 0);
    }

    /** Returns the level that the caster pays for. */
    public Level level() {
        return spell.level().raised(levelsAdded());
    }

    IncomingSpell incoming() {
        return new IncomingSpell(level(), spell.level().raised(boost), false);
    }

    public long rangeMeters() {
        return boosted(spell.rangeMeters().orElse(spell.level().rangeMeters()));
    }

    /** Reports and explains the spell's time and size, which hold pass or fail. */
    public void report(Creature<PalladiumSheet> caster) {
        if (levelsAdded() > 0) {
            caster.note(RAISED, spell.level().id(), level().id());
        }
        if (twin) {
            caster.note(TWINNED);
        }
        int actions = BASE_ACTIONS + levelsAdded() / 2;
        int actionsPerRound = caster.sheet().traits().actionsPerRound();
        caster.note(actions > BASE_ACTIONS ? TIME : PLAIN_TIME, actions, levelsAdded());
        caster.table().report(Cast.ACTIONS, actions);
        caster.table().report(Cast.ROUNDS, (actions + actionsPerRound - 1) / actionsPerRound);
        report(
                caster,
                Cast.RANGE_METERS,
                RANGE,
                spell.rangeMeters().orElse(spell.level().rangeMeters()));
        report(
                caster,
                Cast.DURATION_SECONDS,
                DURATION,
                spell.durationSeconds().orElse(spell.level().durationSeconds()));
        long pounds = spell.pounds().orElse(spell.level().pounds());
        if (pounds > 0) {
            report(caster, Cast.POUNDS, WEIGHT, pounds);
        }
        if (spell.effect().isPresent()) {
            report(caster, Cast.EFFECT, EFFECT, spell.effect().getAsLong());
        }
    }

    /** Reports the damage of an attack, or the healing of a heal, over all that it reached. The host applies it. */
    public void reportLanded(Table<PalladiumSheet> table, Tally landed) {
        Usage.Purpose purpose = spell.purpose().orElse(Usage.Purpose.OTHER);
        if (spell.effect().isPresent() && (purpose == Usage.Purpose.ATTACK || purpose == Usage.Purpose.HEAL)) {
            long each = Limits.saturate(boosted(spell.effect().getAsLong()));
            table.report(
                    purpose == Usage.Purpose.ATTACK ? Quantity.DAMAGE : Quantity.HEALED,
                    landed.map(copies -> copies * each));
        }
    }

    private void report(Creature<PalladiumSheet> caster, Quantity quantity, Message name, long figure) {
        if (boost > 0) {
            caster.note(BOOSTED, name, figure, boosted(figure));
        }
        caster.table().report(quantity, boosted(figure));
    }

    private long boosted(long figure) {
        if (!compound) {
            return figure * (2 + boost) / 2;
        }
        long tripled = figure;
        for (int level = 0; level < boost; level++) {
            tripled *= 3;
        }
        return tripled >> boost;
    }
}
