package org.example.resonance;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;

/** A creature in Resonance. It holds everything that a rule can read, and nothing else. */
public record Singer(int pitch, int breath, int health, KnownPowers songs, Effects effects) implements Sheet<Singer> {
    static final Fields<Singer> FIELDS = new Fields<>();
    static final NumberField<Singer> PITCH =
            FIELDS.number("pitch", "Its skill.", 0, 10, Singer::pitch, Singer::withPitch);
    static final NumberField<Singer> BREATH =
            FIELDS.number("breath", "What songs are paid with.", 0, 10, Singer::breath, Singer::withBreath);
    static final NumberField<Singer> HEALTH =
            FIELDS.number("health", "What damage comes off.", 0, 100, Singer::health, Singer::withHealth);
    static final Field<Singer, KnownPowers> SONGS = FIELDS.field(
            "songs", "The songs that it knows.", KnownPowers.listOf(Kind.power()), Singer::songs, Singer::withSongs);

    Singer withPitch(int value) {
        return new Singer(value, breath, health, songs, effects);
    }

    Singer withBreath(int value) {
        return new Singer(pitch, value, health, songs, effects);
    }

    Singer withHealth(int value) {
        return new Singer(pitch, breath, value, songs, effects);
    }

    Singer withSongs(KnownPowers value) {
        return new Singer(pitch, breath, health, value, effects);
    }

    @Override
    public Singer withEffects(Effects value) {
        return new Singer(pitch, breath, health, songs, value);
    }
}
