package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.field.NumberField;
import io.github.psionics.palladium.mechanics.Headings;
import io.github.psionics.palladium.mechanics.Price;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** What the host's steps do to a Palladium sheet. */
final class PalladiumHost implements HostRules<PalladiumSheet> {
    private static final Spell SPELL_ASSUMED = Spell.of(Level.D6, 0);
    private static final Clause DOWN = Headings.D20_PLUS.reading(
            "cast.down", "{0} is unconscious or dying, and cannot act.", "Casting and fighting take actions.");
    private static final Clause NEEDS_CARE = Headings.REGAINING.text(
            "recovery.needs-care", "{0} is below 0 Damage, and regains none without medical care.");
    private static final Clause HURT = Headings.REGAINING
            .host("hurt", "{0} loses {1} Damage, and has {2} left.")
            .seenAs("{0} loses {1} Damage.");
    private static final Clause HEALED = Headings.REGAINING.host("healed", "{0} regains {1} Damage, and has {2}.");

    @Override
    public int roundSeconds() {
        return 10;
    }

    @Override
    public Option<NumberField<PalladiumSheet>> health() {
        return Option.some(PalladiumFields.DAMAGE);
    }

    @Override
    public boolean isDown(PalladiumSheet sheet) {
        return sheet.isDying() || sheet.traits().unconscious();
    }

    @Override
    public Refusal refuseDown(Creature<PalladiumSheet> actor) {
        return actor.refuse(DOWN);
    }

    @Override
    public PalladiumSheet upgrade(PalladiumSheet sheet, String name, int format) {
        return Recovery.upgrade(sheet);
    }

    @Override
    public Verdict strike(Strike<PalladiumSheet> strike) {
        Rest.interruptAll(strike.attacker());
        return strike.resolve();
    }

    @Override
    public Verdict harm(Creature<PalladiumSheet> target, int amount, Action<PalladiumSheet> step) {
        target.note(HURT, amount, Price.HEALTH.lose(target, amount));
        return HostRules.super.harm(target, amount, step);
    }

    @Override
    public Verdict mend(Creature<PalladiumSheet> target, int amount, Action<PalladiumSheet> step) {
        int healed = Price.HEALTH.restore(target, amount);
        target.note(HEALED, healed, target.sheet().damage());
        return HostRules.super.mend(target, healed, step);
    }

    @Override
    public void timePasses(Creature<PalladiumSheet> creature, long seconds, boolean resting) {
        if (creature.sheet().isDying() && !creature.table().inCombat()) {
            creature.note(NEEDS_CARE);
        }
    }

    @Override
    public PalladiumSheet ableTo(PalladiumSheet sheet, Action<PalladiumSheet> action) {
        boolean lacksSpell =
                action.has(Cast.SPELL) && sheet.spell(action.get(Cast.SPELL)).isEmpty();
        return HostRules.super.ableTo(
                lacksSpell ? sheet.knowing(action.get(Cast.SPELL), SPELL_ASSUMED) : sheet, action);
    }
}
