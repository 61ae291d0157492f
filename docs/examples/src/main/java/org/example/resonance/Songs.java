package org.example.resonance;

import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Trigger;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** What all songs have in common: breath, the roll, and the damage that they do. */
final class Songs {
    private static final Citation CITED = Resonance.SOURCE.heading("Singing");
    private static final Clause UNKNOWN = CITED.text("unknown", "{0} does not know {1}.");
    private static final Clause WINDED = CITED.text("winded", "{0} has {1} breath, and needs {2}.");
    private static final Clause HURT =
            CITED.text("hurt", "{0} takes {1} damage.").open();

    static final Clause SONG = CITED.text("song", "the song");
    static final Clause DAMAGE = CITED.text("damage", "the song's damage").open();

    static final Pool<Singer> BREATH = Pool.of(Singer.BREATH, "breath", WINDED).upTo(singer -> 3);

    static final EffectKind RESTING = new EffectKind("resting", CITED.text("resting", "is catching its breath"));
    static final Rest<Singer> REST =
            Rest.counted(RESTING, 60, (singer, time) -> BREATH.restore(singer, time.completed(60)));

    /** Fires when damage is about to land. Its event is the damage. */
    static final Trigger<Singer, Integer> STRUCK = Trigger.of("struck", damage -> damage == 0);

    private Songs() {}

    static Requirement<Singer> knowing(String song) {
        return Requirement.knowing(Singer.SONGS, song, UNKNOWN);
    }

    static Formula voice(Creature<Singer> singer) {
        return Formula.of(Dice.of(2, 8))
                .plus("pitch", singer.sheet().pitch())
                .plus("reeling", singer.isLimitedBy(Chord.REELING) ? -2 : 0);
    }

    static int hurt(Creature<Singer> target, int rolled) {
        int damage = STRUCK.fire(target, rolled);
        target.set(target.sheet().withHealth(Math.max(0, target.sheet().health() - damage)));
        target.note(HURT, damage);
        return damage;
    }
}
