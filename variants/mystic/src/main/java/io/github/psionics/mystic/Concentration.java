package io.github.psionics.mystic;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Upkeep;
import io.github.psionics.text.Clause;
import java.util.List;

/** Holding an ability by concentration, and what ends that. */
public final class Concentration {
    public static final Param<String> ABILITY =
            Param.of("ability", "The one ability to let go of; all if omitted.", Kind.power());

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

    private static final Clause IDLE = Mystic.SKILL.host("stop.idle", "{0} is concentrating on nothing.");
    private static final Clause NOT_HELD = Mystic.SKILL.host("stop.not-held", "{0} is not concentrating on {1}.");
    private static final Upkeep UPKEEP = Upkeep.of(HELD, IDLE, NOT_HELD);

    static final ActionType<MysticSheet> STOP = ActionType.<MysticSheet>builder(
                    "stop-concentrating",
                    Mystic.SKILL,
                    "Ends concentration. Starting the ability again takes a new attempt.")
            .addOptional(ABILITY)
            .timing(Timing.FREE)
            .secret(true)
            .rows(UPKEEP.rows(ABILITY))
            .rule(UPKEEP.release(ABILITY))
            .build();

    private Concentration() {}

    public static Action<MysticSheet> stop(String psion) {
        return STOP.by(psion);
    }

    /** Returns the end of the psion's concentration on one ability. */
    public static Action<MysticSheet> stop(String psion, Ability ability) {
        return stop(psion).with(ABILITY, ability.id());
    }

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
}
