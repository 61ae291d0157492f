package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.effect.EffectKind;
import java.util.List;

/** What the rules leave on a {@link MysticSheet}. */
public final class MysticEffects {
    /** The lock that any failed attempt brings. */
    public static final EffectKind HOUR_LOCK = kind("hour-lock", "cannot use the abilities of the skill");
    /** The lock that too many failures bring. Its amount is the seconds of unbroken rest so far. */
    public static final EffectKind DAY_LOCK =
            kind("day-lock", "cannot use any ability, innate ones included, before a day of rest");
    /** A timed ability, which is its subject. */
    public static final EffectKind RUNNING = new EffectKind(
            "running", SKILL.host("effect.running", "has an ability running for the time that the table gives it"));
    /** An ability that is held by concentration, which is its subject. */
    public static final EffectKind CONCENTRATING =
            kind("concentrating", "keeps an ability going without further rolls");

    static final List<EffectKind> ALL = List.of(HOUR_LOCK, DAY_LOCK, RUNNING, CONCENTRATING);

    private MysticEffects() {}

    private static EffectKind kind(String id, String phrase) {
        return new EffectKind(id, SKILL.text("effect." + id, phrase));
    }
}
