package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.MIND_TRICK;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Tie;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;
import java.util.List;

/** Distracts, deceives, persuades or terrifies one mind. */
public final class MindTrick {
    public static final Param<Trick> EFFECT = Param.of("effect", "Which trick is played.", Kind.oneOf(Trick.class));
    public static final Param<Boolean> UNDERSTOOD = Param.flag(
                    "understood", "Whether the psion can communicate a suggestion to the target.")
            .orElse(true);
    public static final Param<Boolean> DEADLY =
            Param.flag("deadly", "Whether a suggestion plainly endangers the target's life.");

    private static final Effect FEINT = SagaEffects.FEINTING.lasting(Duration.untilUsed());
    private static final Effect FLIGHT = SagaEffects.FLEEING.lasting(Duration.seconds(60));
    private static final Clause UNHEARD =
            MIND_TRICK.text("trick.unheard", "{0} has no way to put a suggestion to the target.");
    private static final Clause SUICIDAL =
            MIND_TRICK.text("trick.deadly", "{0} cannot suggest what plainly endangers the target's life.");
    private static final Clause RESISTS = MIND_TRICK.text("trick.resists", "resisting Mind Trick");
    private static final Clause YIELDS = MIND_TRICK
            .text("trick.yields", "The check is at least the roll of {0}.")
            .gmOnly();
    private static final Clause HOLDS = MIND_TRICK
            .text("trick.holds", "The check is lower than the roll of {0}, so nothing happens.")
            .gmOnly();
    private static final Clause PERSUADED = MIND_TRICK
            .text("trick.persuaded", "{0} finds the suggestion sensible, and will not question it afterwards.")
            .gmOnly();
    private static final Clause WORKS = MIND_TRICK.text("trick.works", "The trick of {0} takes hold.");
    private static final Clause UNAFRAID = MIND_TRICK
            .text("trick.unafraid", "The level of {0} is not below that of {1}, so the terror fails.")
            .gmOnly();
    private static final Clause FEARLESS =
            MIND_TRICK.host("trick.fearless", "{0} is immune to fear, so the terror fails.");

    public static final SagaPower POWER = SagaPower.builder(
                    "mind-trick",
                    MIND_TRICK,
                    "Matching the 2d6 + Wis of a sentient creature within 60 feet plays one trick: a distraction that allows hiding, a feint, a suggestion, or a minute of terror for a creature of lower level.")
            .aim(Aim.inSight(60))
            .mindAffecting(true)
            .secret(true)
            .addRequired(EFFECT)
            .rows(Candidate.Rows.oneForEach(EFFECT, List.of(Trick.values())))
            .addOptional(UNDERSTOOD, DEADLY)
            .addReadings(
                    MIND_TRICK.reading(
                            "reading.trick",
                            "A feint waits for the psion's next attack on that creature, and leaves a Dex penalty in place. A distraction lasts for the psion's turn. A fleeing creature takes only free actions and reactions, makes no attack, and cannot rest.",
                            "The text gives the feint no expiry and removes only a bonus, it calls the illusion fleeting, and running at top speed takes all of a turn."))
            .addRestrictions(Restriction.onUse(use -> use.get(DEADLY) && use.get(EFFECT) == Trick.SUGGEST, SUICIDAL))
            .addRestrictions(
                    Restriction.onUse(use -> !use.get(UNDERSTOOD) && use.get(EFFECT) == Trick.SUGGEST, UNHEARD))
            .addRestrictions(Restriction.TARGET_NOT_DEAD)
            .effect(MindTrick::play)
            .build();

    private MindTrick() {}

    public static Action<SagaSheet> by(String psion, Trick trick) {
        return POWER.by(psion).with(EFFECT, trick);
    }

    private static Outcome play(Use use) {
        Creature<SagaSheet> target = use.target();
        // A verdict on the contest would tell the psion's player when a level or an immunity was to blame.
        boolean works = use.roll()
                .holdsQuietlyAgainst(target.name(), target.sheet().opposing(Attribute.WIS), Tie.ACTOR, RESISTS);
        target.note(works ? YIELDS : HOLDS);
        if (!works) {
            return Outcome.FAILURE;
        }
        String trickster = use.wielder().name();
        switch (use.get(EFFECT)) {
            case DISTRACT ->
                target.reinforce(SagaEffects.DISTRACTED
                        .lasting(Duration.untilTurnEnds(trickster, 1))
                        .aimedAt(trickster));
            case FEINT -> use.wielder().reinforce(FEINT.aimedAt(target.name()));
            case SUGGEST -> target.note(PERSUADED);
            case TERROR -> {
                Traits traits = target.sheet().traits();
                if (traits.fearless()
                        || traits.level() >= use.wielder().sheet().traits().level()) {
                    target.note(traits.fearless() ? FEARLESS : UNAFRAID, trickster);
                    return Outcome.FAILURE;
                }
                target.reinforce(FLIGHT.aimedAt(trickster));
            }
        }
        use.wielder().note(WORKS);
        return Outcome.SUCCESS;
    }

    public enum Trick {
        /** An illusion that lets the psion hide although seen. */
        DISTRACT,
        /** The psion's next attack on the target ignores its Dex bonus. */
        FEINT,
        /** A suggestion that seems reasonable. */
        SUGGEST,
        /** The target flees for a minute. */
        TERROR
    }
}
