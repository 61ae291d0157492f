package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Blow;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.Guards;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.stream.IntStream;

/** Turns an attack aside with the Laserblade. It is a reaction to the host's {@code strike}, and an action for an attack that the host has rolled itself. */
public final class Defense {
    public static final Param<Integer> END = Param.count("end", "How many dice of defence are bought, at 1 END each.")
            .orElse(1);
    public static final Param<Integer> ATTACK = Param.signed("attack", "The attacker's total.");
    public static final Param<Integer> INCOMING = Param.count("incoming", "The attack's damage.");

    private static final Citation CITED = Membership.POWERS;
    private static final Clause COST = CITED.text("guardian.defense.cost", "the dice of Defense");
    private static final Clause PARRY =
            Attempt.twoDiceTest(CITED, "guardian.defense.parry", "the contest of attack and Defense");
    private static final Clause DICE = CITED.text("guardian.defense.dice", "the damage that Defense stops");
    private static final Clause THROUGH = CITED.text(
                    "guardian.defense.through", "{0} is left with {1} of the {2} damage.")
            .toActor();
    private static final Clause FREE = CITED.text(
                    "guardian.defense.free",
                    "{0} and whoever was shielded may still strike back, and the attacker gains no new attack.")
            .seenAs("{0} meets the attack with a Laserblade.");
    private static final Clause OFFER =
            CITED.text("guardian.defense.offer", "Does {0} use Defense against the attack on {1}?");
    private static final Clause NO_DICE = CITED.reading(
            "guardian.defense.no-dice",
            "Defense must buy at least one die.",
            "With no dice a success would stop nothing.");
    private static final Clause TOO_FAR = CITED.reading(
            "guardian.defense.range",
            "Defense shields only someone at Near range.",
            "The text says nearby, and Near is the closest band.");

    private static final ActionType<HyperliteSheet> ACTION = Membership.power("defense", Defense::defend)
            .summary(
                    "A Guardian with a Laserblade rolls 2D + INT + Fencing against an attack on the Guardian or on a target close by. A success takes 1D for each END off the damage; the result is what gets through.")
            .cost("1 END for each die, and no one's counter-attack")
            .addRequired(ATTACK, INCOMING)
            .addOptional(END, Param.TARGET, Range.PARAM)
            .addResults(Quantity.DAMAGE)
            .addRulings(HyperliteRulings.OPPOSED_TIE, HyperliteRulings.OVERSPEND, GuardianRulings.DEFENSE_COST)
            .addReadings(
                    NO_DICE,
                    TOO_FAR,
                    CITED.reading(
                            "guardian.reading.defense",
                            "The Guardian is the defender in a tie, and adds Fencing once. A success lessens the damage without cancelling the hit, and works against a Laserblade too.",
                            "The two mentions of Fencing describe one bonus, and a parry is not armour."))
            .timing(Timing.REACTION)
            .usage(Range.NEAR.asReachOf(Usage.BOOST).on(Usage.Recipient.ALLY).reportedOnly())
            .addGuards(Laserblade.IN_HAND)
            .refusing(NO_DICE, (guardian, action) -> action.get(END) == 0)
            .refusing(TOO_FAR, (guardian, action) -> action.get(Range.PARAM) != Range.NEAR)
            .addGuards(Guards.costing(action -> action.get(END)))
            .build();

    public static final Power.Reaction<HyperliteSheet, Blow> POWER = Power.reaction(
                    ACTION.id(), CITED, ACTION.summary(), Blow.LANDS)
            .addRequirements(Membership.GUARDIAN)
            .when((guardian, blow) -> !guardian.sheet().traits().disarmed() && Wounds.affords(guardian, 1))
            .question(OFFER)
            .about((guardian, blow) -> List.of(blow.target()))
            .response(Defense::parry)
            .cost(ACTION.cost())
            .rulings(ACTION.rulings())
            .addUses(ACTION)
            .build();

    private static final int MOST_DICE_OFFERED = 20;
    private static final Choice HOW_MANY = POWER.offer()
            .followUp(
                    "defense-dice", CITED.text("guardian.defense.how-many", "How many dice of Defense does {0} buy?"));

    private Defense() {}

    /** Returns a Guardian's buying of {@code end} dice against an attack; add {@link Action#at} to shield another. */
    public static Action<HyperliteSheet> by(String guardian, int end, int attack, int incoming) {
        return ACTION.by(guardian).with(END, end).with(ATTACK, attack).with(INCOMING, incoming);
    }

    private static Verdict defend(Attempt attempt) {
        Creature<HyperliteSheet> shielded = attempt.opponent() == null ? attempt.actor() : attempt.opponent();
        Blow blow = Blow.of(shielded.name(), attempt.get(ATTACK), attempt.get(INCOMING), attempt.get(END));
        Blow left = inUse(attempt.table()).response().apply(attempt.actor(), blow);
        attempt.table().report(Quantity.DAMAGE, left.damage());
        return Outcome.of(left.parried() || left.damage() < blow.damage());
    }

    /** The action takes the reaction of the rules in use, so that a house variant's change reaches both. */
    @SuppressWarnings("unchecked") // A reaction to a blow has a blow as its event.
    private static Power.Reaction<HyperliteSheet, Blow> inUse(Table<HyperliteSheet> table) {
        for (Power.Reaction<HyperliteSheet, ?> reaction : table.rulebook().reactions()) {
            if (reaction.id().equals(POWER.id()) && reaction.trigger().equals(Blow.LANDS)) {
                return (Power.Reaction<HyperliteSheet, Blow>) reaction;
            }
        }
        return POWER;
    }

    private static int askForDice(Creature<HyperliteSheet> guardian) {
        int most = Math.max(1, Math.min(MOST_DICE_OFFERED, guardian.sheet().end()));
        return guardian.choose(HOW_MANY, IntStream.rangeClosed(1, most).boxed().toList());
    }

    private static Blow parry(Creature<HyperliteSheet> guardian, Blow blow) {
        Table<HyperliteSheet> table = guardian.table();
        Dice dice = Dice.of(blow.diceDeclared() > 0 ? blow.diceDeclared() : askForDice(guardian), 6);
        Traits traits = guardian.sheet().traits();
        // Read before paying, since the use that empties END is not itself weakened.
        Formula parry = guardian.sheet().competing("INT", traits.intelligence()).plus("Fencing", traits.fencing());
        boolean paysFirst = table.ruling(GuardianRulings.DEFENSE_COST) == GuardianRulings.DefenseCost.BEFORE;
        if (paysFirst) {
            Wounds.ELSEWHERE.pay(guardian, dice.count(), COST);
        }
        // The Guardian makes this check but is the one who resists, so the sides of the ruling are swapped.
        Tie tie = table.ruling(HyperliteRulings.OPPOSED_TIE) == Tie.DEFENDER ? Tie.ACTOR : Tie.DEFENDER;
        Check contest = Check.opposed(parry, "the attacker", Formula.fixed("attack", blow.attack()), tie);
        Blow left = blow;
        if (guardian.check(contest, PARRY).passes()) {
            Wounds.ELSEWHERE.pay(guardian, paysFirst ? 0 : dice.count(), COST);
            left = blow.withParried(true).withDamage(Math.max(0, blow.damage() - guardian.roll(dice, DICE)));
        }
        table.creature(blow.target()).note(THROUGH, left.damage(), blow.damage());
        guardian.note(FREE);
        return left;
    }
}
