package io.github.psionics.saga;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;

/** What using a power costs its psion: a use from the suite beforehand, and Burn Out or Sever's riders afterwards. */
final class Fuel {
    private static final int STUNNING_TIER = 2;
    private static final int BURNING_TIER = 3;
    private static final Citation CITED = Saga.SOURCE.heading("Using Psionic Powers");
    private static final Clause SPENDS = CITED.text("suite.use", "A power is spent whether or not its check passes.");
    private static final Clause TIME =
            Saga.SOURCE.heading("Psionic Power Descriptions").text("time", "Each power takes its time.");
    private static final Clause EXPOSED = CITED.text(
                    "exposed", "This lays {0} open to attacks by adjacent foes, without its Dexterity to defend it.")
            .open();
    private static final Clause FERAL = BurnOut.CITED.text("suite.feral", "{0} is feral, and spends nothing.");

    private static final Clause BURNS =
            BurnOut.CITED.text("burn.fuels", "{0} has no use of {1} left, and burns out to fuel it.");
    private static final Citation SEVER = Saga.SOURCE.heading("Sever");
    private static final Clause SEVER_STUNS = SEVER.text("sever.stuns", "Sever stuns {0} for having used a power.");
    private static final Clause TOP_STUNS =
            SEVER.ruled("sever.top-stuns", "The top tier of Sever stuns {0} for having used a power.");
    private static final Clause SEVER_BURNS =
            SEVER.text("sever.burns", "Sever makes {0} roll for Burn Out for having used a power.");

    private Fuel() {}

    /** Pays for a power, and returns whether it has to be fuelled by burning out. */
    @SuppressWarnings("ReferenceEquality") // A suite with no use ready returns itself.
    static boolean spend(Creature<SagaSheet> psion, SagaPower power) {
        takeTime(psion, power.timing());
        SagaSheet sheet = psion.sheet();
        if (sheet.status() == Status.FERAL) {
            psion.note(FERAL);
            return false;
        }
        Suite left = sheet.suite().spending(power);
        if (left == sheet.suite()) {
            psion.note(BURNS, Message.word(power.id()));
            return true;
        }
        psion.pays(1, "use of the power", SPENDS);
        psion.set(sheet.withSuite(left));
        return false;
    }

    static void takeTime(Creature<SagaSheet> psion, Timing timing) {
        Recovery.interrupt(psion);
        psion.pays(1, nameOf(timing), TIME);
        if (exposes(timing)) {
            psion.note(EXPOSED);
        }
    }

    static boolean exposes(Timing timing) {
        return timing != Timing.FREE && timing != Timing.REACTION;
    }

    static String nameOf(Timing timing) {
        if (timing == Timing.STANDARD) {
            return "standard action";
        }
        return timing == Timing.FREE ? "free action" : timing == Timing.REACTION ? "reaction" : "full-round action";
    }

    /** Applies what follows a use. Only a Sever that was there beforehand has its say. */
    static void afterUse(Creature<SagaSheet> psion, boolean burning, Effects before) {
        boolean forced = before.has(SagaEffects.SEVERED) && suffersSever(psion, before);
        if (burning || forced) {
            BurnOut.afterUse(psion, burning, forced);
        }
    }

    /** Applies Sever's stun, and returns whether Sever also forces a Burn Out roll. */
    private static boolean suffersSever(Creature<SagaSheet> psion, Effects before) {
        if (psion.sheet().isDead()) {
            return false;
        }
        boolean middle = isSeveredAt(before, STUNNING_TIER);
        boolean top = isSeveredAt(before, BURNING_TIER);
        if (middle || (top && psion.table().ruling(SagaRulings.SEVER_17) == SagaRulings.TopSever.AS_15)) {
            psion.note(middle ? SEVER_STUNS : TOP_STUNS);
            Body.stun(psion, 1);
        }
        boolean forced = top && psion.sheet().status() != Status.FERAL;
        if (forced) {
            psion.note(SEVER_BURNS);
        }
        return forced;
    }

    private static boolean isSeveredAt(Effects effects, int tier) {
        return effects.count(
                        effect -> effect.is(SagaEffects.SEVERED) && Math.min(effect.amount(), BURNING_TIER) == tier)
                > 0;
    }
}
