package io.github.psionics.palladium;

import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.effect.Effects;
import io.vavr.control.Option;
import java.util.Map;
import java.util.TreeMap;
import org.immutables.value.Value;

/** A creature in the system {@code palladium-redo}, in which {@code damage} is the health that it has left. */
@ValueStyle
@Value.Builder
public record PalladiumSheet(Traits traits, int pp, int damage, Effects effects)
        implements Sheet<PalladiumSheet>, WithPalladiumSheet {
    /** An unhurt creature without Ki. */
    public static final PalladiumSheet BLANK = of(Traits.builder().build());

    /** Returns a creature with full Psionic Points and Damage. */
    public static PalladiumSheet of(Traits traits) {
        return new PalladiumSheet(traits, traits.maxPp(), traits.maxDamage(), Effects.NONE);
    }

    /** Returns this sheet with one more spell, in place of any of that name. */
    public PalladiumSheet knowing(String name, Spell spell) {
        Map<String, Spell> spells = new TreeMap<>(traits.spells());
        spells.put(Named.find(name, spells.keySet()).getOrElse(name), spell);
        return withTraits(traits.withSpells(spells));
    }

    /** Returns the spell of this name, in any letter case, if it knows one. */
    public Option<Spell> spell(String name) {
        Map<String, Spell> spells = traits.spells();
        Spell exact = spells.get(name);
        return exact != null
                ? Option.some(exact)
                : Named.find(name, spells.keySet()).flatMap(this::spell);
    }

    @Override
    public PalladiumSheet withEffects(Effects value) {
        return new PalladiumSheet(traits, pp, damage, value);
    }

    /** Tells whether its Damage is below zero, so that only medical care can heal it. */
    public boolean isDying() {
        return damage < 0;
    }
}
