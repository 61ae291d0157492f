package org.example.resonance;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.text.Source;
import java.util.List;

/** A small system, invented for the manual. */
public final class Resonance implements PsionicSystem<Singer>, HostRules<Singer> {
    static final Source SOURCE = new Source("resonance", "Resonance");

    @Override
    public String id() {
        return "resonance";
    }

    @Override
    public Rulebook<Singer> rulebook() {
        return Rulebook.<Singer>builder()
                .id(id())
                .summary("Singers spend breath to shatter their foes.")
                .source(SOURCE)
                .blank(new Singer(0, 3, 10, Effects.NONE))
                .sheetFields(List.of(Singer.PITCH, Singer.BREATH, Singer.HEALTH))
                .addPowers(Power.activated(Shatter.ACTION))
                .addEffects(Shatter.RINGING)
                .addRulings(Shatter.TIE)
                .hostRules(this)
                .build();
    }

    /** Any rest brings a singer back to 3 breath. */
    @Override
    public void timePasses(Creature<Singer> singer, long seconds, boolean resting) {
        if (resting) {
            singer.set(singer.sheet().withBreath(Math.max(3, singer.sheet().breath())));
        }
    }
}
