package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.BURN_OUT;
import static io.github.psionics.saga.text.Headings.DESCRIPTIONS;
import static io.github.psionics.saga.text.Headings.SEVER;
import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Timing;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.Suite;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.List;

/** What using a power costs its psion: a use from the suite beforehand, and Burn Out or Sever's riders afterwards. */
public final class PowerCosts {
    /** The rulings that using any power can read. */
    public static final List<Ruling<?>> RULINGS = List.of(
            SagaRulings.PSICRAFT_ATTRIBUTE,
            SagaRulings.STRAIN_CAP,
            SagaRulings.BURN_OUT_ROLLS,
            SagaRulings.RAGE_BLOCKS_POWERS,
            SagaRulings.SEVER_17);

    private static final int STUNNING_TIER = 2;
    private static final int BURNING_TIER = 3;
    private static final Clause SPENDS =
            USING_POWERS.text("suite.use", "A power is spent whether or not its check passes.");
    private static final Clause UNKNOWN = USING_POWERS.text("suite.unknown", "{0} does not have {1} in the suite.");
    private static final Clause SPENT =
            USING_POWERS.text("suite.spent", "{0} has spent every use of {1}; only burning out could fuel it.");
    private static final Clause TIME = DESCRIPTIONS.text("time", "Each power takes its time.");
    private static final Clause EXPOSED = USING_POWERS
            .text("exposed", "This lays {0} open to attacks by adjacent foes, without its Dexterity to defend it.")
            .open();
    private static final Clause FERAL = BURN_OUT.text("suite.feral", "{0} is feral, and spends nothing.");
    private static final Clause BURNS =
            BURN_OUT.text("burn.fuels", "{0} has no use of {1} left, and burns out to fuel it.");
    private static final Clause SEVER_STUNS = SEVER.text("sever.stuns", "Sever stuns {0} for having used a power.");
    private static final Clause TOP_STUNS =
            SEVER.ruled("sever.top-stuns", "The top tier of Sever stuns {0} for having used a power.");
    private static final Clause SEVER_BURNS =
            SEVER.text("sever.burns", "Sever makes {0} roll for Burn Out for having used a power.");

    private PowerCosts() {}

    /** Pays for a power, and returns whether no use in the suite covers it, so that only burning out could. */
    @SuppressWarnings("ReferenceEquality") // A suite with no use ready returns itself.
    public static boolean spend(Creature<SagaSheet> psion, SagaPower power) {
        takeTime(psion, power.timing());
        SagaSheet sheet = psion.sheet();
        if (sheet.status() == Status.FERAL) {
            psion.note(FERAL);
            return !sheet.suite().has(power);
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

    /** Refuses a use that the suite does not cover, unless the psion knows the power and will burn out for it. */
    public static Option<Refusal> refusalToBurn(Creature<SagaSheet> psion, SagaPower power, boolean willing) {
        boolean known = psion.sheet().suite().has(power);
        return Option.when(!known || !willing, () -> psion.refuse(known ? SPENT : UNKNOWN, Message.word(power.id())));
    }

    public static void takeTime(Creature<SagaSheet> psion, Timing timing) {
        Rest.interruptAll(psion);
        psion.pays(1, nameOf(timing), TIME);
        if (exposes(timing)) {
            psion.note(EXPOSED);
        }
    }

    public static boolean exposes(Timing timing) {
        return timing != Timing.FREE && timing != Timing.REACTION && timing != Timing.NONE;
    }

    public static String nameOf(Timing timing) {
        return switch (timing) {
            case STANDARD -> "standard action";
            case FREE -> "free action";
            case REACTION -> "reaction";
            case NONE, FULL_ROUND, LONGER -> "full-round action";
        };
    }

    /** Applies what follows a use. Only a Sever that was there beforehand has its say. */
    public static void afterUse(Creature<SagaSheet> psion, boolean burning, Effects before) {
        boolean forced = before.has(SagaEffects.SEVERED) && suffersSever(psion, before);
        if (burning || forced) {
            BurnOutDie.afterUse(psion, burning, forced);
        }
    }

    /** Applies Sever's stun, and returns whether Sever also forces a Burn Out roll. */
    private static boolean suffersSever(Creature<SagaSheet> psion, Effects before) {
        if (psion.isDead()) {
            return false;
        }
        boolean middle = isSeveredAt(before, STUNNING_TIER);
        boolean top = isSeveredAt(before, BURNING_TIER);
        if (middle || (top && psion.table().ruling(SagaRulings.SEVER_17) == SagaRulings.TopSever.AS_15)) {
            psion.note(middle ? SEVER_STUNS : TOP_STUNS);
            Health.stun(psion, 1);
        }
        boolean forced = top && psion.sheet().status() != Status.FERAL;
        if (forced) {
            psion.note(SEVER_BURNS);
        }
        return forced;
    }

    private static boolean isSeveredAt(Effects effects, int tier) {
        int count =
                effects.count(sever -> sever.is(SagaEffects.SEVERED) && Math.min(sever.amount(), BURNING_TIER) == tier);
        return count > 0;
    }
}
