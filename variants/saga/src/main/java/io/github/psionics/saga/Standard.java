package io.github.psionics.saga;

import io.github.psionics.Rulebook;
import io.github.psionics.saga.power.AugmentOrganism;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Disarm;
import io.github.psionics.saga.power.Farseeing;
import io.github.psionics.saga.power.InvincibleStand;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.saga.power.MindTrick;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.power.NegateEnergy;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.PurgeToxin;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Slam;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import io.github.psionics.saga.power.Thrust;
import io.github.psionics.saga.power.VitalTransfer;
import java.util.List;

/** Puts the rulebook together, apart from {@link Saga} so that discovery loads none of it. */
final class Standard {
    private static final List<SagaPower> POWERS = List.of(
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

    static final Rulebook<SagaSheet> RULES = Rulebook.<SagaSheet>builder()
            .id(Saga.SOURCE.id())
            .summary("A suite of 22 powers, each spent by a 2d6 Psicraft check, with Burn Out for the desperate.")
            .source(Saga.SOURCE)
            .blank(SagaSheet.BLANK)
            .sheetFields(SagaFields.ALL)
            .powers(POWERS.stream().map(SagaPower::toPower).toList())
            .otherActions(List.of(
                    Maintain.ACTION,
                    Release.ACTION,
                    BurnOut.ACTION,
                    Attack.ACTION,
                    StandUp.ACTION,
                    Learning.CREATE,
                    Learning.LEARN,
                    Learning.LEVEL_UP,
                    Learning.CLAIM))
            .effects(SagaEffects.ALL)
            .rulings(SagaRulings.ALL)
            .addAllReadings(Activation.READINGS)
            .addAllReadings(Recovery.READINGS)
            .addAllReadings(Body.READINGS)
            .hostRules(new SagaHost())
            .build();

    private Standard() {}
}
