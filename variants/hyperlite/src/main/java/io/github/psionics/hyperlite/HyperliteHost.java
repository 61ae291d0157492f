package io.github.psionics.hyperlite;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Verdict;
import java.util.List;

/** What the host's steps do to a Hyperlite sheet. A system with more to do extends it. */
public class HyperliteHost implements HostRules<HyperliteSheet> {
    /** The {@code kind} of {@code harm} and {@code mend}: the ability that changes, which is END unless given. */
    public static final Param<Ability> ABILITY = Param.of(
                    "kind", "The ability that changes.", Kind.oneOf(Ability.class))
            .orElse(Ability.END);

    /** Creates the rules that the three systems share. */
    protected HyperliteHost() {}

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
        Endurance.lower(target, step.get(ABILITY), amount);
        target.table().report(Quantity.DAMAGE, amount);
        return Outcome.SUCCESS;
    }

    @Override
    public Verdict mend(Creature<HyperliteSheet> target, int amount, Action<HyperliteSheet> step) {
        if (target.sheet().isDead()) {
            return target.refuse(Requirement.DEAD);
        }
        target.table().report(Quantity.HEALED, Endurance.raise(target, step.get(ABILITY), amount));
        return Outcome.SUCCESS;
    }

    @Override
    public void sheetChanged(Creature<HyperliteSheet> creature, HyperliteSheet before) {
        Endurance.recallIfSpent(creature);
    }

    @Override
    public HyperliteSheet ableTo(HyperliteSheet sheet, Action<HyperliteSheet> action) {
        return Requirement.ableTo(sheet, action);
    }
}
