package io.github.psionics.saga;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** What using a power costs its psion: a use from the suite beforehand, and Burn Out or Sever's riders afterwards. */
final class Fuel {
    private static final int STUNNING_TIER = 2;
    private static final int BURNING_TIER = 3;
    private static final Citation CITED = Saga.SOURCE.heading("Using Psionic Powers");
    private static final Clause SPENDS = CITED.text("suite.use", "A power is spent whether or not its check passes.");
    private static final Clause TIME =
            Saga.SOURCE.heading("Psionic Power Descriptions").text("time", "Each power takes its time.");
    private static final Clause EXPOSED =
            CITED.text("exposed", "Each foe next to {0} may first attack once, and {0} gets no Dex bonus against it.");
    private static final Clause FERAL = BurnOut.CITED.text("suite.feral", "{0} is feral, and spends nothing.");

    private Fuel() {}

    /** Pays for a power, and returns whether it has to be fuelled by burning out. */
    @SuppressWarnings("ReferenceEquality") // A suite with no use ready returns itself.
    static boolean spend(Creature<SagaSheet> psion, SagaPower power) {
        takeTime(psion, power.time());
        SagaSheet sheet = psion.sheet();
        if (sheet.status() == Status.FERAL) {
            psion.note(FERAL);
            return false;
        }
        Suite left = sheet.suite().spending(power);
        if (left == sheet.suite()) {
            return true;
        }
        psion.pays(1, "use of the power", SPENDS);
        psion.set(sheet.withSuite(left));
        return false;
    }

    static void takeTime(Creature<SagaSheet> psion, Time time) {
        Recovery.interrupt(psion);
        psion.pays(1, time.phrase(), TIME);
        if (time.exposes()) {
            psion.note(EXPOSED);
        }
    }

    /** Applies what follows a use. Only a Sever that was there beforehand has its say. */
    static void afterUse(Creature<SagaSheet> psion, boolean burning, Effects before) {
        boolean severed = before.has(SagaEffects.SEVERED);
        boolean forced = severed && isSeveredAt(before, BURNING_TIER);
        if (severed
                && (isSeveredAt(before, STUNNING_TIER)
                        || (forced && psion.table().ruling(SagaRulings.SEVER_17) == SagaRulings.TopSever.AS_15))) {
            Body.stun(psion, 1);
        }
        if (burning || forced) {
            BurnOut.afterUse(psion, burning, forced);
        }
    }

    private static boolean isSeveredAt(Effects effects, int tier) {
        return effects.count(
                        effect -> effect.is(SagaEffects.SEVERED) && Math.min(effect.amount(), BURNING_TIER) == tier)
                > 0;
    }
}
