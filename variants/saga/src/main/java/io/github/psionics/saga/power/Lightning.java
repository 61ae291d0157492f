package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.LIGHTNING;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.text.Clause;
import java.util.function.IntUnaryOperator;

/** Strikes one creature with electricity. */
public final class Lightning {
    private static final Dice DICE = Dice.of(3, 6);
    private static final Clause DODGE = LIGHTNING.text("lightning.dodge", "dodging Lightning");
    private static final Clause DAMAGE = LIGHTNING.text("lightning.damage", "the damage of Lightning");
    private static final Clause HALVED = LIGHTNING
            .text("lightning.halved", "{0} dodges the worst of it, so the damage is halved.")
            .open();

    public static final SagaPower POWER = SagaPower.builder(
                    "lightning",
                    LIGHTNING,
                    "One target within 30 feet takes 3d6 electricity damage if the check is higher than its 2d6 + Dex, and half if it is lower. A tie deals full damage unless ruled otherwise.")
            .aim(Aim.inSight(30))
            .addResults(Quantity.DAMAGE)
            .addRulings(SagaRulings.LIGHTNING_TIE, SagaRulings.HALF_ROUNDING)
            .effect(Lightning::strike)
            .build();

    private Lightning() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static Outcome strike(Use use) {
        Tie tie = use.table().ruling(SagaRulings.LIGHTNING_TIE) == SagaRulings.Side.PSION ? Tie.ACTOR : Tie.DEFENDER;
        boolean full = use.holdsAgainst(Attribute.DEX, tie, DODGE);
        if (!full) {
            use.target().note(HALVED);
        }
        use.deal(use.psion().roll(DICE, DAMAGE, full ? IntUnaryOperator.identity() : Health.halving(use.table())));
        return full ? Outcome.SUCCESS : Outcome.PARTIAL;
    }
}
