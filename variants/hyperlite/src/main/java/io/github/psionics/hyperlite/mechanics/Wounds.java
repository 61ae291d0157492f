package io.github.psionics.hyperlite.mechanics;

import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.Ability;
import io.github.psionics.hyperlite.HyperliteFields;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Losing and regaining STR, AGI and END, and what follows when one runs out. */
public final class Wounds {
    private static final Citation CITED = Headings.USING;
    /** Marks a system that has no rule of its own for running out of END. */
    public static final Clause BORROWED = CITED.reading(
            "reading.end",
            "END is paid whether the roll passes or not, and a creature at END 0 is exhausted, as at the Institute.",
            "Only the Institute says so, but the other two options burn the same END and offer no other rule.");

    private static final Clause SHARING = Headings.HEAL.reading(
            "reading.sharing",
            "Damage that names no ability as its kind takes END, then STR, then AGI. Health is the sum of the three.",
            "The text says that damage reduces all three, and leaves the order to the core rules.");
    public static final List<Clause> READINGS = List.of(
            SHARING,
            CITED.reading(
                    "reading.exhaustion",
                    "Exhaustion takes 2 from any ability that a power tests, PSI included. It begins after the use that empties END.",
                    "The text calls PSI an ability, and the use was begun with END in hand."),
            CITED.reading(
                    "reading.wounded",
                    "A creature with STR or AGI at 0 is at least wounded, which takes the same 2 as exhaustion and does not add to it. With STR, AGI and END all at 0 it is at least unconscious.",
                    "The text equates exhaustion with being wounded, and lists wounded, unconscious and dying for abilities at 0 without saying which is when."));

    private static final Clause EXHAUSTED =
            CITED.text("exhausted", "{0} is exhausted: abilities count 2 lower, and each round allows a single move.");

    /** The rules where the text states them. */
    public static final Wounds AT_THE_INSTITUTE = new Wounds(EXHAUSTED);

    /** The same rules where they are {@link #BORROWED}, which an explanation marks as a reading. */
    public static final Wounds ELSEWHERE =
            new Wounds(CITED.reading("exhausted", EXHAUSTED.english(), BORROWED.reason()));

    private static final Clause EMPTIED = CITED.reading(
            "ability.emptied",
            "{0} has no {1} left, and is at least wounded: abilities count 2 lower. The host says whether it is worse.",
            "Wounded is the mildest state that the text gives for an ability at 0.");
    private static final Clause COLLAPSES = CITED.reading(
                    "ability.all-emptied",
                    "{0} has no STR, AGI or END left, and is at least unconscious.",
                    "The text lists three states for abilities at 0, and wounded is only the first.")
            .seenAs("{0} collapses.");
    private static final Clause FULL =
            CITED.host("end.full", "{0} regains {1} END, since recovery stops at the score of {2}.");
    private static final Clause FALLS_BACK = Headings.ASTRAL.reading(
            "astral.down",
            "{0} is down, which ends the astral journey.",
            "Staying out takes a test every 15 minutes, which someone who is down cannot make.");
    private static final Clause RETURNS =
            Headings.ASTRAL.text("astral.forced-back", "{0} has no END left, and is pulled back into the body.");

    private static final Clause OVERDRAWN =
            CITED.ruled("end.overdrawn", "{0} is {1} END short, and risks an injury of the host's choosing.");
    private static final Clause SHARED_OUT =
            Headings.HEAL.reading("damage.shared", "{0} takes {1} of the damage on {2}.", SHARING.reason());

    /** Points that Heal has lent: its subject is the ability. */
    public static final EffectKind LENT = new EffectKind(
            "heal-boost", Headings.HEAL.text("institute.heal.boost", "that ability holds borrowed points"));

    private static final List<Ability> ORDER_OF_WOUNDS = List.of(Ability.END, Ability.STR, Ability.AGI);
    private static final Map<Ability, Message> WORDS = Map.of(
            Ability.STR, Message.word("STR"), Ability.AGI, Message.word("AGI"), Ability.END, Message.word("END"));
    private static final Pool<HyperliteSheet> END = Pool.of(HyperliteFields.END, "END")
            // Borrowed points will be taken back, so they must not use up the room for recovery.
            .upTo(sheet ->
                    Limits.saturate(sheet.traits().maxEnd().getOrElse(Limits.NUMBER) + lent(sheet, Ability.END)));

    private final Clause exhausted;

    private Wounds(Clause exhausted) {
        this.exhausted = exhausted;
    }

    /** Returns an ability's name for an explanation, in capitals as the text has it. */
    public static Message word(Ability ability) {
        return Objects.requireNonNull(WORDS.get(ability));
    }

    /** Tells whether a creature may declare this whole cost in END. */
    public static boolean affords(Creature<HyperliteSheet> creature, long cost) {
        return cost <= creature.sheet().end()
                || creature.table().ruling(HyperliteRulings.OVERSPEND) == HyperliteRulings.Overspend.ALLOW;
    }

    /** Spends END, down to 0. */
    public void pay(Creature<HyperliteSheet> creature, long cost, Clause reason) {
        HyperliteSheet before = creature.sheet();
        long shortfall = END.take(creature, cost, reason);
        afterLoss(creature, Ability.END, before);
        if (shortfall > 0) {
            creature.note(OVERDRAWN, shortfall);
        }
    }

    /** Gives back points of an ability, no further than the END score, and reports how many came back. */
    public static Outcome restore(Creature<HyperliteSheet> creature, Ability ability, int amount) {
        int regained = ability == Ability.END ? END.restore(creature, amount) : raise(creature, ability, amount);
        Option<Integer> score = creature.sheet().traits().maxEnd();
        if (regained < amount && ability == Ability.END && score.isDefined()) {
            creature.note(FULL, regained, score.get().intValue());
        }
        creature.table().report(Quantity.HEALED, regained);
        return Outcome.SUCCESS;
    }

    /** Returns how many points of an ability Heal has lent. */
    public static long lent(HyperliteSheet sheet, Ability ability) {
        long points = 0;
        for (int index = 0; index < sheet.effects().size(); index++) {
            Effect effect = sheet.effects().get(index);
            points += effect.is(LENT, Named.idOf(ability)) ? Math.max(0, effect.amount()) : 0;
        }
        return points;
    }

    /** Adds to an ability with no cap, and returns how much it rose. */
    public static int raise(Creature<HyperliteSheet> creature, Ability ability, int amount) {
        HyperliteSheet sheet = creature.sheet();
        int score = Limits.saturate((long) sheet.score(ability) + amount);
        creature.set(sheet.with(ability, score));
        return score - sheet.score(ability);
    }

    /** Takes from an ability, down to 0. */
    public void lower(Creature<HyperliteSheet> creature, Ability ability, long amount) {
        HyperliteSheet before = creature.sheet();
        creature.set(before.with(ability, (int) Math.max(0, before.score(ability) - amount)));
        afterLoss(creature, ability, before);
    }

    void shareOut(Creature<HyperliteSheet> target, int damage) {
        int left = damage;
        for (Ability ability : ORDER_OF_WOUNDS) {
            int taken = Math.min(left, target.sheet().score(ability));
            if (taken > 0) {
                target.note(SHARED_OUT, taken, word(ability));
                lower(target, ability, taken);
                left -= taken;
            }
        }
    }

    private void afterLoss(Creature<HyperliteSheet> creature, Ability ability, HyperliteSheet before) {
        if (before.score(ability) == 0 || creature.sheet().score(ability) > 0 || before.isDown()) {
            return;
        }
        if (creature.sheet().isDown()) {
            creature.note(COLLAPSES);
        } else if (ability == Ability.END) {
            creature.note(exhausted);
        } else {
            creature.note(EMPTIED, word(ability));
        }
        recallIfSpent(creature);
    }

    /** Ends the astral state of a creature that is down or out of END. */
    public static void recallIfSpent(Creature<HyperliteSheet> creature) {
        HyperliteSheet sheet = creature.sheet();
        if (sheet.astral() && (sheet.isExhausted() || sheet.isDown())) {
            creature.set(sheet.withAstral(false));
            creature.note(sheet.isExhausted() ? RETURNS : FALLS_BACK);
        }
    }
}
