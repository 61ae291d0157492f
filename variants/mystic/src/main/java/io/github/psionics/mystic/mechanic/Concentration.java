package io.github.psionics.mystic.mechanic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.mystic.MysticEffects;
import io.github.psionics.mystic.MysticSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Upkeep;
import io.github.psionics.text.Clause;
import java.util.List;

/** Holding an ability by concentration, and what ends that. */
public final class Concentration {
    public static final List<Clause> READINGS = List.of(
            SKILL.reading(
                    "reading.concentration",
                    "Concentration starts with a use that takes effect, and may hold several abilities and targets. Using a held ability again needs no attempt, though its target still saves. A new target is a new start, and takes an attempt.",
                    "The text asks for the roll only at the start, and sets no limit on what is held."),
            SKILL.reading(
                    "reading.concentration-ends",
                    "Concentration ends when the psion rests or loses the ability, when its target leaves, and with the scene. Time alone does not end it.",
                    "The text gives it no length, but it is an effort that is spent on one subject."));

    private static final Clause LET_GO = SKILL.reading(
            "concentration.let-go",
            "{0} cannot concentrate through a rest or beyond the scene.",
            "The text gives concentration no length, but it is an effort that is spent on one subject.");
    private static final Effect HELD = MysticEffects.CONCENTRATING.lasting(Duration.maintained());

    private static final Clause IDLE = SKILL.host("stop.idle", "{0} is concentrating on nothing.");
    private static final Clause NOT_HELD = SKILL.host("stop.not-held", "{0} is not concentrating on {1}.");
    public static final Upkeep UPKEEP = Upkeep.of(HELD, IDLE, NOT_HELD);

    private Concentration() {}

    public static void letGo(Creature<MysticSheet> psion) {
        if (psion.effects().has(MysticEffects.CONCENTRATING)) {
            psion.note(LET_GO);
            psion.lose(MysticEffects.CONCENTRATING);
        }
    }
}
