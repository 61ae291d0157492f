package io.github.psionics.palladium;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Names;
import io.vavr.control.Option;
import java.util.Map;
import java.util.TreeMap;

/**
 * A creature in the system {@code palladium-redo}.
 *
 * @param traits its Ki, limits and spells
 * @param pp its Psionic Points
 * @param damage the health that it has left, which may be below zero
 * @param effects the time that it has put toward recovery
 */
public record PalladiumSheet(Traits traits, int pp, int damage, Effects effects) implements Sheet<PalladiumSheet> {
    /** An unhurt creature without Ki. */
    public static final PalladiumSheet BLANK = of(Traits.builder().build());

    /** Returns a creature with full Psionic Points and Damage. */
    public static PalladiumSheet of(Traits traits) {
        return new PalladiumSheet(traits, traits.maxPp(), traits.maxDamage(), Effects.NONE);
    }

    /** Returns this sheet with one more spell, in place of any of that name. */
    public PalladiumSheet knowing(String name, Spell spell) {
        Map<String, Spell> spells = new TreeMap<>(traits.spells());
        spells.put(Names.find(name, spells.keySet()).getOrElse(name), spell);
        return withTraits(traits.withSpells(spells));
    }

    /** Returns the spell of this name, in any letter case, if it knows one. */
    public Option<Spell> spell(String name) {
        Map<String, Spell> spells = traits.spells();
        Spell exact = spells.get(name);
        return exact != null
                ? Option.some(exact)
                : Names.find(name, spells.keySet()).flatMap(this::spell);
    }

    /** Returns this sheet with other traits. */
    public PalladiumSheet withTraits(Traits value) {
        return new PalladiumSheet(value, pp, damage, effects);
    }

    /** Returns this sheet with other Psionic Points. */
    public PalladiumSheet withPp(int value) {
        return new PalladiumSheet(traits, value, damage, effects);
    }

    /** Returns this sheet with other Damage left. */
    public PalladiumSheet withDamage(int value) {
        return new PalladiumSheet(traits, pp, value, effects);
    }

    @Override
    public PalladiumSheet withEffects(Effects value) {
        return new PalladiumSheet(traits, pp, damage, value);
    }

    /** Tells whether its Damage is below zero, so that only medical care can heal it. */
    public boolean isDying() {
        return damage < 0;
    }

    /** Returns how much of some healing fits under the limit. */
    int healable(long amount) {
        return (int) Math.max(0, Math.min(amount, traits.maxDamage() - damage));
    }
}
