package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.DAY;
import static io.github.psionics.mystic.Scenes.TELEKINESIS;
import static io.github.psionics.mystic.Scenes.TELEPATHY;
import static io.github.psionics.mystic.Scenes.after;
import static io.github.psionics.mystic.Scenes.chance;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.fraction.BigFraction;

class MysticPropertiesTest {
    private static BigFraction lands(Traits guard, int tn) {
        return chance(
                with(psion(1)).with("guard", MysticSheet.of(guard)),
                Use.against("kira", Abilities.TELEPATHY, "guard", tn),
                Outcome.SUCCESS);
    }

    @Property(tries = 100)
    void aStrongerDefenderIsNeverEasierToAffect(
            @ForAll @IntRange(min = -5, max = 20) int will,
            @ForAll @IntRange(max = 8) int resistance,
            @ForAll @IntRange(min = 1, max = 20) int tn) {
        Traits guard = Traits.builder().will(will).resistance(resistance).build();
        int savingFaces = Math.max(0, Math.min(20, 21 - tn + will + resistance));
        assertThat(lands(guard, tn)).isEqualTo(BigFraction.of(17 * (20 - savingFaces), 400));
        for (Traits stronger :
                List.of(guard.withWill(will + 1), guard.withResistance(resistance + 1), guard.withRanks(1))) {
            assertThat(lands(stronger, tn)).isLessThanOrEqualTo(lands(guard, tn));
        }
    }

    @Property(tries = 30)
    void anotherRankNeverMakesTheDayLockLikelier(
            @ForAll @IntRange(min = 1, max = 4) int ranks,
            @ForAll @IntRange(min = 1, max = 10) int attempts,
            @ForAll @IntRange(max = 2 * DAY) int gap) {
        Plan<MysticSheet> plan = Plan.of(TELEPATHY, Host.waitFor(gap)).repeat(attempts);
        assertThat(with(psion(ranks + 1))
                        .odds(plan)
                        .of(MysticFields.LOCK.of("kira"))
                        .chanceOf(Lock.DAY))
                .isLessThanOrEqualTo(with(psion(ranks))
                        .odds(plan)
                        .of(MysticFields.LOCK.of("kira"))
                        .chanceOf(Lock.DAY));
    }

    @Property
    void splittingAWaitOrARestChangesNothing(
            @ForAll @IntRange(max = 2) int failures,
            @ForAll @IntRange(min = 1, max = 5) int face,
            @ForAll @IntRange(max = DAY) int first,
            @ForAll @IntRange(max = DAY) int second,
            @ForAll boolean night) {
        Scene<MysticSheet> scene = with(psion(2).knowing(Abilities.TELEKINESIS).withFailures(failures))
                .withRulings(
                        MysticRulings.REST_DAY.to(night ? MysticRulings.RestDay.NIGHT : MysticRulings.RestDay.FULL_DAY))
                .replay(TELEKINESIS, 9)
                .scene()
                .replay(TELEPATHY, face)
                .scene();
        assertThat(after(scene, Host.waitFor(first), Host.waitFor(second)))
                .isEqualTo(after(scene, Host.waitFor(first + second)));
        assertThat(after(scene, Host.rest(first), Host.rest(second)))
                .isEqualTo(after(scene, Host.rest(first + second)));
        MysticSheet rested = after(scene, Host.rest(first + second)).sheet("kira");
        MysticSheet waited = after(scene, Host.waitFor(first + second)).sheet("kira");
        assertThat(rested.lock()).isLessThanOrEqualTo(waited.lock());
        assertThat(rested.failures()).isLessThanOrEqualTo(waited.failures());
    }
}
