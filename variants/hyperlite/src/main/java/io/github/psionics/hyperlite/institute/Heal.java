package io.github.psionics.hyperlite.institute;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.Endurance;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;
import java.util.Map;

/** Lends the psion's own STR, AGI and END to another until the scene ends. */
public final class Heal {
    /** The points given, by ability. */
    public static final Param<Map<Ability, Integer>> POINTS = Param.of(
            "points",
            "How many points of each ability are given.",
            Kind.oneOf(Ability.class).mapTo(Kind.whole(0, Limits.NUMBER)));
    /** Whether the psion touches the target. */
    public static final Param<Boolean> TOUCHING = Param.of(
                    "touching", "Whether the psion touches the target.", Kind.flag())
            .orElse(true);

    private static final Citation CITED = Hyperlite.SOURCE.heading("Heal");

    /** What it leaves on the target: its subject is the ability, and its amount the points lent. */
    public static final EffectKind BOOST = new EffectKind(
            "heal-boost",
            CITED.text("institute.heal.boost", "that ability holds borrowed points, which go when the scene ends"));

    private static final List<Ability> ABILITIES = List.of(Ability.values());
    private static final Clause GIVEN = CITED.text("institute.heal.given", "the points given");
    private static final Clause APART = CITED.text("institute.heal.apart", "{0} is not touching the target.");
    private static final Clause NOTHING = CITED.text("institute.heal.nothing", "{0} must give at least one point.");
    private static final Clause LACKING = CITED.text("institute.heal.lacking", "{0} has only {1} {2} to give.");
    private static final Clause FADES = CITED.text("institute.heal.fades", "{0} loses the {1} {2} that Heal lent.");
    private static final Clause OTHER = CITED.reading(
            "institute.heal.other",
            "The target must be another creature, and not yet dead.",
            "Points move between two creatures, and the text saves the dying without raising the dead.");
    private static final Clause BODILESS = CITED.reading(
            "institute.heal.bodiless",
            "An astral traveller cannot use Heal.",
            "Heal needs touch, which the astral state lacks.");

    private static final ActionType<HyperliteSheet> ACTION = Stage.TWO
            .power(
                    "heal",
                    CITED,
                    "The psion gives up points of STR, AGI and END, and rolls 2D within PSI less their total. On a success a touched target gains them in the same abilities until the scene ends; on a failure they are lost.",
                    Heal::heal)
            .cost("2 END, and the points given")
            .addRequired(Param.TARGET, POINTS)
            .addOptional(Range.PARAM, TOUCHING)
            .addResults(Quantity.HEALED)
            .addReadings(
                    OTHER,
                    BODILESS,
                    CITED.reading(
                            "institute.reading.heal",
                            "END that is given comes on top of the activation. The psion may go down to 0, and the target may go above its usual score.",
                            "The text calls the gain a boost, and sets no bound on either side."),
                    CITED.reading(
                            "institute.reading.heal-fades",
                            "When the scene ends the whole boost is taken away, down to 0, and the psion gets nothing back.",
                            "The target is warned to prepare for that moment, and the psion recovers in the usual way."))
            .build();

    /** The power. */
    public static final Power<HyperliteSheet> POWER = Power.activated(ACTION);

    private Heal() {}

    /** Returns a psion's giving of these points; add the target with {@link Action#at}. */
    public static Action<HyperliteSheet> by(String psion, Map<Ability, Integer> points) {
        return ACTION.by(psion).with(POINTS, points);
    }

    private static Verdict heal(Use use) {
        Creature<HyperliteSheet> psion = use.actor();
        if (use.sheet().astral()) {
            return psion.refuse(BODILESS);
        }
        Creature<HyperliteSheet> target = use.table().target();
        if (target.equals(psion) || target.sheet().isDead()) {
            return target.refuse(OTHER);
        }
        if (!use.get(TOUCHING) || use.get(Range.PARAM) != Range.NEAR) {
            return psion.refuse(APART);
        }
        Map<Ability, Integer> points = use.get(POINTS);
        int cost = Stage.TWO.cost() + points.getOrDefault(Ability.END, 0);
        if (!use.affords(cost)) {
            return use.cannotAfford(cost);
        }
        int total = 0;
        for (Ability ability : ABILITIES) {
            int given = points.getOrDefault(ability, 0);
            if (given > use.sheet().score(ability)) {
                return psion.refuse(LACKING, use.sheet().score(ability), Message.word(ability.name()));
            }
            total += given;
        }
        return total == 0 ? psion.refuse(NOTHING) : transfer(use, target, points, total);
    }

    private static Outcome transfer(Use use, Creature<HyperliteSheet> target, Map<Ability, Integer> points, int total) {
        points.forEach((ability, given) -> {
            if (given > 0) {
                use.actor().pays(given, ability.name(), GIVEN);
                Endurance.lower(use.actor(), ability, given);
            }
        });
        if (!Stage.TWO.activates(use, Use.TWO_DICE, Stage.psi(use).plus("points given", -total))) {
            return Outcome.FAILURE;
        }
        points.forEach((ability, given) -> lend(target, ability, given));
        use.table().report(Quantity.HEALED, total);
        return Outcome.SUCCESS;
    }

    private static void lend(Creature<HyperliteSheet> target, Ability ability, int points) {
        int gained = Endurance.raise(target, ability, points);
        if (gained > 0) {
            // One effect for each ability, so that the same points lent in another order leave an equal sheet.
            String subject = Names.of(ability);
            long lent = gained;
            for (Effect effect : target.effects().toList()) {
                lent += effect.is(BOOST, subject) ? effect.amount() : 0;
            }
            target.renew(BOOST.lasting(Duration.untilSceneEnds()).about(subject).withAmount(Limits.saturate(lent)));
        }
    }

    static void fade(Creature<HyperliteSheet> creature, Effect boost) {
        Ability ability = Names.pick("ability of a heal-boost", boost.subject(), ABILITIES);
        int lent = Math.max(0, boost.amount());
        creature.note(FADES, lent, Message.word(ability.name()));
        Endurance.lower(creature, ability, lent);
    }
}
