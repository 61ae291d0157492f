package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.rule.Creature;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.Attribute;
import io.github.psionics.voidpirates.Bonuses;
import io.github.psionics.voidpirates.PirateSheet;
import io.github.psionics.voidpirates.Talent;

/** What is added to an Action Roll. */
public final class Modifiers {
    public static final Clause NO_FORESIGHT =
            Headings.TABLE.text("precognition.none", "{0} has no foresight to spend.");

    private static final Clause FOCUSED = Headings.RESOLUTION.reading(
            "roll.focused",
            "The trance of {0} counts as focus, so there is no penalty for combat.",
            "No other focus is described.");
    private static final Formula THREE_DICE = Formula.of(Dice.of(3, 6));

    private Modifiers() {}

    /** Returns what a psion rolls, and spends foresight if the action asks for that. */
    static Formula forTalent(Creature<PirateSheet> psion, Talent talent, Action<PirateSheet> action) {
        PirateSheet sheet = psion.sheet();
        boolean trance = action.get(ActionRoll.TRANCE);
        boolean unfocused = action.get(ActionRoll.UNFOCUSED_COMBAT);
        if (trance && unfocused) {
            psion.note(FOCUSED);
        }
        return base(sheet, action.has(ActionRoll.ATTRIBUTE) ? action.get(ActionRoll.ATTRIBUTE) : talent.attribute())
                .plus("SRM", Talent.modifierOf(sheet.traits().rank(talent)))
                .plus("trance", trance ? 2 : 0)
                .plus("unfocused", unfocused && !trance ? -3 : 0)
                .plus("cybernetics", action.get(ActionRoll.CYBERNETICS))
                .plus("witnessed", action.get(ActionRoll.WITNESSED) ? -2 : 0)
                .plus("situation", action.get(ActionRoll.MODIFIER))
                .plus("foresight", action.get(ActionRoll.FORESIGHT) ? spendForesight(psion) : 0);
    }

    /** Returns what a target rolls, once its powers have had their say. */
    static Formula opposing(Creature<PirateSheet> target, Attribute attribute) {
        Formula bare = base(target.sheet(), attribute);
        Formula guarded = attribute == Attribute.PER ? ActionRoll.RESISTING_MIND.fire(target, bare) : bare;
        return ActionRoll.OPPOSING.mayBeAnswered(target.table()) ? ActionRoll.OPPOSING.fire(target, guarded) : guarded;
    }

    private static Formula base(PirateSheet sheet, Attribute attribute) {
        return THREE_DICE
                .plus(attribute.name(), sheet.modifier(attribute))
                .plus("GRM", sheet.traits().grm());
    }

    /** Returns the roll with what the talents add when the host makes it with this step's parameters. */
    public static Formula forHost(Creature<PirateSheet> creature, Formula roll, Action<PirateSheet> step) {
        return roll.plus(
                        "adrenaline surge",
                        step.has(Bonuses.ATTRIBUTE) ? surge(creature.sheet(), step.get(Bonuses.ATTRIBUTE)) : 0)
                .plus("foresight", step.get(ActionRoll.FORESIGHT) ? spendForesight(creature) : 0);
    }

    public static int surge(PirateSheet sheet, Attribute attribute) {
        Effects effects = sheet.effects();
        return effects.has(PirateEffects.SURGING) && effects.has(PirateEffects.SURGING, Named.idOf(attribute)) ? 1 : 0;
    }

    public static int spendForesight(Creature<PirateSheet> creature) {
        if (!creature.effects().has(PirateEffects.FORESEEING)) {
            creature.note(NO_FORESIGHT);
        }
        return spend(creature, PirateEffects.FORESEEING);
    }

    /** Uses up a bonus that serves one roll, and returns it; 0 if there was none. */
    public static int spend(Creature<PirateSheet> creature, EffectKind kind) {
        int bonus = creature.effects().amount(kind);
        creature.lose(kind);
        return bonus;
    }
}
