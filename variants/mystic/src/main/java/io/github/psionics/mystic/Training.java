package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SAVES;
import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** Spends skill points on psionics or on Mystical Resistance. */
public final class Training {
    public static final Param<String> ABILITY =
            Param.of("ability", "The ability chosen with a rank after the first; none if omitted.", Kind.power());
    public static final Param<Integer> COST =
            Param.count("cost", "The host's price in skill points. The first rank of psionics is always 10.");
    /** The offer to an innate telepath, on the first rank, to roll for something else. */
    public static final Choice ROLL_INSTEAD = Choice.of(
            "roll-instead", SKILL.text("rank.roll-instead", "Does {0}, a born telepath, roll for another ability?"));

    private static final int FIRST_RANK_COST = 10;

    private static final Clause FIRST_PRICE = SKILL.text("rank.first-price", "the first rank of psionics");
    private static final Clause LATER_PRICE = SKILL.host("rank.later-price", "a further rank of psionics");
    private static final Clause RESISTANCE_PRICE = SAVES.host("resistance.price", "a rank of Mystical Resistance");
    private static final Clause TOO_DEAR =
            SKILL.host("training.too-dear", "{0} has too few skill points: {1}, where the price is {2}.");
    private static final Clause RANKED = SKILL.text("rank.bought", "{0} now has rank {1} in psionics.");
    private static final Clause HARDENED =
            SAVES.text("resistance.bought", "{0} now has rank {1} in Mystical Resistance, and adds as much to saves.");
    private static final Pool<MysticSheet> SKILL_POINTS = Pool.of(MysticFields.SKILL_POINTS, "skill points", TOO_DEAR);
    private static final Clause HELD = SKILL.text("rank.held", "{0} already has {1}, and must choose something new.");
    private static final Clause FIXED = SKILL.text(
            "rank.fixed",
            "The first rank has a set price and no choice of ability, so what was named for {0} is not used.");

    static final ActionType<MysticSheet> RANK = ActionType.<MysticSheet>builder(
                    "buy-rank",
                    SKILL,
                    "Buys a rank of psionics. The first gives Telepathy, or a roll on the table to a born telepath who wants one. Each later rank brings an ability of the player's choice, and allows one more failure a day.")
            .cost("10 skill points for the first rank, then the host's price")
            .addOptional(ABILITY, COST)
            .addRulings(MysticRulings.RANKS_GRANT_ABILITIES)
            .addReadings(
                    SKILL.reading(
                            "reading.first-rank",
                            "The 10 points buy the skill and its first rank together.",
                            "The text gives Telepathy for the first purchase in one place, and for the first rank in another."),
                    SKILL.reading(
                            "reading.born-telepath",
                            "A born telepath rolls for the other ability and does not pick it. One who declines, as is the default, takes Telepathy.",
                            "The text offers a roll, and does not impose it."))
            .downtime(Timing.NONE)
            .rule(Training::buyRank)
            .build();

    static final ActionType<MysticSheet> RESISTANCE = ActionType.<MysticSheet>builder(
                    "buy-resistance",
                    SAVES,
                    "Buys a rank of Mystical Resistance, which adds 1 to saves against psionics, spells and the like. Anyone may.")
            .cost("the host's price in skill points")
            .addRequired(COST)
            .addReadings(SAVES.reading(
                    "reading.resistance-cost",
                    "Mystical Resistance has no entry fee, but each rank has its price.",
                    "The text waives only the opening cost, and still speaks of buying it."))
            .downtime(Timing.NONE)
            .rule(Training::buyResistance)
            .build();

    private Training() {}

    /** Returns the purchase of the skill and its first rank. */
    public static Action<MysticSheet> firstRank(String pupil) {
        return RANK.by(pupil);
    }

    /** Returns the purchase of a later rank, with no ability chosen. */
    public static Action<MysticSheet> rank(String psion, int cost) {
        return RANK.by(psion).with(COST, cost);
    }

    /** Returns the purchase of a later rank, with the ability chosen for it. */
    public static Action<MysticSheet> rank(String psion, int cost, Ability chosen) {
        return rank(psion, cost).with(ABILITY, chosen.id());
    }

    /** Returns the purchase of a rank of Mystical Resistance. */
    public static Action<MysticSheet> resistance(String pupil, int cost) {
        return RESISTANCE.by(pupil).with(COST, cost);
    }

    private static Verdict buyRank(Table<MysticSheet> table, Action<MysticSheet> action) {
        Creature<MysticSheet> pupil = table.actor();
        boolean first = pupil.sheet().traits().ranks() == 0;
        int cost = first ? FIRST_RANK_COST : action.get(COST);
        Option<Refusal> tooDear = SKILL_POINTS.spend(pupil, cost, first ? FIRST_PRICE : LATER_PRICE);
        if (tooDear.isDefined()) {
            return tooDear.get();
        }
        AbilityTable abilities = AbilityTable.of(table.rulebook());
        Option<Ability> chosen = !first
                        && action.has(ABILITY)
                        && table.ruling(MysticRulings.RANKS_GRANT_ABILITIES) == MysticRulings.RankAbility.YES
                ? Option.some(abilities.get(action.get(ABILITY)))
                : Option.none();
        if (chosen.exists(pupil.sheet()::has)) {
            return pupil.refuse(HELD, chosen.get().id());
        }
        raise(pupil, MysticFields.RANKS, RANKED);
        if (first) {
            if (action.has(ABILITY) || action.has(COST)) {
                pupil.note(FIXED);
            }
            AbilityTable.grant(pupil, firstAbility(pupil, abilities));
        } else if (chosen.isDefined()) {
            AbilityTable.grant(pupil, chosen.get());
        }
        return Outcome.SUCCESS;
    }

    private static Ability firstAbility(Creature<MysticSheet> pupil, AbilityTable abilities) {
        boolean rolls = pupil.sheet().isInnate(Abilities.TELEPATHY)
                && abilities.hasNewFor(pupil.sheet())
                && pupil.accepts(ROLL_INSTEAD);
        return rolls ? abilities.rollNewFor(pupil) : Abilities.TELEPATHY;
    }

    private static Verdict buyResistance(Table<MysticSheet> table, Action<MysticSheet> action) {
        Creature<MysticSheet> pupil = table.actor();
        Option<Refusal> tooDear = SKILL_POINTS.spend(pupil, action.get(COST), RESISTANCE_PRICE);
        if (tooDear.isDefined()) {
            return tooDear.get();
        }
        raise(pupil, MysticFields.RESISTANCE, HARDENED);
        return Outcome.SUCCESS;
    }

    private static void raise(Creature<MysticSheet> pupil, NumberField<MysticSheet> skill, Clause bought) {
        int rank = Limits.saturate(skill.get(pupil.sheet()) + 1L);
        pupil.set(skill.set(pupil.sheet(), rank));
        pupil.note(bought, rank);
    }
}
