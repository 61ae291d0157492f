package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.field.NumberField;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** What the host's steps do to a Palladium sheet. */
final class PalladiumHost implements HostRules<PalladiumSheet> {
    private static final int KI_ASSUMED = 10;
    private static final Spell SPELL_ASSUMED = Spell.of(Level.D6, 0);
    private static final Clause DOWN = Palladium.D20_PLUS.reading(
            "cast.down", "{0} is unconscious or dying, and cannot act.", "Casting and fighting take actions.");
    private static final Clause HURT = Palladium.REGAINING.host("hurt", "{0} loses {1} Damage, and has {2} left.");
    private static final Clause HEALED = Palladium.REGAINING.host("healed", "{0} regains {1} Damage, and has {2}.");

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

    /** Format 1 has one count for both pools, which ran on below 0 Damage. */
    @Override
    public PalladiumSheet upgrade(PalladiumSheet sheet, String name, int format) {
        UnbrokenTime time = UnbrokenTime.of(sheet.effects(), "");
        return Recovery.counting(sheet, time, time);
    }

    @Override
    public Verdict harm(Creature<PalladiumSheet> target, int amount, Action<PalladiumSheet> step) {
        if (amount > 0) {
            Recovery.startOver(target);
            target.set(target.sheet()
                    .withDamage(Limits.saturate((long) target.sheet().damage() - amount)));
        }
        target.note(HURT, amount, target.sheet().damage());
        return HostRules.super.harm(target, amount, step);
    }

    @Override
    public Verdict mend(Creature<PalladiumSheet> target, int amount, Action<PalladiumSheet> step) {
        PalladiumSheet sheet = target.sheet();
        int healed = sheet.healable(amount);
        target.set(sheet.withDamage(sheet.damage() + healed));
        target.note(HEALED, healed, target.sheet().damage());
        return HostRules.super.mend(target, healed, step);
    }

    @Override
    public void timePasses(Creature<PalladiumSheet> creature, long seconds, boolean resting) {
        if (creature.table().inCombat()) {
            Recovery.startOver(creature);
        } else {
            Recovery.pass(creature, seconds, resting);
        }
    }

    @Override
    public void eventHappens(Creature<PalladiumSheet> creature, String event) {
        if (creature.table().inCombat()) {
            Recovery.startOver(creature);
        }
    }

    @Override
    public PalladiumSheet ableTo(PalladiumSheet sheet, Action<PalladiumSheet> action) {
        if (!action.has(Cast.SPELL)) {
            return sheet;
        }
        String name = action.get(Cast.SPELL);
        return withKi(sheet.spell(name).isDefined() ? sheet : sheet.knowing(name, SPELL_ASSUMED));
    }

    @Override
    public PalladiumSheet ableToReact(PalladiumSheet sheet, Power<PalladiumSheet> reaction) {
        return withKi(sheet);
    }

    private static PalladiumSheet withKi(PalladiumSheet sheet) {
        return sheet.withTraits(sheet.traits().withKi(sheet.traits().ki().orElse(KI_ASSUMED)));
    }
}
