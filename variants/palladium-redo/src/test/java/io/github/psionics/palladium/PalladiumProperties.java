package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.PUSH;
import static io.github.psionics.palladium.Scenes.adept;
import static io.github.psionics.palladium.Scenes.casting;
import static io.github.psionics.palladium.Scenes.success;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Scene;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class PalladiumProperties {
    @Property(tries = 150)
    void moreSkillNeverLowersTheChance(
            @ForAll Level level,
            @ForAll @IntRange(max = 12) int skill,
            @ForAll @IntRange(max = 25) int pp,
            @ForAll @IntRange(max = 30) int damage) {
        assertThat(success(casting(Spell.of(level, skill + 1), adept(pp, damage)), PUSH))
                .isGreaterThanOrEqualTo(success(casting(Spell.of(level, skill), adept(pp, damage)), PUSH));
    }

    @Property(tries = 150)
    void morePointsNeverLowerTheChance(
            @ForAll Level level, @ForAll @IntRange(max = 24) int pp, @ForAll @IntRange(max = 30) int damage) {
        assertThat(success(casting(level, pp + 1, damage), PUSH))
                .isGreaterThanOrEqualTo(success(casting(level, pp, damage), PUSH));
    }

    @Property(tries = 150)
    void aBoostNeverMakesASpellSaferOrSmaller(
            @ForAll @IntRange(max = 7) int boost,
            @ForAll PalladiumRulings.Boost ruling,
            @ForAll @IntRange(max = 25) int pp,
            @ForAll @IntRange(max = 30) int damage) {
        Scene<PalladiumSheet> scene = casting(Level.D2, pp, damage).withRulings(PalladiumRulings.BOOST.to(ruling));
        Action<PalladiumSheet> less = PUSH.with(Cast.BOOST, boost);
        Action<PalladiumSheet> more = PUSH.with(Cast.BOOST, boost + 1);
        assertThat(success(scene, more)).isLessThanOrEqualTo(success(scene, less));
        assertThat(scene.odds(more).of(Cast.RANGE_METERS).mean())
                .isGreaterThan(scene.odds(less).of(Cast.RANGE_METERS).mean());
    }

    @Property(tries = 100)
    void negatingNeverHelpsTheCaster(
            @ForAll Level level, @ForAll @IntRange(max = 25) int pp, @ForAll @IntRange(min = -2, max = 30) int damage) {
        Scene<PalladiumSheet> scene = casting(level).with("guard", adept(pp, damage));
        assertThat(success(scene, PUSH.at("guard").facing(Negate.POWER)))
                .isLessThanOrEqualTo(success(scene, PUSH.at("guard")));
    }

    @Property
    void splittingAStretchChangesNothing(
            @ForAll("days") List<Action<PalladiumSheet>> earlier,
            @ForAll boolean resting,
            @ForAll @IntRange(max = 8_000) int first,
            @ForAll @IntRange(max = 8_000) int second) {
        assertThat(after(earlier, List.of(time(resting, first), time(resting, second))))
                .isEqualTo(after(earlier, List.of(time(resting, first + second))));
    }

    @Property
    void restingNeverRecoversLessThanWaiting(
            @ForAll("days") List<Action<PalladiumSheet>> earlier,
            @ForAll @IntRange(max = 8_000) int seconds,
            @ForAll("days") List<Action<PalladiumSheet>> later) {
        PalladiumSheet rested = after(earlier, List.of(time(true, seconds)), later);
        PalladiumSheet waited = after(earlier, List.of(time(false, seconds)), later);
        assertThat(rested.pp()).isGreaterThanOrEqualTo(waited.pp());
        assertThat(rested.damage()).isGreaterThanOrEqualTo(waited.damage());
    }

    @Provide
    Arbitrary<List<Action<PalladiumSheet>>> days() {
        Arbitrary<Integer> seconds = Arbitraries.integers().between(1, 4_000);
        return Arbitraries.<Action<PalladiumSheet>>oneOf(
                        seconds.map(length -> time(true, length)),
                        seconds.map(length -> time(false, length)),
                        Arbitraries.of(List.<Action<PalladiumSheet>>of(
                                Host.mend("kira", 2),
                                Host.mend("kira", 1),
                                Host.harm("kira", 1),
                                Recovery.interrupt("kira"))))
                .list()
                .ofMaxSize(6);
    }

    private static Action<PalladiumSheet> time(boolean resting, long seconds) {
        return resting ? Host.rest(seconds) : Host.waitFor(seconds);
    }

    /** Plays the steps from a sheet that has no points and is just below 0 Damage. */
    @SafeVarargs
    private static PalladiumSheet after(List<Action<PalladiumSheet>>... days) {
        Scene<PalladiumSheet> scene = casting(Level.D6, 0, -1);
        for (List<Action<PalladiumSheet>> day : days) {
            for (Action<PalladiumSheet> step : day) {
                scene = scene.replay(step).scene();
            }
        }
        return scene.sheet("kira");
    }
}
