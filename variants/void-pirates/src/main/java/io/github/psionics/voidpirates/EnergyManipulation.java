package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.github.psionics.voidpirates.mechanics.Wounds;
import java.util.List;

/** Shields and burns. */
public final class EnergyManipulation {
    public static final Quantity ABSORBS = new Quantity("absorbs", "The damage that the shield can absorb.");

    private static final Clause STRENGTH = Headings.TABLE.text("energy.strength", "the strength of the shield");

    private static final ActionType<PirateSheet> ENERGY_SHIELD = TalentUse.of(
                    Talent.ENERGY_MANIPULATION, "energy-shield")
            .summary("A shield soaks up 1d6 damage for each rank, in all, within 1d6 rounds.")
            .usage(Usage.BOOST)
            .tn(18)
            .addResults(ABSORBS, ActionRoll.ROUNDS)
            .addReadings(Wounds.READING)
            .onSuccess(EnergyManipulation::raiseShield);

    private static final ActionType<PirateSheet> ENERGY_BOLT = TalentUse.of(Talent.ENERGY_MANIPULATION, "energy-bolt")
            .summary("Beating the target's AGL roll deals 1d6 at any rank, and only half of its armour counts.")
            .dodgeableAttack()
            .addReadings(Wounds.READING)
            .onSuccess(success -> Wounds.strike(success, 1, Wounds.Piercing.HALF));

    static final List<ActionType<PirateSheet>> USES = List.of(ENERGY_SHIELD, ENERGY_BOLT);

    private EnergyManipulation() {}

    public static Action<PirateSheet> shield(String psion) {
        return ENERGY_SHIELD.by(psion);
    }

    public static Action<PirateSheet> bolt(String psion) {
        return ENERGY_BOLT.by(psion);
    }

    private static void raiseShield(Success success) {
        int strength = success.rollShare(success.rank(), STRENGTH);
        int rounds = success.rollDuration();
        success.grant(PirateEffects.SHIELDED, strength, Duration.seconds(success.seconds(rounds)));
        success.report(ABSORBS, strength);
        success.report(ActionRoll.ROUNDS, rounds);
    }
}
