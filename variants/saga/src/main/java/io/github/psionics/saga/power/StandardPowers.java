package io.github.psionics.saga.power;

import io.github.psionics.saga.SagaPower;
import java.util.List;

/** The powers of the source. */
public final class StandardPowers {
    /** All 22, in order of id. */
    public static final List<SagaPower> ALL = List.of(
            AugmentOrganism.POWER,
            BattleStrike.POWER,
            Biostasis.POWER,
            Crush.POWER,
            Disarm.POWER,
            Farseeing.POWER,
            InvincibleStand.POWER,
            Lightning.POWER,
            Metamorph.POWER,
            MindTrick.POWER,
            MoveObject.POWER,
            NegateEnergy.POWER,
            PsychicSuccor.POWER,
            PurgeToxin.POWER,
            Rage.POWER,
            Rebuke.POWER,
            Sever.POWER,
            Slam.POWER,
            Stun.POWER,
            Surge.POWER,
            Thrust.POWER,
            VitalTransfer.POWER);

    private StandardPowers() {}
}
