package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import java.util.List;

/** Senses and stirs feelings. */
public final class Empathy {
    public static final Param<Boolean> RESISTS =
            Param.flag("resists", "Whether the target actively hides its feelings.");

    public static final Param<Emotion> EMOTION = Param.of(
                    "emotion", "Whether to calm or to enrage.", Kind.oneOf(Emotion.class))
            .orElse(Emotion.CALM);

    private static final int BONUS = 2;
    private static final Clause SENSES =
            Headings.TABLE.text("empathy.senses", "{0} senses the feelings, and any lie or concealed purpose.");
    private static final Clause CALMED =
            Headings.TABLE.text("empathy.calmed", "{0} grows calm.").open();
    private static final Clause ENRAGED =
            Headings.TABLE.text("empathy.enraged", "{0} flies into a rage.").open();

    private static final ActionType<PirateSheet> SENSE_EMOTIONS = TalentUse.of(Talent.EMPATHY, "sense-emotions")
            .summary(
                    "Senses feelings and lies, for +2 in contests of Deception and Intimidate. It is rolled against the PER of a target that resists, or else against the TN.")
            .usage(Usage.SENSE)
            .tn(8)
            .contestIf(RESISTS)
            .addRulings(PirateRulings.EMPATHY_BONUS)
            .addReadings(Headings.TABLE.reading(
                    "reading.emotions",
                    "Sensing emotions is routine unless the target resists. Its bonus lasts for the scene.",
                    "The list of TNs gives the number that the table lacks, and the bonus has no duration."))
            .onSuccess(Empathy::sense);

    private static final ActionType<PirateSheet> PROJECT_EMOTION = TalentUse.of(Talent.EMPATHY, "project-emotion")
            .summary("Calms or enrages a target. The roll must beat its PER roll, and then meet the TN.")
            .usage(Usage.CONTROL)
            .tn(18)
            .opposedBy(Attribute.PER)
            .addOptional(EMOTION)
            .onSuccess(
                    success -> success.table().target().note(success.get(EMOTION) == Emotion.CALM ? CALMED : ENRAGED));

    static final List<ActionType<PirateSheet>> USES = List.of(SENSE_EMOTIONS, PROJECT_EMOTION);

    private Empathy() {}

    /** Returns a psion's sensing of emotions; {@link Bonuses} claims what it gives. */
    public static Action<PirateSheet> senseEmotions(String psion) {
        return SENSE_EMOTIONS.by(psion);
    }

    public static Action<PirateSheet> projectEmotion(String psion, Emotion emotion) {
        return PROJECT_EMOTION.by(psion).with(EMOTION, emotion);
    }

    private static void sense(Success success) {
        success.psion().note(SENSES);
        success.grant(PirateEffects.ATTUNED, success.share(BONUS), Duration.untilSceneEnds());
    }

    /** What a projection does. */
    public enum Emotion {
        CALM,
        ENRAGE
    }
}
