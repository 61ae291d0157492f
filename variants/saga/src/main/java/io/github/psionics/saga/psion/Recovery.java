package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.REGAINING;

import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Rest;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Suite;
import io.github.psionics.text.Clause;
import java.util.List;

/** How spent powers come back and System Strain goes away. */
public final class Recovery {
    private static final int MINUTE = 60;
    private static final int NIGHT = 8 * 3_600;
    private static final int DAY = 24 * 3_600;
    private static final Clause RETURNED = REGAINING.text("recovery.powers", "Every spent power returns to {0}.");
    private static final Clause EASED = REGAINING.host("recovery.strain", "Rest takes {1} System Strain off {0}.");

    public static final List<Clause> READINGS = List.of(
            REGAINING.reading(
                    "reading.natural-12",
                    "A natural 12 counts on any Psicraft check, even a losing one or one made off-turn. It is no automatic success, and the power that was just used returns with the rest when the psion's turn next ends.",
                    "The text names the check and the moment, and makes no exception."),
            REGAINING.reading(
                    "reading.rest",
                    "Any unbroken minute of rest out of combat restores the suite, and rest adds up across steps. Waiting, fleeing, a wound, a power, an attack or a combat breaks it.",
                    "The text assumes that a combat came first, but gives no reason to need one."),
            REGAINING.reading(
                    "reading.night",
                    "Eight unbroken hours of rest are a night, which removes 1 System Strain; a longer rest holds one night in each day.",
                    "The host game removes Strain by the night, and gives a night no length."));

    /** A fleeing creature cannot rest, so its count starts again. */
    public static final Rest<SagaSheet> REST = Rest.counted(SagaEffects.RESTING, DAY, Recovery::rest)
            .keptWhile(sheet -> !sheet.effects().has(SagaEffects.FLEEING));

    private Recovery() {}

    public static void refresh(Creature<SagaSheet> psion) {
        Suite suite = psion.sheet().suite();
        if (suite.ready() < suite.size()) {
            psion.set(psion.sheet().withSuite(suite.refreshed()));
            psion.note(RETURNED);
        }
    }

    private static void rest(Creature<SagaSheet> creature, Rest.Stretch time) {
        if (creature.effects().has(SagaEffects.FLEEING)) {
            return;
        }
        if (time.after() >= MINUTE) {
            refresh(creature);
        }
        int eased = (int) Math.min(creature.sheet().strain(), time.reached(NIGHT, DAY));
        if (eased > 0) {
            creature.set(creature.sheet().withStrain(creature.sheet().strain() - eased));
            creature.note(EASED, eased);
        }
    }
}
