package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Param;
import io.github.psionics.odds.Measure;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;

class TalentProperties {
    @Property(tries = 300)
    void aHigherRankNeverLowersTheChance(
            @ForAll("uses") Use use,
            @ForAll @IntRange(min = 1, max = 4) int rank,
            @ForAll @IntRange(max = 5) int mindShield) {
        assertThat(chance(use, rank + 1, 0, mindShield)).isGreaterThanOrEqualTo(chance(use, rank, 0, mindShield));
    }

    @Property(tries = 300)
    void aBonusNeverLowersTheChance(
            @ForAll("uses") Use use,
            @ForAll @IntRange(min = -8, max = 8) int modifier,
            @ForAll @IntRange(max = 5) int mindShield) {
        assertThat(chance(use, 2, modifier + 1, mindShield))
                .isGreaterThanOrEqualTo(chance(use, 2, modifier, mindShield));
    }

    @Property(tries = 300)
    void aStrongerMindShieldNeverHelpsThePsion(
            @ForAll("uses") Use use,
            @ForAll @IntRange(min = 1, max = 5) int rank,
            @ForAll @IntRange(max = 4) int mindShield) {
        assertThat(chance(use, rank, 0, mindShield + 1)).isLessThanOrEqualTo(chance(use, rank, 0, mindShield));
    }

    @Property(tries = 300)
    void splittingAWaitOrARestChangesNothing(
            @ForAll boolean resting,
            @ForAll("games") Scene<PirateSheet> scene,
            @ForAll @IntRange(max = 3_000) int first,
            @ForAll @IntRange(max = 3_000) int second) {
        Scene<PirateSheet> split = scene.replay(time(resting, first))
                .scene()
                .replay(time(resting, second))
                .scene();
        Scene<PirateSheet> whole = scene.replay(time(resting, first + second)).scene();
        assertThat(List.of(split.sheet("vex"), split.sheet("raider")))
                .containsExactly(whole.sheet("vex"), whole.sheet("raider"));
    }

    @Property(tries = 100)
    void restHealsAsMuchAsWaiting(
            @ForAll("games") Scene<PirateSheet> scene, @ForAll @IntRange(max = 4_000) int seconds) {
        assertThat(scene.replay(Host.rest(seconds)).sheet("vex").hp())
                .isEqualTo(scene.replay(Host.waitFor(seconds)).sheet("vex").hp());
    }

    private static Action<PirateSheet> time(boolean resting, long seconds) {
        return resting ? Host.rest(seconds) : Host.waitFor(seconds);
    }

    @Provide
    Arbitrary<Use> uses() {
        return Arbitraries.of(Talent.class)
                .flatMap(talent -> Arbitraries.of(
                                VoidPirates.standard().power(Named.idOf(talent)).uses())
                        .map(type -> {
                            Action<PirateSheet> action = type.by("vex");
                            action = type.required().contains(ActionRoll.TN) ? action.with(ActionRoll.TN, 18) : action;
                            return new Use(
                                    talent,
                                    type.takes(Param.TARGET) && talent != Talent.METABOLISM_CONTROL
                                            ? action.at("raider")
                                            : action);
                        }));
    }

    /** Scenes after a wounded psion has used a few talents. */
    @Provide
    Arbitrary<Scene<PirateSheet>> games() {
        return uses().list()
                .ofMaxSize(12)
                .flatMap(uses -> Arbitraries.longs().map(seed -> {
                    Scene<PirateSheet> scene = VoidPirates.standard()
                            .scene()
                            .with("vex", Crew.gifted().withHp(3))
                            .with("raider", PirateSheet.BLANK);
                    SeededDice dice = SeededDice.of(seed);
                    for (Use use : uses) {
                        scene = scene.roll(use.action().with(ActionRoll.MODIFIER, 6), dice)
                                .scene();
                    }
                    return scene;
                }));
    }

    private static BigFraction chance(Use use, int rank, int modifier, int mindShield) {
        return VoidPirates.standard()
                .scene()
                .with("vex", PirateSheet.BLANK.knowing(use.talent(), rank))
                .with("raider", PirateSheet.BLANK.knowing(Talent.MIND_SHIELD, mindShield))
                .odds(use.action().with(ActionRoll.MODIFIER, modifier))
                .of(Measure.OUTCOME)
                .chanceOf(Outcome.SUCCESS);
    }

    record Use(Talent talent, Action<PirateSheet> action) {}
}
