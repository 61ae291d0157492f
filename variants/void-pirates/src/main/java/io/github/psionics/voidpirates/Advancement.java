package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.vavr.control.Option;

/** What a psion buys with experience: talents, ranks and PSI. */
public final class Advancement {
    public static final Param<Talent> TALENT =
            Param.of("talent", "The talent to buy or raise.", Kind.oneOf(Talent.class));

    public static final Param<Integer> COST =
            Param.count("cost", "The host game's price in XP, which a rank above the second needs.");

    static final int HIGHEST_PSI = 18;

    private static final Citation CITED = Headings.CREATION;
    private static final int LEAST_PSI = 3;
    private static final int TALENT_XP = 12;
    private static final int SECOND_RANK_XP = 18;
    private static final int PSI_XP = 30;
    private static final Clause ASLEEP = CITED.text("advance.asleep", "{0} has not awakened.");
    private static final Clause KNOWN = CITED.text("advance.known", "{0} already has {1}.");
    private static final Clause FULL = CITED.text("advance.full", "A PSI of {1} allows {0} no more than {2} talents.");
    private static final Clause TOP_RANK = CITED.host("advance.top-rank", "{0} already has the highest rank in {1}.");
    private static final Clause TOP_PSI = CITED.reading(
            "advance.top-psi",
            "{0} already has the highest PSI that a human can.",
            "The cap stands beside both a PSI of 18 and six talents.");
    private static final Clause TOO_DEAR = CITED.host("advance.too-dear", "{0} has {1} XP, and this costs {2}.");
    private static final Clause FIXED_PRICE = CITED.ruled(
            "advance.fixed-price",
            "The second rank has a price of its own, which {0} pays in place of the cost given.");
    private static final Clause BOUGHT = CITED.text("advance.bought", "A talent costs 12 XP, and a point of PSI 30.");
    private static final Clause SECOND_RANK =
            CITED.ruled("advance.second-rank", "The second rank has a price of its own.");
    private static final Clause HIGHER_RANK =
            CITED.host("advance.higher-rank", "The host game prices the ranks above the second.");
    private static final Clause RANKED = CITED.text("advance.ranked", "{0} has rank {1} in {2}.");
    private static final Clause PSI_RAISED =
            CITED.text("advance.psi", "{0} has a PSI of {1}, which allows {2} talents.");

    private static final Pool<PirateSheet> XP = Pool.of(PirateFields.XP, "XP", TOO_DEAR);
    private static final Requirement<PirateSheet> AWAKE =
            Requirement.of(sheet -> sheet.traits().psi() > 0, sheet -> PirateFields.PSI.set(sheet, LEAST_PSI), ASLEEP);
    // The price is paid last, so that a purchase that is impossible says so whatever the XP.
    private static final Requirement<PirateSheet> FUNDED =
            Requirement.assuming(sheet -> sheet.traits().xp() == 0 ? PirateFields.XP.set(sheet, PSI_XP) : sheet);

    static final ActionType<PirateSheet> LEARN = purchase(
                    "learn-talent",
                    "Buys a new talent at rank 1. PSI allows two talents up to 11, and one more at each of 12, 14, 16 and 18.")
            .cost(TALENT_XP + " XP")
            .addRequired(TALENT)
            .addReadings(CITED.reading(
                    "reading.bought",
                    "A bought talent is chosen, not rolled.",
                    "The table is rolled only for the first two."))
            .addRequirements(AWAKE, FUNDED)
            .rule(Advancement::learn)
            .build();

    static final ActionType<PirateSheet> RAISE_RANK = purchase(
                    "raise-rank", "Raises a talent by one rank, up to 5. The ranks add 1, 3, 5, 7 and 9 to its rolls.")
            .cost(SECOND_RANK_XP + " XP for the second rank, and the host game's price for the others")
            .addRequired(TALENT)
            .addOptional(COST)
            .addRulings(PirateRulings.RANK_2_COST)
            .addRequirements(Requirement.assuming(AWAKE::grantTo), FUNDED)
            .rule(Advancement::raiseRank)
            .build();

    static final ActionType<PirateSheet> RAISE_PSI = purchase("raise-psi", "Raises PSI by 1, up to 18.")
            .cost(PSI_XP + " XP")
            .addReadings(CITED.reading(
                    "reading.cap",
                    "The human cap holds both for a PSI of 18 and for six talents.",
                    "The text gives the two together."))
            .addRequirements(AWAKE, FUNDED)
            .refusing(TOP_PSI, (psion, action) -> psion.sheet().traits().psi() >= HIGHEST_PSI)
            .rule((table, action) -> buyPsi(table.actor()))
            .build();

    private Advancement() {}

    private static ActionType.Builder<PirateSheet> purchase(String id, String summary) {
        return ActionType.<PirateSheet>builder(id, CITED, summary).downtime(Timing.NONE);
    }

    public static Action<PirateSheet> learn(String psion, Talent talent) {
        return LEARN.by(psion).with(TALENT, talent);
    }

    private static Verdict learn(Table<PirateSheet> table, Action<PirateSheet> action) {
        Creature<PirateSheet> psion = table.actor();
        Traits traits = psion.sheet().traits();

        if (traits.talents().size() >= traits.talentLimit()) {
            return psion.refuse(FULL, traits.psi(), traits.talentLimit());
        }
        Talent talent = action.get(TALENT);
        return traits.rank(talent) > 0 ? psion.refuse(KNOWN, talent) : buyRank(psion, talent, TALENT_XP, BOUGHT);
    }

    /** Returns the purchase of a talent's next rank; above the second it needs a {@link #COST}. */
    public static Action<PirateSheet> raiseRank(String psion, Talent talent) {
        return RAISE_RANK.by(psion).with(TALENT, talent);
    }

    private static Verdict raiseRank(Table<PirateSheet> table, Action<PirateSheet> action) {
        Creature<PirateSheet> psion = table.actor();
        Traits traits = psion.sheet().traits();
        if (traits.psi() == 0 && traits.talents().isEmpty()) {
            return psion.refuse(ASLEEP);
        }
        Talent talent = action.get(TALENT);
        int rank = traits.rank(talent);
        if (rank == 0 || rank == Talent.HIGHEST_RANK) {
            return psion.refuse(rank == 0 ? TalentUse.UNKNOWN : TOP_RANK, talent);
        }
        return rank == 1
                ? buyRank(psion, talent, secondRankPrice(psion, action), SECOND_RANK)
                : buyRank(psion, talent, action.get(COST), HIGHER_RANK);
    }

    private static int secondRankPrice(Creature<PirateSheet> psion, Action<PirateSheet> action) {
        if (action.has(COST)) {
            psion.note(FIXED_PRICE);
        }
        boolean inAll = psion.table().ruling(PirateRulings.RANK_2_COST) == PirateRulings.RankTwoCost.IN_ALL;
        return inAll ? SECOND_RANK_XP - TALENT_XP : SECOND_RANK_XP;
    }

    public static Action<PirateSheet> raisePsi(String psion) {
        return RAISE_PSI.by(psion);
    }

    private static Verdict buyPsi(Creature<PirateSheet> psion) {
        Option<Refusal> tooDear = XP.spend(psion, PSI_XP, BOUGHT);
        if (tooDear.isDefined()) {
            return tooDear.get();
        }
        Traits raised = psion.sheet().traits().withPsi(psion.sheet().traits().psi() + 1);
        psion.set(psion.sheet().withTraits(raised));
        psion.note(PSI_RAISED, raised.psi(), raised.talentLimit());
        return Outcome.SUCCESS;
    }

    private static Verdict buyRank(Creature<PirateSheet> psion, Talent talent, int price, Clause priced) {
        Option<Refusal> tooDear = XP.spend(psion, price, priced);
        if (tooDear.isDefined()) {
            return tooDear.get();
        }
        int rank = psion.sheet().traits().rank(talent) + 1;
        psion.set(psion.sheet().knowing(talent, rank));
        psion.note(RANKED, rank, talent);
        return Outcome.SUCCESS;
    }
}
