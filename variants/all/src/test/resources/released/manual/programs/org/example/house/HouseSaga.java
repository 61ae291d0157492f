package org.example.house;

import io.github.psionics.Outcome;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.check.Tie;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;

/** Saga as one table plays it: an easier Metamorph, a new power, and ties in Lightning going to the target. */
public final class HouseSaga implements PsionicSystem<SagaSheet> {
    private static final Citation CITED = new Source("house-saga", "House rules").heading("Trip");
    private static final Clause BALANCE = CITED.text("trip.balance", "keeping its feet");

    /** The new power. The suite, Rebuke and Burn Out apply to it as to any other. */
    public static final SagaPower TRIP = SagaPower.builder(
                    "trip", CITED, "Beat a creature's 2d6 + Dex to knock it prone.")
            .aim(Aim.inSight(30))
            .effect(HouseSaga::trip)
            .build();

    private static Verdict trip(Use use) {
        boolean falls = use.holdsAgainst(Attribute.DEX, Tie.DEFENDER, BALANCE);
        if (falls) {
            use.target().renew(SagaEffects.PRONE.lasting(Duration.untilCombatEnds()));
        }
        return Outcome.of(falls);
    }

    @Override
    public String id() {
        return "house-saga";
    }

    @Override
    public Rulebook<SagaSheet> rulebook() {
        return Saga.with(SagaRulings.LIGHTNING_TIE.to(SagaRulings.Side.TARGET))
                .withId(id())
                .withPower(Metamorph.POWER.withDcs(7).toPower())
                .withPower(TRIP.toPower());
    }
}
