package io.github.psionics.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class RestTest {
    private static final EffectKind RESTING = new EffectKind("resting", Toy.CITED.text("resting", "rests"));
    private static final EffectKind IDLING = new EffectKind("idling", Toy.CITED.text("idling", "idles"));
    private static final Pool<ToySheet> FOCUS = Pool.of(ToySheet.FOCUS, "focus");
    private static final Pool<ToySheet> HP = Pool.of(ToySheet.HP, "hp");
    private static final Rulebook<ToySheet> RULES = Toy.RULES.toBuilder()
            .addEffects(RESTING, IDLING)
            .addRests(Rest.<ToySheet>counted(
                            RESTING, 100, (creature, time) -> FOCUS.restore(creature, time.reached(40, 100)))
                    .keptWhile(sheet -> FOCUS.missing(sheet) > 0))
            .addRests(Rest.<ToySheet>counted(IDLING, 50, (creature, time) -> HP.restore(creature, time.completed(50)))
                    .includingWaiting())
            .addRests(Rest.lifting(Toy.DAZED, table -> 70, creature -> HP.restore(creature, 100)))
            .build();
    private static final ToySheet DAZED =
            ToySheet.BLANK.withEffects(Effects.NONE.plus(Toy.DAZED.lasting(Duration.untilUsed())));

    private static ToySheet after(ToySheet sheet, List<Action<ToySheet>> steps) {
        return RULES.scene()
                .with("kira", sheet)
                .play(Plan.of(steps), DiceSource.pausing(), Policy.defaults())
                .scene()
                .sheet("kira");
    }

    @Property(tries = 200)
    void splittingTimeChangesNothing(
            @ForAll @LongRange(max = 12_000) long first, @ForAll @LongRange(max = 300) long second) {
        assertThat(after(DAZED, List.of(Host.rest(first), Host.rest(second))))
                .isEqualTo(after(DAZED, List.of(Host.rest(first + second))));
        assertThat(after(DAZED, List.of(Host.waitFor(first), Host.waitFor(second))))
                .isEqualTo(after(DAZED, List.of(Host.waitFor(first + second))));
    }

    @Test
    void aMarkComesOnceInEachPeriod() {
        assertThat(Stream.of(39L, 40L, 139L, 140L)
                        .map(seconds -> after(ToySheet.BLANK, List.of(Host.rest(seconds)))
                                .focus()))
                .containsExactly(2, 3, 3, 4);
        assertThat(after(ToySheet.BLANK, List.of(Host.rest(Limits.SECONDS - 1))))
                .isEqualTo(ToySheet.BLANK
                        .withFocus(99)
                        .withHp(Limits.NUMBER)
                        .withEffects(Effects.NONE.plus(
                                IDLING.lasting(Duration.untilUsed()).withAmount(49))));
    }

    @Test
    void waitingHarmAndCombatBreakTheCount() {
        List<List<Action<ToySheet>>> breaks = List.of(
                List.of(Host.waitFor(1)), List.of(Host.harm("kira", 1)), List.of(Host.startCombat(), Host.endCombat()));
        for (List<Action<ToySheet>> between : breaks) {
            List<Action<ToySheet>> steps = new ArrayList<>(between);
            steps.add(0, Host.rest(39));
            steps.add(Host.rest(39));
            assertThat(after(DAZED, steps))
                    .as("%s", between)
                    .returns(2, ToySheet::focus)
                    .returns(39, sheet -> sheet.effects().amount(Toy.DAZED));
        }
        assertThat(after(DAZED, List.of(Host.rest(39), Host.harm("kira", 0), Host.rest(61))))
                .isEqualTo(ToySheet.BLANK.withFocus(3).withHp(112));
    }

    @Test
    void waitingCountsOnlyOutOfCombat() {
        assertThat(after(ToySheet.BLANK, List.of(Host.waitFor(100))).hp()).isEqualTo(12);
        assertThat(after(ToySheet.BLANK, List.of(Host.startCombat(), Host.waitFor(100))))
                .isEqualTo(ToySheet.BLANK);
    }
}
