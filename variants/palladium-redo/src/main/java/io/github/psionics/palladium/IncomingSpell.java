package io.github.psionics.palladium;

import io.github.psionics.rule.Trigger;

/**
 * A spell, or one copy of a twin, that has been paid for and is about to take effect on a target.
 *
 * @param paidLevel the level that the caster paid for
 * @param copyLevel that level without the two that make a twin
 */
public record IncomingSpell(Level paidLevel, Level copyLevel, boolean isStopped) {
    /** Fires for each target but the caster, once for each copy. */
    public static final Trigger<PalladiumSheet, IncomingSpell> ARRIVES =
            Trigger.of("spell-arrives", IncomingSpell::isStopped);

    public IncomingSpell stopped() {
        return new IncomingSpell(paidLevel, copyLevel, true);
    }
}
