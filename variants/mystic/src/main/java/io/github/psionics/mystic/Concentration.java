package io.github.psionics.mystic;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.rule.Creature;
import io.github.psionics.text.Clause;
import java.util.List;

/** Holding an ability by concentration, and what ends that. */
final class Concentration {
    static final List<Clause> READINGS = List.of(
            Mystic.SKILL.reading(
                    "reading.concentration",
                    "Concentration starts with a use that takes effect, and may hold several abilities and targets. Using a held ability again needs no attempt, though its target still saves. A new target is a new start, and takes an attempt.",
                    "The text asks for the roll only at the start, and sets no limit on what is held."),
            Mystic.SKILL.reading(
                    "reading.concentration-ends",
                    "Concentration ends when the psion rests or loses the ability, when its target leaves, and with the scene. Time alone does not end it.",
                    "The text gives it no length, but it is an effort that is spent on one subject."));

    private static final Clause LET_GO = Mystic.SKILL.reading(
            "concentration.let-go",
            "{0} cannot concentrate through a rest or beyond the scene.",
            "The text gives concentration no length, but it is an effort that is spent on one subject.");
    private static final Effect HELD = MysticEffects.CONCENTRATING.lasting(Duration.maintained());

    private Concentration() {}

    /** Tells whether a use goes on with what is held. With no target named, any hold on the ability will do. */
    static boolean holds(MysticSheet sheet, Ability ability, String target) {
        if (!sheet.effects().has(MysticEffects.CONCENTRATING, ability.id())) {
            return false;
        }
        return target.isEmpty() || sheet.effects().count(on(ability, target)::isLike) > 0;
    }

    static Effect on(Ability ability, String target) {
        return HELD.about(ability.id()).aimedAt(target);
    }

    static void letGo(Creature<MysticSheet> psion) {
        if (psion.effects().has(MysticEffects.CONCENTRATING)) {
            psion.note(LET_GO);
            psion.lose(MysticEffects.CONCENTRATING);
        }
    }

    /** Ends concentration on abilities that the host has taken off the sheet. */
    static void dropLost(Creature<MysticSheet> psion) {
        MysticSheet sheet = psion.sheet();
        psion.lose(effect -> effect.is(MysticEffects.CONCENTRATING)
                && !sheet.innate().contains(effect.subject())
                && (sheet.traits().ranks() == 0 || !sheet.abilities().contains(effect.subject())));
    }
}
