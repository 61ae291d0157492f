package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Action;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.PirateRulings;
import io.github.psionics.voidpirates.PirateSheet;
import java.util.OptionalInt;

/**
 * A full or partial success, as the function of a talent's use sees it.
 *
 * @param rank the psion's rank in the talent
 * @param lead how far the roll is ahead of the opponent's, where the use needs to know
 */
public record Success(
        Creature<PirateSheet> psion,
        Action<PirateSheet> action,
        int rank,
        Roll roll,
        OptionalInt tn,
        int lead,
        boolean isPartial) {
    static final int ROUND_SECONDS = 6;

    private static final int MARGIN_PER_STEP = 3;
    private static final Clause HALVED = Headings.RESOLUTION.reading(
            "roll.halved",
            "The partial success of {0} halves {1} to {2}, rounding down.",
            "The text halves the effect, and says neither which figure nor how to round.");
    private static final Clause SHORT = Headings.RESOLUTION.reading(
            "roll.short",
            "That is less than the {1} that {0} needs, so the attempt fails, with no Strain of its own.",
            "Strain is for missing the TN.");
    private static final Clause DURATION = Headings.TABLE.text("duration", "how long it lasts");
    private static final Clause ROUND = Headings.TABLE.reading(
            "duration.rounds",
            "At 6 seconds to the round, the time is {1} x 6 = {2} seconds.",
            "The host game says only that a round is a few seconds.");

    public static boolean marginCounts(Table<PirateSheet> table) {
        return table.ruling(PirateRulings.EFFECT_MARGIN) == PirateRulings.EffectMargin.ON;
    }

    public int seconds(int rounds) {
        psion.note(ROUND, rounds, (long) rounds * ROUND_SECONDS);
        return rounds * ROUND_SECONDS;
    }

    public Table<PirateSheet> table() {
        return psion.table();
    }

    public <T> T get(Param<T> param) {
        return action.get(param);
    }

    /** Tells whether it earned what the host said was needed, and says so in the explanation if not. */
    public boolean reaches(int needed, int earned) {
        if (earned < needed) {
            psion.note(SHORT, needed);
        }
        return earned >= needed;
    }

    /** Returns how far the roll passed its TN or, with none, its opponent; 0 for a partial success. */
    public int margin() {
        return tn.isPresent() ? Math.max(0, roll.total() - tn.getAsInt()) : lead;
    }

    /** Returns what the optional margin rule adds, at so much for each step; the clause tells the margin and that. */
    public int extra(int perStep, Clause told) {
        int extra = marginCounts(table()) ? margin() / MARGIN_PER_STEP * perStep : 0;
        if (extra > 0) {
            psion.note(told, margin(), extra);
        }
        return extra;
    }

    /** Returns as much of an effect as the roll earned: all of it, or half. */
    public int share(int full) {
        if (!isPartial) {
            return full;
        }
        psion.note(HALVED, full, full / 2);
        return full / 2;
    }

    public int rollShare(int dice, Clause purpose) {
        return share(psion.roll(Dice.of(dice, 6), purpose));
    }

    public int rollDuration() {
        return psion.roll(Dice.die(6), DURATION);
    }

    /** Puts an effect on the psion that weakens no earlier one, unless halving has left nothing of it. */
    public void grant(EffectKind kind, int amount, Duration duration) {
        if (amount > 0) {
            psion.reinforce(kind.lasting(duration).withAmount(amount));
        }
    }

    /** Rolls and reports how many rounds an effect lasts, and tells whether halving left enough to put it on. */
    public boolean grantForRounds(Creature<PirateSheet> bearer, EffectKind kind, String subject) {
        int rounds = share(rollDuration());
        report(ActionRoll.ROUNDS, rounds);
        if (rounds > 0) {
            bearer.reinforce(kind.lasting(Duration.seconds(seconds(rounds))).about(subject));
        }
        return rounds > 0;
    }

    public void report(Quantity quantity, long value) {
        table().report(quantity, value);
    }
}
