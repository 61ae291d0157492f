package io.github.psionics.mystic.mechanic;

import static io.github.psionics.mystic.mechanic.Headings.SAVES;

import io.github.psionics.Action;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.field.Param;
import io.github.psionics.mystic.Ability;
import io.github.psionics.mystic.MysticSheet;
import io.github.psionics.mystic.Nature;
import io.github.psionics.mystic.Save;
import io.github.psionics.mystic.Use;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.text.Clause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target's save against an ability that is used as an attack. */
public final class SavingThrow {
    public static final List<Clause> READINGS = List.of(
            SAVES.reading(
                    "reading.target-number",
                    "The target number is at most 20. The GM's adjustment is stated apart, and may take it past 20.",
                    "The text gives the cap, and then lets the GM move the number freely."),
            SAVES.reading(
                    "reading.psion-bonus",
                    "A rank or an innate ability gives the +5, once, even during a lock. It does not apply to spells.",
                    "The text asks only that the defender has psionics and that the attack is psionic."),
            SAVES.reading(
                    "reading.save",
                    "The whole attribute is added, each rank of Mystical Resistance counts once, and a natural 1 or 20 is nothing special.",
                    "The formula names the attribute and the ranks, and makes no exception for any face."));

    private static final int PSION_BONUS = 5;

    private static final Clause MIND = SAVES.text("save.mind", "the Mystical Willpower Save");
    private static final Clause BODY = SAVES.text("save.body", "the Mystical Fortitude Save");
    private static final Clause CANCELLED =
            SAVES.host("save.cancelled", "{0} saves, which cancels the effect.").toActor();

    private static final Clause ADJUSTED =
            SAVES.text("save.adjusted", "The GM moves the target number of {0} from {1} to {2}.");
    private static final Clause OBJECT = SAVES.text("save.object", "{0} is a plain object, and gets no save.");
    private static final Clause FRIENDLY = SAVES.text("save.harmless", "The use is no attack, so {0} makes no save.");
    private static final Clause SELF = SAVES.reading(
            "save.self",
            "{0} makes no save against an ability of its own.",
            "The text allows a save against an attack, and a use on oneself is none.");
    private static final Clause UNRESISTED =
            SAVES.host("save.none", "The table of abilities allows {0} no save against this one.");
    private static final Clause UNUSED = SAVES.host(
            "save.unused", "With no save, the target number and the modifiers that were given are not used.");

    private SavingThrow() {}

    /** Tells whether a save will be rolled, and says why if not. If so, its target number must have been given. */
    public static boolean isDue(Table<MysticSheet> table, Action<MysticSheet> action, Ability ability) {
        boolean hasNumbers = action.has(Use.TN) || action.has(Use.TN_ADJUST) || action.has(Use.SAVE_BONUS);
        if (!action.has(Param.TARGET) && !hasNumbers) {
            return false;
        }
        boolean resistible = ability.save() != Save.NONE && !action.get(Use.HARMLESS);
        if (resistible || action.has(Param.TARGET)) {
            Creature<MysticSheet> target = table.target();
            Clause exemption = exemption(target, action, ability);
            if (exemption == null) {
                action.require(Use.TN);
                return true;
            }
            target.note(exemption);
        }
        if (hasNumbers) {
            table.actor().note(UNUSED);
        }
        return false;
    }

    private static @Nullable Clause exemption(
            Creature<MysticSheet> target, Action<MysticSheet> action, Ability ability) {
        if (target.equals(target.table().actor())) {
            return SELF;
        } else if (action.get(Use.HARMLESS)) {
            return FRIENDLY;
        } else if (target.sheet().traits().nature() == Nature.OBJECT) {
            return OBJECT;
        }
        return ability.save() == Save.NONE ? UNRESISTED : null;
    }

    public static boolean cancels(Creature<MysticSheet> target, Action<MysticSheet> action, Save save) {
        MysticSheet sheet = target.sheet();
        Formula roll = sheet.saving(save)
                .plus("psionic", sheet.isPsionic() ? PSION_BONUS : 0)
                .plus("circumstances", action.get(Use.SAVE_BONUS));
        int number = action.get(Use.TN) + action.get(Use.TN_ADJUST);
        if (number != action.get(Use.TN)) {
            target.note(ADJUSTED, action.get(Use.TN), number);
        }
        boolean saved = target.check(Check.meet(roll, number), save == Save.MIND ? MIND : BODY)
                .passes();
        if (saved) {
            target.note(CANCELLED);
        }
        return saved;
    }
}
