package io.github.psionics.toy;

import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;

/** The sheet of the system that these tests play. */
public record ToySheet(int hp, int focus, Profile profile, Effects effects) implements Sheet<ToySheet> {
    public static final ToySheet BLANK = new ToySheet(10, 2, Profile.BLANK, Effects.NONE);
    public static final NumberField<ToySheet> HP =
            Field.number("hp", "Hit points.", -Limits.NUMBER, Limits.NUMBER, ToySheet::hp, ToySheet::withHp);
    public static final NumberField<ToySheet> FOCUS =
            Field.number("focus", "Points to spend.", 0, 99, ToySheet::focus, ToySheet::withFocus);
    public static final Field<ToySheet, Profile> PROFILE =
            Field.of("profile", "Who it is.", Profile.KIND, ToySheet::profile, ToySheet::withProfile);
    public static final Field<ToySheet, Boolean> DOWN =
            Field.readOnly("down", "Whether it has no hit points.", Kind.flag(), sheet -> sheet.hp <= 0);

    public ToySheet withHp(int value) {
        return new ToySheet(value, focus, profile, effects);
    }

    public ToySheet withFocus(int value) {
        return new ToySheet(hp, value, profile, effects);
    }

    public ToySheet withProfile(Profile value) {
        return new ToySheet(hp, focus, value, effects);
    }

    @Override
    public ToySheet withEffects(Effects value) {
        return new ToySheet(hp, focus, profile, value);
    }
}
