package org.example.resonance;

import io.github.psionics.Action;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.NumberField;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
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
        Singer blank = new Singer(0, 3, 10, KnownPowers.NONE, Effects.NONE);
        return Rulebook.<Singer>builder()
                .id(id())
                .summary("Singers spend breath to shatter their foes.")
                .source(SOURCE)
                .blank(blank)
                .psion(blank.withPitch(2).withSongs(KnownPowers.of("shatter", "chord", "drone", "muffle")))
                .sheetFields(Singer.FIELDS)
                .powers(List.of(
                        Power.activated(Shatter.ACTION),
                        Power.activated(Chord.ACTION),
                        Drone.POWER,
                        Muffle.POWER,
                        Earplugs.POWER))
                .addOtherActions(Drone.HOLD)
                .addEffects(Shatter.RINGING, Chord.REELING, Songs.RESTING)
                .addEffect(Drone.HOLDING, Drone::lapses)
                .addRests(Songs.REST)
                .addRulings(Shatter.TIE)
                .hostRules(this)
                .build();
    }

    @Override
    public Option<NumberField<Singer>> health() {
        return Option.some(Singer.HEALTH);
    }

    @Override
    public boolean isDown(Singer singer) {
        return singer.health() == 0;
    }

    @Override
    public Verdict harm(Creature<Singer> target, int amount, Action<Singer> step) {
        return HostRules.super.harm(target, Songs.hurt(target, amount), step);
    }

    @Override
    public Verdict mend(Creature<Singer> target, int amount, Action<Singer> step) {
        return HostRules.super.mend(target, Pool.of(Singer.HEALTH, "health").restore(target, amount), step);
    }
}
