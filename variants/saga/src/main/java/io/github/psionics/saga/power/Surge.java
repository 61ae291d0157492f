package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.SURGE;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import java.util.List;

/** Quickens the psion for a round; the host reads {@link SagaFields#JUMP_BONUS} and {@link SagaFields#SPEED_BONUS}. */
public final class Surge {
    private static final Duration ROUND = Duration.untilTurnStarts(Duration.BEARER);
    private static final List<Integer> JUMP = List.of(5, 7, 10);
    private static final List<Integer> FEET = List.of(10, 20, 30);

    public static final SagaPower POWER = SagaPower.builder(
                    "surge",
                    SURGE,
                    "Until the psion's next turn starts, checks to jump gain +5, +7 or +10, and speed gains 10, 20 or 30 feet. The jump bonus already allows for the speed.")
            .timing(Timing.FREE)
            .usage(Usage.MOVE)
            .aim(Aim.SELF)
            .addDcs(7, 10, 13)
            .onTier(Surge::surge)
            .build();

    private Surge() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static void surge(Use use, int tier) {
        use.psion().reinforce(SagaEffects.LEAPING.lasting(ROUND).withAmount(Use.atTier(tier, JUMP)));
        use.psion().reinforce(SagaEffects.HASTENED.lasting(ROUND).withAmount(Use.atTier(tier, FEET)));
    }
}
