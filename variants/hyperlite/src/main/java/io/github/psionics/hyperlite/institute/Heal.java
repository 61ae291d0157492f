package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Status;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/** Lends the psion's own STR, AGI and END to another until the scene ends. */
public final class Heal {
    public static final Param<Map<Ability, Integer>> POINTS = Param.of(
            "points",
            "How many points of each ability are given.",
            Kind.oneOf(Ability.class).mapTo(Kind.whole(0, Limits.NUMBER)));
    public static final Param<Boolean> TOUCHING =
            Param.flag("touching", "Whether the psion touches the target.").orElse(true);

    private static final Citation CITED = Headings.HEAL;

    private static final String RELAPSE_REASON =
            "The text warns the target to prepare for the moment when the boost fades.";

    // Effects end in the order of their ids, so this one ends when the boosts have faded.
    static final EffectKind REVIVED = new EffectKind(
            "revived",
            CITED.reading(
                    "institute.heal.revived", "is awake only because that ability was lifted off 0", RELAPSE_REASON));

    private static final List<Ability> ABILITIES = List.of(Ability.values());
    private static final Clause GIVEN = CITED.text("institute.heal.given", "the points given");
    private static final Clause APART = CITED.text("institute.heal.apart", "{0} is not touching the target.");
    private static final Clause NOTHING = CITED.reading(
            "institute.heal.nothing", "{0} must give at least one point.", "With none there is nothing to transfer.");
    private static final Clause LACKING = CITED.reading(
            "institute.heal.lacking",
            "{0} has only {1} {2} to give.",
            "The points are the psion's own, and no ability goes below 0.");
    private static final Clause FADES = CITED.reading(
            "institute.heal.fades",
            "The {1} {2} that Heal lent fades, which leaves {0} with {3}.",
            "The text says that the boost fades and warns the target to prepare, so all of it goes, whatever was lost since.");
    private static final Clause RECEIVES = CITED.text(
                    "institute.heal.receives", "{0} receives {1} {2}, and now has {3}.")
            .seenAs("{0} receives {1} {2}.");
    private static final Clause WASTED = CITED.text(
                    "institute.heal.wasted", "{0} receives nothing, and the points are lost.")
            .toActor();
    private static final Clause REVIVES = CITED.reading(
                    "institute.heal.revives",
                    "{0} has no ability left at 0, and comes round.",
                    "The text offers Heal as a way to revive someone whom an ability at 0 has left unconscious.")
            .seenAs("{0} comes round.");
    private static final Clause RELAPSES = CITED.reading(
                    "institute.heal.relapses", "{0} has no {1} left again, and falls unconscious.", RELAPSE_REASON)
            .seenAs("{0} falls unconscious.");
    private static final Clause OTHER = CITED.reading(
                    "institute.heal.other",
                    "The target must be another creature, and not yet dead.",
                    "Points move between two creatures, and the text saves the dying without raising the dead.")
            .toActor();
    private static final Clause BODILESS = CITED.reading(
            "institute.heal.bodiless",
            "An astral traveller cannot use Heal.",
            "Heal needs touch, which the astral state lacks.");

    public static final Power.Activated<HyperliteSheet> POWER = Stage.TWO
            .power("heal", CITED, Heal::heal)
            .summary(
                    "The psion gives up points of STR, AGI and END, and rolls 2D within PSI less their total. On a success a touched target gains them in the same abilities until the scene ends; on a failure they are lost.")
            .cost("2 END, and the points given")
            .addRequired(Param.TARGET, POINTS)
            .usage(Range.NEAR.asReachOf(Usage.HEAL))
            .addOptional(Range.PARAM, TOUCHING)
            .addResults(Quantity.HEALED)
            .addReadings(
                    OTHER,
                    BODILESS,
                    CITED.reading(
                            "institute.reading.heal",
                            "END that is given comes on top of the activation. The psion may go down to 0, and the target may go above its usual score. An unconscious target comes round when Heal lifts the last of its abilities off 0.",
                            "The text calls the gain a boost, and sets no bound on either side."),
                    CITED.reading(
                            "institute.reading.heal-fades",
                            "When the scene ends the whole boost is taken away, down to 0, and the psion gets nothing back. Someone whom Heal revived falls unconscious again if the same ability is back at 0.",
                            "The target is warned to prepare for that moment, and the psion recovers in the usual way."))
            .refusing(BODILESS, (psion, action) -> psion.sheet().astral())
            .addGuards(Heal::refuseTarget)
            .refusing(APART, (psion, action) -> !action.get(TOUCHING) || action.get(Range.PARAM) != Range.NEAR)
            .addGuards(Guards.costing(
                    action -> Stage.TWO.cost() + action.get(POINTS).getOrDefault(Ability.END, 0)))
            .toPower();

    private Heal() {}

    /** Returns a psion's giving of these points; add the target with {@link Action#at}. */
    public static Action<HyperliteSheet> by(String psion, Map<Ability, Integer> points) {
        return POWER.by(psion).with(POINTS, points);
    }

    private static Option<Refusal> refuseTarget(Creature<HyperliteSheet> psion, Action<HyperliteSheet> action) {
        Creature<HyperliteSheet> target = psion.table().target();
        return Option.when(target.equals(psion) || target.sheet().isDead(), () -> target.refuse(OTHER));
    }

    private static Verdict heal(Attempt attempt) {
        Map<Ability, Integer> points = attempt.get(POINTS);
        int total = 0;
        for (Ability ability : ABILITIES) {
            int given = points.getOrDefault(ability, 0);
            if (given > attempt.sheet().score(ability)) {
                return attempt.refuse(LACKING, attempt.sheet().score(ability), Wounds.word(ability));
            }
            total += given;
        }
        return total == 0 ? attempt.refuse(NOTHING) : transfer(attempt, points, total);
    }

    private static Outcome transfer(Attempt attempt, Map<Ability, Integer> points, int total) {
        Creature<HyperliteSheet> target = attempt.table().target();
        points.forEach((ability, given) -> {
            if (given > 0) {
                attempt.actor().pays(given, ability.name(), GIVEN);
                Wounds.AT_THE_INSTITUTE.lower(attempt.actor(), ability, given);
            }
        });
        if (!Stage.TWO.activates(attempt, Attempt.TWO_DICE, Stage.psi(attempt).plus("points given", -total))) {
            target.note(WASTED);
            return Outcome.FAILURE;
        }
        HyperliteSheet before = target.sheet();
        points.forEach((ability, given) -> lend(target, ability, given));
        if (before.traits().status() == Status.UNCONSCIOUS
                && hasEmptyAbility(before)
                && !hasEmptyAbility(target.sheet())) {
            revive(target, before);
        }
        attempt.table().report(Quantity.HEALED, total);
        return Outcome.SUCCESS;
    }

    private static void revive(Creature<HyperliteSheet> target, HyperliteSheet before) {
        target.set(HyperliteFields.STATUS.set(target.sheet(), Status.OK));
        target.note(REVIVES);
        for (Ability ability : ABILITIES) {
            if (before.score(ability) == 0) {
                target.renew(REVIVED.lasting(Duration.untilSceneEnds()).about(Named.idOf(ability)));
            }
        }
    }

    private static boolean hasEmptyAbility(HyperliteSheet sheet) {
        return sheet.isWounded() || sheet.isExhausted();
    }

    private static void lend(Creature<HyperliteSheet> target, Ability ability, int points) {
        int gained = Wounds.raise(target, ability, points);
        if (gained > 0) {
            target.note(RECEIVES, gained, Wounds.word(ability), target.sheet().score(ability));

            // One effect for each ability, so that the same points lent in another order leave an equal sheet.
            target.renew(Wounds.LENT
                    .lasting(Duration.untilSceneEnds())
                    .about(Named.idOf(ability))
                    .withAmount(Limits.saturate(Wounds.lent(target.sheet(), ability) + gained)));
        }
    }

    static void relapse(Creature<HyperliteSheet> creature, Effect revived) {
        Ability ability = abilityOf(revived);
        if (creature.sheet().score(ability) == 0 && creature.sheet().traits().status() == Status.OK) {
            creature.set(HyperliteFields.STATUS.set(creature.sheet(), Status.UNCONSCIOUS));
            creature.note(RELAPSES, Wounds.word(ability));
            Wounds.recallIfSpent(creature);
        }
    }

    private static Ability abilityOf(Effect effect) {
        return Named.pick("ability of a " + effect.kind().id(), effect.subject(), ABILITIES);
    }

    static void fade(Creature<HyperliteSheet> creature, Effect boost) {
        Ability ability = abilityOf(boost);
        int lent = Math.max(0, boost.amount());
        creature.note(
                FADES, lent, Wounds.word(ability), Math.max(0, creature.sheet().score(ability) - lent));
        Wounds.AT_THE_INSTITUTE.lower(creature, ability, lent);
    }
}
