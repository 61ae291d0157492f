package io.github.psionics.saga.activation;

import static io.github.psionics.saga.text.Headings.MOVE_OBJECT;
import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.Action;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Psicraft;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A use with what changes as it goes on: whom it still reaches, its check, and its tier. */
public final class PowerUse extends Use {
    private static final int UNKNOWN = -1;
    private static final Choice WHICH_TIER =
            Choice.of("tier", USING_POWERS.text("tier.choice", "Which tier does {0} take?"));
    private static final Clause CAPPED =
            USING_POWERS.text("tier.capped", "{0} chooses a lesser effect: that of DC {1} at most.");

    private static final Clause KEPT = MOVE_OBJECT.reading(
            "maintain.kept",
            "the power that it keeps up",
            "No new check is asked for, so the DC of the tier that it took stands in for one.");

    /** Those in the area whom it still reaches. */
    List<String> targets = List.of();
    /** The tier at which it took hold; 0 if it did not. */
    int keptTier;

    private @Nullable Roll roll;
    private boolean contest;
    private boolean keptUp;
    private int highestTier = UNKNOWN;

    PowerUse(
            SagaPower power,
            Action<SagaSheet> action,
            Creature<SagaSheet> psion,
            @Nullable Creature<SagaSheet> target) {
        super(power, action, psion, target, psion);
    }

    /** Turns a use on its creator, with the same check. */
    PowerUse(PowerUse sent, Creature<SagaSheet> rebuker) {
        super(sent.power(), sent.action(), sent.psion(), sent.psion(), rebuker);
        targets = List.of(psion().name());
        roll = sent.roll;
        highestTier = sent.highestTier;
    }

    @Override
    public List<String> targets() {
        return targets;
    }

    void rollCheck() {
        Check check = power().check().apply(this, Psicraft.formula(psion()));
        contest = check instanceof Check.Opposed;
        roll = Psicraft.roll(psion(), check);
    }

    /** Stands the DC of a tier in for the check, for a power that is maintained without a new one. */
    void keepTier(int tier) {
        keptUp = true;
        roll = psion().check(checkByDcs(Formula.fixed("kept tier", atTier(Math.max(1, tier), power().dcs()))), KEPT);
    }

    @Override
    public boolean isKeptUp() {
        return keptUp;
    }

    @Override
    public Roll roll() {
        return Objects.requireNonNull(roll, "no check has been rolled");
    }

    /** Tells whether the check alone has doomed it. A contest is open until the target has rolled. */
    boolean hasFailed() {
        return !contest && highestTier() < leastTier();
    }

    @Override
    public int tier() {
        List<Integer> dcs = power().dcs();
        int least = leastTier();
        int tier = highestTier();
        if (tier < least) {
            tier = 0;
        } else if (tier > least && !isReflected() && !action().has(SagaPower.MAX_TIER) && table().mayAsk()) {
            List<Integer> options = new ArrayList<>(dcs.subList(least - 1, tier));
            Collections.reverse(options);
            tier = dcs.indexOf(psion().choose(WHICH_TIER, options)) + 1;
            highestTier = tier;
        }
        report(TIER, tier == 0 ? 0 : dcs.get(tier - 1));
        return tier;
    }

    @Override
    public int highestTier() {
        if (highestTier == UNKNOWN) {
            highestTier = action().has(SagaPower.MAX_TIER) ? cappedAt(get(SagaPower.MAX_TIER)) : roll().tier();
        }
        return highestTier;
    }

    private int cappedAt(int dc) {
        int reached = roll().tier();
        int tier = reached;
        while (tier > 0 && power().dcs().get(tier - 1) > dc) {
            tier--;
        }
        if (tier < reached) {
            psion().note(CAPPED, dc);
        }
        return tier;
    }

    @Override
    public void keepUp(int tier) {
        keptTier = tier;
    }
}
