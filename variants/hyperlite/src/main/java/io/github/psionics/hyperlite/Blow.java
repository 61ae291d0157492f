package io.github.psionics.hyperlite;

import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Trigger;

/** The host's {@code strike}, once it has hit and before it wounds.
 *
 * @param target the name of the creature that is hit
 * @param attack the total of the attack roll
 */
public record Blow(String target, int attack, int damage) {
    /** Fires for the target, and then for whoever the step names in {@link #SHIELDED_BY}. */
    public static final Trigger<HyperliteSheet, Blow> LANDS = Trigger.of("blow-lands", blow -> blow.damage() <= 0);

    /** The {@code kind} of {@code harm}, {@code mend} and {@code strike}. */
    public static final Param<Ability> KIND = Param.of(
            "kind",
            "The ability that changes. Without it, damage takes END, then STR, then AGI, and healing restores END.",
            Kind.oneOf(Ability.class));

    public static final Param<Ability> ATTACK_ABILITY = Param.of(
            "ability",
            "An ability to add to the attack roll as it stands, with Prowess and any penalty; none if omitted.",
            Kind.oneOf(Ability.class));
    public static final Param<String> SHIELDED_BY = Param.of(
            "shieldedBy",
            "Someone at Near range of the target, who may react for it as a Guardian does with Defense.",
            Kind.creature());

    public Blow withDamage(int left) {
        return new Blow(target, attack, left);
    }
}
