package io.github.psionics.hyperlite;

import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effects;
import org.immutables.value.Value;

/** A creature in any of the three systems: what a fight changes, and the {@link Traits} that it seldom does. {@link HyperliteFields} describes the values. */
@ValueStyle
@Value.Builder
public record HyperliteSheet(
        Traits traits, int str, int agi, int end, boolean astral, int astralSeconds, Effects effects)
        implements Sheet<HyperliteSheet>, WithHyperliteSheet {
    /** The seconds between one astral upkeep test and the next. */
    public static final int ASTRAL_PERIOD = 900;
    /** An average, unhurt adult with no powers. */
    public static final HyperliteSheet BLANK = of(Traits.builder().build());

    private static final int PENALTY = -2;
    private static final Formula TWO_DICE = Formula.of(Dice.of(2, 6));
    private static final Formula NO_DICE = Formula.of(Dice.NONE);

    /** Drops an astral clock that cannot matter, so that equal states are equal. */
    public HyperliteSheet {
        astralSeconds = astral ? astralSeconds : 0;
    }

    /** Returns a creature with these traits, 7 in STR and AGI, and END at its maximum or else 7. */
    public static HyperliteSheet of(Traits traits) {
        int end = traits.maxEnd().getOrElse(Traits.AVERAGE);
        return new HyperliteSheet(traits, Traits.AVERAGE, Traits.AVERAGE, end, false, 0, Effects.NONE);
    }

    /** Returns a physical ability as it stands. */
    public int score(Ability ability) {
        return switch (ability) {
            case STR -> str;
            case AGI -> agi;
            case END -> end;
        };
    }

    public HyperliteSheet with(Ability ability, int score) {
        return switch (ability) {
            case STR -> withStr(score);
            case AGI -> withAgi(score);
            case END -> withEnd(score);
        };
    }

    @Override
    public HyperliteSheet withEffects(Effects value) {
        return new HyperliteSheet(traits, str, agi, end, astral, astralSeconds, value);
    }

    /** Returns the permanent rank of the power with this id; 0 if it is not known. */
    public int rank(String power) {
        return traits.powers().rank(power);
    }

    /** Returns this sheet with a power at another permanent rank; 0 takes it away. */
    public HyperliteSheet withRank(Named power, int rank) {
        return withTraits(traits.withPowers(traits.powers().withRank(power.id(), rank)));
    }

    /** Returns this sheet with each of these powers at rank 1 or more. */
    public HyperliteSheet knowing(Named... powers) {
        HyperliteSheet sheet = this;
        for (Named power : powers) {
            sheet = sheet.withRank(power, Math.max(1, sheet.rank(power.id())));
        }
        return sheet;
    }

    public boolean isDead() {
        return traits.status() == Status.DEAD;
    }

    /** Tells whether it is dead or unconscious. With STR, AGI and END all at 0, it is at least unconscious. */
    public boolean isDown() {
        return traits.status() != Status.OK || (str | agi | end) == 0;
    }

    /** Tells whether STR or AGI is 0, so that its abilities count 2 lower. */
    public boolean isWounded() {
        return str == 0 || agi == 0;
    }

    /** Tells whether it is out of END, so that its abilities count 2 lower. */
    public boolean isExhausted() {
        return end == 0;
    }

    /** Returns the number that a Test of Self on this score must stay within, with any penalty. */
    public Formula limit(String ability, int score) {
        return adding(NO_DICE, ability, score);
    }

    /** Returns 2D plus this score, with any penalty: one side of a Test of Competition. */
    public Formula competing(String ability, int score) {
        return adding(TWO_DICE, ability, score);
    }

    /** Returns a roll with this score added, and the penalty for being wounded or exhausted. */
    public Formula adding(Formula dice, String ability, int score) {
        return dice.plus(ability, score)
                .plus(isExhausted() ? "exhausted" : "wounded", isExhausted() || isWounded() ? PENALTY : 0);
    }
}
