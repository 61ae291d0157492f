package org.example.resonance;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.NumberField;

/** A creature in Resonance. It holds everything that a rule can read, and nothing else. */
public record Singer(int pitch, int breath, int health, Effects effects) implements Sheet<Singer> {
    static final NumberField<Singer> PITCH =
            Field.number("pitch", "Its skill.", 0, 10, Singer::pitch, Singer::withPitch);
    static final NumberField<Singer> BREATH =
            Field.number("breath", "What songs are paid with.", 0, 10, Singer::breath, Singer::withBreath);
    static final NumberField<Singer> HEALTH =
            Field.number("health", "What damage comes off.", 0, 100, Singer::health, Singer::withHealth);

    Singer withPitch(int value) {
        return new Singer(value, breath, health, effects);
    }

    Singer withBreath(int value) {
        return new Singer(pitch, value, health, effects);
    }

    Singer withHealth(int value) {
        return new Singer(pitch, breath, value, effects);
    }

    @Override
    public Singer withEffects(Effects value) {
        return new Singer(pitch, breath, health, value);
    }
}
