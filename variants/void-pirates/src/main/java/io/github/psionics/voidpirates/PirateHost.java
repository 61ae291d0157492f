package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Verdict;
import java.util.List;

/** What the host's steps do to a Void Pirates sheet. */
final class PirateHost implements HostRules<PirateSheet> {
    private static final Param<String> HARM_KIND = Param.of(
            "kind",
            "The sort of damage; a levitating creature takes none from a " + Levitation.FALL + ".",
            Kind.text());

    @Override
    public int roundSeconds() {
        return Attempt.ROUND_SECONDS;
    }

    @Override
    public List<Param<?>> harmParams() {
        return List.of(HARM_KIND);
    }

    @Override
    public Verdict harm(Creature<PirateSheet> target, int amount, Action<PirateSheet> step) {
        boolean spared = Levitation.spares(target, step.find(HARM_KIND).getOrElse(""));
        target.table().report(Quantity.DAMAGE, spared ? 0 : Wounds.deal(target, amount, Wounds.Piercing.NONE));
        return Outcome.SUCCESS;
    }

    @Override
    public Verdict mend(Creature<PirateSheet> target, int amount, Action<PirateSheet> step) {
        target.table().report(Quantity.HEALED, Wounds.heal(target, amount));
        return Outcome.SUCCESS;
    }

    @Override
    public void timePasses(Creature<PirateSheet> creature, long seconds, boolean resting) {
        MetabolismControl.timePasses(creature, seconds);
    }

    @Override
    public PirateSheet ableTo(PirateSheet sheet, Action<PirateSheet> action) {
        Traits traits = sheet.traits();
        if (action.type().rule() instanceof Activation activation) {
            Talent talent = activation.use().talent();
            return sheet.knowing(talent, Math.max(1, traits.rank(talent)));
        }
        return sheet.withTraits(Advancement.ableTo(traits, action));
    }
}
