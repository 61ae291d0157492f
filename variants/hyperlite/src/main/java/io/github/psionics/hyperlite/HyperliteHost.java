package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;

/** What the host's steps do to a Hyperlite sheet. A system with more to do extends it. */
public class HyperliteHost implements HostRules<HyperliteSheet> {
    /** The {@code kind} of {@code harm} and {@code mend}: the ability that changes, which is END unless given. */
    public static final Param<Ability> ABILITY = Param.of(
                    "kind",
                    "The ability that changes. Without it a strike takes END, then STR, then AGI.",
                    Kind.oneOf(Ability.class))
            .orElse(Ability.END);

    static final Clause DEAD = Hyperlite.USING.host("dead", "{0} is dead.");
    private static final Clause UNCONSCIOUS = Hyperlite.USING.host("unconscious", "{0} is unconscious.");

    /** Creates the rules that the three systems share. */
    protected HyperliteHost() {}

    @Override
    public Option<NumberField<HyperliteSheet>> health() {
        return Option.some(HyperliteFields.HEALTH);
    }

    @Override
    public boolean isDown(HyperliteSheet sheet) {
        return sheet.isDown();
    }

    @Override
    public boolean isDead(HyperliteSheet sheet) {
        return sheet.isDead();
    }

    @Override
    public Refusal refuseDown(Creature<HyperliteSheet> actor) {
        return actor.refuse(actor.isDead() ? DEAD : UNCONSCIOUS);
    }

    @Override
    public List<Param<?>> strikeParams() {
        return List.of(Strikes.ABILITY);
    }

    @Override
    public Verdict strike(Strike<HyperliteSheet> strike) {
        return Strikes.resolve(strike);
    }

    @Override
    public List<Param<?>> harmParams() {
        return List.of(ABILITY);
    }

    @Override
    public List<Param<?>> mendParams() {
        return List.of(ABILITY);
    }

    @Override
    public Verdict harm(Creature<HyperliteSheet> target, int amount, Action<HyperliteSheet> step) {
        if (step.has(ABILITY) || step.type().id().equals("harm")) {
            Endurance.lower(target, step.get(ABILITY), amount);
        } else {
            Strikes.shareOut(target, amount);
        }
        target.table().report(Quantity.DAMAGE, amount);
        return Outcome.SUCCESS;
    }

    @Override
    public Verdict mend(Creature<HyperliteSheet> target, int amount, Action<HyperliteSheet> step) {
        if (target.sheet().isDead()) {
            return target.refuse(DEAD);
        }
        target.table().report(Quantity.HEALED, Endurance.restore(target, step.get(ABILITY), amount));
        return Outcome.SUCCESS;
    }

    @Override
    public void sheetChanged(Creature<HyperliteSheet> creature, HyperliteSheet before) {
        Endurance.recallIfSpent(creature);
    }

    @Override
    public HyperliteSheet ableTo(HyperliteSheet sheet, Action<HyperliteSheet> action) {
        HyperliteSheet able = Requirement.ableTo(sheet, action);
        if (able.traits().maxEnd().isDefined()) {
            return able;
        }
        // The END of someone who sets out to recover is what is left of a score, and not the score.
        int score = action.type().equals(Endurance.RECOVER) ? Math.max(able.end(), Traits.AVERAGE) : able.end();
        return able.withTraits(able.traits().withMaxEnd(Option.some(score)));
    }
}
