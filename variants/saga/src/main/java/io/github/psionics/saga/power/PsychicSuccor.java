package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.PSYCHIC_SUCCOR;

import io.github.psionics.Action;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;

/** Heals with a touch. */
public final class PsychicSuccor {
    private static final Clause HEALING = PSYCHIC_SUCCOR.text("succor.healing", "the healing of Psychic Succor");
    private static final Clause AMOUNT = PSYCHIC_SUCCOR
            .text("succor.amount", "With a Con modifier of {1}, and never less than 1, that is up to {2} hp for {0}.")
            .gmOnly();

    public static final SagaPower POWER = SagaPower.builder(
                    "psychic-succor",
                    PSYCHIC_SUCCOR,
                    "A touch heals 1d8 plus the target's Con modifier, at least 1 and never past its maximum.")
            .aim(Aim.TOUCH)
            .addDcs(7)
            .strain(1)
            .addResults(Quantity.HEALED)
            .addReadings(PSYCHIC_SUCCOR.reading(
                    "reading.succor",
                    "At full health nothing is healed, and the Strain is still added. It does not raise the dead, and fatigue is the host's.",
                    "The maximum is stated without exception, and no mechanic is given for the rest."))
            .addRestrictions(Restriction.HEALABLE_TARGET)
            .onPass(PsychicSuccor::heal)
            .build();

    private PsychicSuccor() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void heal(Use use) {
        int modifier = use.target().sheet().modifier(Attribute.CON);
        int amount = Math.max(1, use.psion().roll(Dice.die(8), HEALING) + modifier);
        use.target().note(AMOUNT, modifier, amount);
        use.report(Quantity.HEALED, Health.heal(use.target(), amount));
    }
}
