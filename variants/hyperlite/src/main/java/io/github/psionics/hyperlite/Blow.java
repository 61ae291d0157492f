package io.github.psionics.hyperlite;

import io.github.psionics.ValueStyle;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Trigger;
import org.immutables.value.Value;

/** An attack that has hit and has yet to wound: the host's {@code strike}, or the one that a Guardian's Defense names. */
@ValueStyle
@Value.Immutable(builder = false)
public abstract sealed class Blow permits ImmutableBlow {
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

    Blow() {}

    /** Returns a blow that nothing has answered yet. */
    public static Blow of(String target, int attack, int damage, int diceDeclared) {
        return ImmutableBlow.of(target, attack, damage, diceDeclared, false);
    }

    /** Returns the name of the creature that is hit. */
    @Value.Parameter
    public abstract String target();

    /** Returns the total of the attack roll. */
    @Value.Parameter
    public abstract int attack();

    @Value.Parameter
    public abstract int damage();

    /** Returns the dice of Defense that the step declares; 0 if the Guardian is to be asked. */
    @Value.Parameter
    public abstract int diceDeclared();

    /** Tells whether a roll of Defense has succeeded against it. */
    @Value.Parameter
    public abstract boolean parried();

    public abstract Blow withDamage(int left);

    public abstract Blow withParried(boolean parried);
}
