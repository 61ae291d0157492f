package io.github.psionics.saga;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.rule.Creature;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;

/** How spent powers come back and System Strain goes away. */
final class Recovery {
    private static final int MINUTE = 60;
    private static final int NIGHT = 8 * 3_600;
    private static final int DAY = 24 * 3_600;
    private static final Citation CITED = Saga.SOURCE.heading("Regaining Psionic Powers");
    private static final Clause RETURNED = CITED.text("recovery.powers", "Every spent power returns to {0}.");
    private static final Clause EASED = CITED.host("recovery.strain", "Rest takes {1} System Strain off {0}.");

    static final List<Clause> READINGS = List.of(
            CITED.reading(
                    "reading.natural-12",
                    "A natural 12 counts on any Psicraft check, even a losing one or one made off-turn. It is no automatic success, and the power that was just used returns with the rest when the psion's turn next ends.",
                    "The text names the check and the moment, and makes no exception."),
            CITED.reading(
                    "reading.rest",
                    "Any unbroken minute of rest out of combat restores the suite, and rest adds up across steps. Waiting, fleeing, a wound, a power, an attack or a combat breaks it.",
                    "The text assumes that a combat came first, but gives no reason to need one."),
            CITED.reading(
                    "reading.night",
                    "Eight unbroken hours of rest are a night, which removes 1 System Strain; a longer rest holds one night in each day.",
                    "The host game removes Strain by the night, and gives a night no length."));

    private Recovery() {}

    static void refresh(Creature<SagaSheet> psion) {
        Suite suite = psion.sheet().suite();
        if (suite.ready() < suite.size()) {
            psion.set(psion.sheet().withSuite(suite.refreshed()));
            psion.note(RETURNED);
        }
    }

    static void rest(Creature<SagaSheet> creature, long seconds) {
        long before = creature.effects().amount(SagaEffects.RESTING);
        long rested = before + seconds;
        if (rested >= MINUTE) {
            refresh(creature);
        }
        int eased = (int) Math.min(creature.sheet().strain(), nightsIn(rested) - nightsIn(before));
        if (eased > 0) {
            creature.set(creature.sheet().withStrain(creature.sheet().strain() - eased));
            creature.note(EASED, eased);
        }
        interrupt(creature);
        Effect soFar = SagaEffects.RESTING.lasting(Duration.untilUsed()).withAmount((int) (rested % DAY));
        creature.set(creature.sheet().withEffects(creature.effects().plus(soFar)));
    }

    private static long nightsIn(long seconds) {
        return (seconds + DAY - NIGHT) / DAY;
    }

    /** Drops the count of rest, which is bookkeeping and so makes no line of explanation. */
    static void interrupt(Creature<SagaSheet> creature) {
        if (creature.effects().has(SagaEffects.RESTING)) {
            creature.set(
                    creature.sheet().withEffects(creature.effects().minus(effect -> effect.is(SagaEffects.RESTING))));
        }
    }
}
