package org.example.resonance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Measure;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class SongsTest {
    private static final Rulebook<Singer> RULES = new Resonance().rulebook();
    private static final Scene<Singer> SCENE =
            RULES.scene().with("ana", RULES.psion()).with("bo", RULES.psion());
    private static final Action<Singer> SHATTER = Shatter.ACTION.by("ana").at("bo");
    private static final Action<Singer> DRONE = RULES.action("drone").by("ana").at("bo");
    private static final Action<Singer> HOLD =
            RULES.action("hold", Map.of("song", "drone")).by("ana");

    private static Scene<Singer> after(List<Action<Singer>> steps) {
        Scene<Singer> scene = SCENE;
        for (Action<Singer> step : steps) {
            scene = scene.replay(step).scene();
        }
        return scene;
    }

    @Test
    void muffleHalvesSongsAndWeaponsForABreath() {
        Singer muffled = RULES.psion().withHealth(8).withBreath(2);
        assertThat(SCENE.replay(SHATTER.facing(Muffle.POWER), 8, 8, 1, 1, 5)
                        .scene()
                        .sheet("bo")
                        .withEffects(Effects.NONE))
                .isEqualTo(muffled);
        assertThat(SCENE.replay(Host.<Singer>harm("bo", 4).facing(Muffle.POWER))
                        .scene()
                        .sheet("bo"))
                .isEqualTo(muffled);
    }

    @Test
    void chordAgainstFortyHasFortyTimesTheMeanOfOne() {
        Map<String, Singer> crowd = new TreeMap<>();
        for (int index = 0; index < 40; index++) {
            crowd.put("c" + index, RULES.psion());
        }
        Scene<Singer> scene = SCENE.with(crowd);
        Action<Singer> chord = Chord.ACTION.by("ana").facing(Muffle.POWER);

        assertThat(scene.odds(chord.at(List.copyOf(crowd.keySet())))
                        .of(Quantity.DAMAGE)
                        .mean())
                .isEqualTo(scene.odds(chord.at("bo")).of(Quantity.DAMAGE).mean().multiply(40));
    }

    @Test
    void aDroneGoesOnWhileItIsHeldAndGivesItsBreathBackWhenItLapses() {
        Scene<Singer> held = after(List.of(DRONE, Host.endRound(), HOLD));
        assertThat(List.of(held.sheet("ana").breath(), held.sheet("bo").health()))
                .containsExactly(2, 8);

        Scene<Singer> lapsed = after(List.of(DRONE, Host.endRound(), Host.endRound()));
        assertThat(lapsed.sheet("ana")).isEqualTo(RULES.psion());
        assertThat(lapsed.replay(HOLD).refusal().get()).hasToString("ana is holding no note.");
    }

    @Test
    void aSingerWhoIsDownNeitherSingsNorResists() {
        Scene<Singer> felled = after(List.of(Host.harm("bo", 10)));

        assertThat(felled.replay(Shatter.ACTION.by("bo").at("ana")).outcome()).isEqualTo(Outcome.REFUSED);
        assertThat(felled.odds(SHATTER).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS))
                .isEqualTo(BigFraction.ONE);
    }

    @Test
    void earplugsTakeOneOffForThoseWhoHaveThem() {
        Scene<Singer> scene = RULES.sampleScene().with("bo", RULES.blank().withSongs(KnownPowers.of("earplugs")));
        assertThat(scene.replay(Host.harm("bo", 3)).sheet("bo").health()).isEqualTo(8);
        assertThat(scene.replay(Host.harm("opponent", 3)).sheet("opponent").health())
                .isEqualTo(7);
    }
}
