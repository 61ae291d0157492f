package io.github.psionics.hyperlite.guardian;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.Range;
import io.github.psionics.hyperlite.Traits;
import io.github.psionics.hyperlite.Use;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** Turns an attack aside with the Laserblade. The host offers it once it has the attack's total and damage. */
public final class Defense {
    /** How many dice of defence are bought. */
    public static final Param<Integer> END = Param.number(
                    "end", "How many dice of defence are bought, at 1 END each.", 0, Limits.NUMBER)
            .orElse(1);
    /** The attacker's total. */
    public static final Param<Integer> ATTACK =
            Param.number("attack", "The attacker's total.", -Limits.NUMBER, Limits.NUMBER);
    /** The attack's damage. */
    public static final Param<Integer> INCOMING = Param.number("incoming", "The attack's damage.", 0, Limits.NUMBER);

    private static final Citation CITED = Membership.POWERS;
    private static final Clause COST = CITED.text("guardian.defense.cost", "the dice of Defense");
    private static final Clause PARRY =
            Hyperlite.twoDiceTest(CITED, "guardian.defense.parry", "Defense against the attack");
    private static final Clause DICE = CITED.text("guardian.defense.dice", "the damage that Defense stops");
    private static final Clause THROUGH =
            CITED.text("guardian.defense.through", "{0} is left with {1} of the {2} damage.");
    private static final Clause FREE = CITED.text(
            "guardian.defense.free",
            "{0} and whoever was shielded may still strike back, and the attacker gains no new attack.");
    private static final Clause NO_DICE = CITED.reading(
            "guardian.defense.no-dice",
            "Defense must buy at least one die.",
            "With no dice a success would stop nothing.");
    private static final Clause TOO_FAR = CITED.reading(
            "guardian.defense.range",
            "Defense shields only someone at Near range.",
            "The text says nearby, and Near is the closest band.");

    private static final ActionType<HyperliteSheet> ACTION = ActionType.<HyperliteSheet>builder(
                    "defense",
                    CITED,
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
            .rule(Membership.GUARDIAN.then(Defense::defend))
            .build();

    /** The power. */
    public static final Power<HyperliteSheet> POWER = Power.activated(ACTION);

    private Defense() {}

    /** Returns a Guardian's buying of {@code end} dice against an attack; add {@link Action#at} to shield another. */
    public static Action<HyperliteSheet> by(String guardian, int end, int attack, int incoming) {
        return ACTION.by(guardian).with(END, end).with(ATTACK, attack).with(INCOMING, incoming);
    }

    private static Verdict defend(Use use) {
        Creature<HyperliteSheet> guardian = use.actor();
        if (use.traits().disarmed()) {
            return guardian.refuse(Laserblade.MISSING);
        }
        int cost = use.get(END);
        if (cost == 0 || use.get(Range.PARAM) != Range.NEAR) {
            return guardian.refuse(cost == 0 ? NO_DICE : TOO_FAR);
        }
        if (!use.affords(cost)) {
            return use.cannotAfford(cost);
        }
        Dice dice = Dice.of(cost, 6);
        int incoming = use.get(INCOMING);
        boolean paysFirst = use.table().ruling(GuardianRulings.DEFENSE_COST) == GuardianRulings.DefenseCost.BEFORE;
        use.pay(paysFirst ? cost : 0, COST);
        boolean parried = parries(use);
        Creature<HyperliteSheet> shielded =
                use.action().has(Param.TARGET) ? use.table().target() : guardian;
        int damage = incoming;
        if (parried) {
            use.pay(paysFirst ? 0 : cost, COST);
            damage = Math.max(0, incoming - guardian.roll(dice, DICE));
        }
        shielded.note(THROUGH, damage, incoming);
        guardian.note(FREE);
        use.table().report(Quantity.DAMAGE, damage);
        return Outcome.of(parried);
    }

    private static boolean parries(Use use) {
        Traits traits = use.traits();
        Formula parry = use.sheet().competing("INT", traits.intelligence()).plus("Fencing", traits.fencing());
        // The Guardian makes this check but is the one who resists, so the sides of the ruling are swapped.
        Tie tie = use.table().ruling(HyperliteRulings.OPPOSED_TIE) == Tie.DEFENDER ? Tie.ACTOR : Tie.DEFENDER;
        Check check = Check.opposed(parry, "the attacker", Formula.fixed("attack", use.get(ATTACK)), tie);
        return use.actor().check(check, PARRY).passes();
    }
}
