package io.github.psionics.mystic;

import io.github.psionics.Action;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Clause;
import java.util.List;

/** A target's save against an ability that is used as an attack. */
final class SavingThrow {
    static final List<Clause> READINGS = List.of(
            Mystic.SAVES.reading(
                    "reading.target-number",
                    "The target number is at most 20. The GM's adjustment is stated apart, and may take it past 20.",
                    "The text gives the cap, and then lets the GM move the number freely."),
            Mystic.SAVES.reading(
                    "reading.psion-bonus",
                    "A rank or an innate ability gives the +5, once, even during a lock. It does not apply to spells.",
                    "The text asks only that the defender has psionics and that the attack is psionic."),
            Mystic.SAVES.reading(
                    "reading.save",
                    "The whole attribute is added, each rank of Mystical Resistance counts once, and a natural 1 or 20 is nothing special.",
                    "The formula names the attribute and the ranks, and makes no exception for any face."));

    private static final int PSION_BONUS = 5;

    private static final Clause MIND = Mystic.SAVES.text("save.mind", "the Mystical Willpower Save");
    private static final Clause BODY = Mystic.SAVES.text("save.body", "the Mystical Fortitude Save");
    private static final Clause CANCELLED = Mystic.SAVES.host("save.cancelled", "{0} saves, which cancels the effect.");

    private SavingThrow() {}

    /** Tells whether a save will be rolled. If so, its target number must have been given. */
    static boolean isDue(Table<MysticSheet> table, Action<MysticSheet> action, Ability ability) {
        if (!action.has(Param.TARGET) && !action.has(Use.TN)) {
            return false;
        }
        boolean due = table.target().sheet().traits().nature() != Nature.OBJECT
                && ability.save() != Save.NONE
                && !action.get(Use.HARMLESS);
        if (due) {
            action.require(Use.TN);
        }
        return due;
    }

    static boolean cancels(Creature<MysticSheet> target, Action<MysticSheet> action, Save save) {
        MysticSheet sheet = target.sheet();
        Formula roll = sheet.saving(save)
                .plus("psionic", sheet.isPsionic() ? PSION_BONUS : 0)
                .plus("circumstances", action.get(Use.SAVE_BONUS));
        Check check = Check.meet(roll, action.get(Use.TN) + action.get(Use.TN_ADJUST));
        boolean saved = target.check(check, save == Save.MIND ? MIND : BODY).passes();
        if (saved) {
            target.note(CANCELLED);
        }
        return saved;
    }
}
