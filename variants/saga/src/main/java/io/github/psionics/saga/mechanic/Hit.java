package io.github.psionics.saga.mechanic;

import io.github.psionics.Named;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Trigger;
import io.github.psionics.saga.SagaSheet;

/**
 * Damage from the host's {@code harm} or {@code strike} that is about to land.
 *
 * @param kind the host's word for it; empty if it gave none
 * @param surprised whether the victim did not see it coming
 */
public record Hit(int damage, String kind, boolean surprised) {
    /** Fires for the victim, until no damage is left. */
    public static final Trigger<SagaSheet, Hit> TRIGGER = Trigger.of("hit", hit -> hit.damage() == 0);

    /** The kind that Negate Energy answers. */
    public static final String ENERGY_WEAPON = "energy-weapon";

    public static final Param<String> KIND =
            Param.of("kind", "The sort of damage; " + ENERGY_WEAPON + " can be negated.", Kind.text());
    public static final Param<Boolean> SURPRISED =
            Param.flag("surprised", "Whether the victim is surprised, or has not noticed the attack.");

    /** Where the check of a reaction finds the damage. */
    public static final Param<Integer> INCOMING =
            Param.count("incoming", "The attack's damage, which the psion takes on a failure.");

    /** Tells whether it is of this kind, in any letter case. */
    public boolean is(String other) {
        return Named.same(kind, other);
    }

    /** Returns this hit with other damage, which is never below 0. */
    public Hit withDamage(int left) {
        return new Hit(Math.max(0, left), kind, surprised);
    }
}
