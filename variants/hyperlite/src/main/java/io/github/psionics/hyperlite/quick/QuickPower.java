package io.github.psionics.hyperlite.quick;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Load;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.List;

/** One of the six Quick Powers. They share one rule, and what each achieves is the host's to narrate. */
public final class QuickPower implements Named {
    public static final Param<Integer> EFFECT_DICE = Param.count(
                    "effectDice", "How many dice of effect are bought, at 1 END each.")
            .orElse(0);
    public static final Quantity EFFECT = new Quantity("effect", "The total of the effect dice; 0 on a failure.");

    static final Citation CITED = Hyperlite.SOURCE.heading("Quick Powers");

    private static final Citation COSTS = Headings.COSTS;
    private static final String ROLL =
            " The psion rolls 2D within PSI + rank or, when opposed, 2D + PSI + rank against the defender's roll.";
    private static final Param<Range> OWN_RANGE = Param.of(
            "range",
            "A distance to pay for. Without one the power stays in the psion, at Range 0.",
            Kind.oneOf(Range.class));
    private static final Clause COST = COSTS.text("quick.cost", "the power's targets, range and dice");
    private static final Clause PRICED = COSTS.text(
            "quick.cost.parts",
            "The cost to {0} is {1} END for targets and Size, {2} for range and {3} for dice of effect.");
    private static final Clause ALONE =
            CITED.text("quick.alone", "{0} can use this power on no one else, so it has one target and not {1}.");
    private static final Clause NOT_OTHERS = CITED.text("quick.not-others", "{0} can use this power on no one else.");
    private static final Clause SELF = Attempt.twoDiceTest(Headings.TESTS, "quick.self", "the Test of Self");
    private static final Clause CONTEST =
            Attempt.twoDiceTest(Headings.TESTS, "quick.contest", "the Test of Competition");
    private static final Clause EFFECT_ROLL = COSTS.text("quick.effect", "the power's effect");
    private static final Clause UNKNOWN = Guards.unknownPower(CITED);
    private static final Clause UNSEEN = CITED.text("quick.unseen", "{0} cannot see the destination.");
    private static final List<Clause> READINGS = List.of(
            COSTS.reading(
                    "quick.reading.targets",
                    "A target is what the power takes hold of, not whom that is thrown at. Mixed sizes are added up, and there is no least cost.",
                    "The worked example pays for the thrown object and nothing for its victim."),
            COSTS.reading(
                    "quick.reading.one-roll",
                    "An opposed use makes one roll, the Test of Competition. A defender who cannot strike back still rolls, with no attack skill in the opposition.",
                    "The worked example makes no Test of Self, and rolls against just such a defender."));

    public static final QuickPower TELEPATHY =
            new QuickPower("telepathy", "Learns what others think and feel.", Subject.MINDS, Usage.SENSE);
    public static final QuickPower CLAIRVOYANCE =
            new QuickPower("clairvoyance", "Views distant or walled-off places.", Subject.THINGS, Usage.SENSE);
    public static final QuickPower TELEKINESIS =
            new QuickPower("telekinesis", "Moves things by thought alone.", Subject.THINGS, Usage.CONTROL);
    public static final QuickPower SOMAKINESIS =
            new QuickPower("somakinesis", "Strengthens the psion's own body.", Subject.OWN_BODY, Usage.BOOST);
    public static final QuickPower TELEPORTATION = new QuickPower(
            "teleportation", "Takes the psion to a spot that is in view.", Subject.OWN_PLACE, Usage.MOVE);
    public static final QuickPower PHOTOKINESIS =
            new QuickPower("photokinesis", "Makes light, or bends it.", Subject.THINGS, Usage.OTHER);

    /** The six, in the order of the faces that give them. */
    public static final List<QuickPower> ALL =
            List.of(TELEPATHY, CLAIRVOYANCE, TELEKINESIS, SOMAKINESIS, TELEPORTATION, PHOTOKINESIS);

    final Message word;
    private final Subject subject;
    final Power.Activated<HyperliteSheet> power;

    private QuickPower(String id, String does, Subject subject, Usage usage) {
        this.word = Message.word(id);
        this.subject = subject;
        Param<Range> range = subject == Subject.OWN_BODY ? OWN_RANGE : Range.PARAM;
        this.power = Attempt.define(id, CITED, this::resolve)
                .summary(does + ROLL)
                .cost("END: targets times Size, plus the Range value, plus 1 for each effect die")
                .addOptional(Load.COUNT, Load.SIZE, Load.SIZES, range, EFFECT_DICE, Use.OPPOSITION, Param.TARGET)
                .addAllOptional(subject == Subject.OWN_PLACE ? List.of(Use.LINE_OF_SIGHT) : List.of())
                .addResults(EFFECT)
                .addRulings(
                        HyperliteRulings.SELF_TEST,
                        HyperliteRulings.OPPOSED_TIE,
                        HyperliteRulings.OVERSPEND,
                        QuickRulings.RANGE_COST)
                .readings(READINGS)
                .usage(subject == Subject.OWN_BODY ? usage : Range.TOO_FAR.asReachOf(usage))
                .secret(usage.purpose() == Usage.Purpose.SENSE)
                .addRequirements(Guards.knowing(id, UNKNOWN))
                .addAllGuards(subject == Subject.MINDS ? List.of(Guards::refuseTheDead) : List.of())
                .refusing(UNSEEN, (psion, action) -> !action.get(Use.LINE_OF_SIGHT))
                .toPower();
    }

    @Override
    public String id() {
        return power.id();
    }

    public Action<HyperliteSheet> by(String psion) {
        return power.by(psion);
    }

    public Action<HyperliteSheet> by(String psion, Range range) {
        return by(psion).with(Range.PARAM, range);
    }

    private Verdict resolve(Attempt attempt) {
        Load load = Load.of(attempt.action());
        if (subject == Subject.OWN_BODY || subject == Subject.OWN_PLACE) {
            if (load.count() > 1) {
                return attempt.refuse(ALONE, load.count());
            }
            // With an opposition, the target is only the rival who rolls it.
            if (attempt.opponent() != null && !attempt.isOpposed()) {
                return attempt.refuse(NOT_OTHERS);
            }
        }

        long cost = cost(attempt, load);
        Option<Refusal> tooCostly = Guards.refuseCost(attempt.actor(), cost);
        if (tooCostly.isDefined()) {
            return tooCostly.get();
        }
        Dice effect = Dice.of(attempt.get(EFFECT_DICE), 6);
        attempt.pay(cost, COST);
        HyperliteSheet sheet = attempt.sheet();
        int psi = QuickFields.effectivePsi(attempt.traits());
        boolean opposed = attempt.isOpposed() && (attempt.opponent() == null || Attempt.resists(attempt.opponent()));
        Formula total = (opposed ? sheet.competing("PSI", psi) : sheet.limit("PSI", psi))
                .plus("rank", sheet.rank(id()))
                .plus("training", attempt.traits().training().contains(id()) ? 1 : 0);
        boolean works = opposed ? attempt.beats(total, CONTEST) : attempt.passes(Attempt.TWO_DICE, total, SELF);
        return works ? attempt.yields(EFFECT, effect, EFFECT_ROLL) : Outcome.FAILURE;
    }

    private long cost(Attempt attempt, Load load) {
        boolean staysWithin = subject == Subject.OWN_BODY && !attempt.action().has(OWN_RANGE);
        long distance = staysWithin ? 0 : attempt.rangeValue(attempt.get(Range.PARAM));
        boolean forEach = load.count() > 1
                && attempt.table().ruling(QuickRulings.RANGE_COST) == QuickRulings.RangeCost.PER_TARGET;
        long forRange = distance * (forEach ? load.count() : 1);
        int dice = attempt.get(EFFECT_DICE);
        attempt.actor().note(PRICED, load.size(), forRange, dice);
        return load.size() + forRange + dice;
    }

    @Override
    public String toString() {
        return id();
    }

    private enum Subject {
        MINDS,
        THINGS,
        OWN_BODY,
        OWN_PLACE
    }
}
