package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.github.psionics.voidpirates.mechanics.Wounds;
import java.util.List;

/** Shields and burns. */
public final class EnergyManipulation {
    public static final Quantity ABSORBS = new Quantity("absorbs", "The damage that the shield can absorb.");

    private static final Clause STRENGTH = Headings.TABLE.text("energy.strength", "the strength of the shield");

    private static final ActionType<PirateSheet> ENERGY_SHIELD = TalentUse.builder(
                    Talent.ENERGY_MANIPULATION,
                    "energy-shield",
                    "A shield soaks up 1d6 damage for each rank, in all, within 1d6 rounds.")
            .usage(Usage.BOOST)
            .tn(18)
            .addResults(ABSORBS, ActionRoll.ROUNDS)
            .addReadings(Wounds.READING)
            .effect(EnergyManipulation::raiseShield)
            .action();

    private static final ActionType<PirateSheet> ENERGY_BOLT = TalentUse.builder(
                    Talent.ENERGY_MANIPULATION,
                    "energy-bolt",
                    "Beating the target's AGL roll deals 1d6 at any rank, and only half of its armour counts.")
            .usage(Usage.ATTACK)
            .opposedBy(Attribute.AGL)
            .growsWithMargin(true)
            .addOptional(ActionRoll.ARMOUR)
            .addResults(Quantity.DAMAGE, ActionRoll.ARMOUR_MET)
            .addReadings(Wounds.READING)
            .effect(success -> Wounds.strike(success, 1, Wounds.Piercing.HALF))
            .action();

    static final Power<PirateSheet> POWER = TalentUse.power(
            Talent.ENERGY_MANIPULATION, "Shields and burns, with INT.", List.of(ENERGY_SHIELD, ENERGY_BOLT));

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
