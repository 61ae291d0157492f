package io.github.psionics.voidpirates;

import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.effect.Effects;
import io.github.psionics.voidpirates.mechanics.Modifiers;
import org.immutables.value.Value;

/** A creature in Void Pirates: what a fight changes, and the {@link Traits} that it does not. See {@link PirateFields}. */
@ValueStyle
@Value.Builder
public record PirateSheet(Traits traits, int hp, int strain, Effects effects)
        implements Sheet<PirateSheet>, WithPirateSheet {
    /** An average, unhurt creature with no psionics. */
    public static final PirateSheet BLANK = of(Traits.builder().build());

    /** Returns an unhurt creature with no Strain. */
    public static PirateSheet of(Traits traits) {
        return new PirateSheet(traits, traits.maxHp(), 0, Effects.NONE);
    }

    public PirateSheet knowing(Talent talent, int rank) {
        return withTraits(traits.withRank(talent, rank));
    }

    @Override
    public PirateSheet withEffects(Effects value) {
        return new PirateSheet(traits, hp, strain, value);
    }

    /** Returns an attribute's modifier as it stands, with any adrenaline surge. */
    public int modifier(Attribute attribute) {
        return Attribute.modifierOf(traits.score(attribute)) + Modifiers.surge(this, attribute);
    }
}
