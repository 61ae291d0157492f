package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import java.util.List;

/** The check for psionic potential, and the PSI and talents that follow from it. */
public final class Awakening {
    public static final Param<Boolean> GRANTED =
            Param.flag("granted", "Whether the GM awards psionics in play, so that no check is needed.");

    public static final Param<List<Talent>> TALENTS = Param.of(
            "talents",
            "The two first talents, if the GM lets the player choose them.",
            Kind.oneOf(Talent.class).list());

    private static final Citation CITED = Headings.CREATION;
    private static final int LEAST_INTELLIGENCE = 16;
    private static final Check POTENTIAL = Check.meet(Formula.of(Dice.die(20)), 19);
    private static final List<Talent> BY_FACE = List.of(Talent.values());
    private static final Clause AWAKE =
            CITED.reading("awaken.twice", "{0} has already awakened.", "Awakening is a step of creation.");
    private static final Clause CHECKED = CITED.reading(
            "awaken.checked",
            "{0} has had the one check for potential; only the GM can still award psionics.",
            "The check is a step of creation.");
    private static final Clause AWARDED = CITED.text("awaken.awarded", "The GM awards psionics to {0}, with no check.");
    private static final Clause NOT_TWO =
            CITED.text("awaken.not-two", "{0} starts with exactly two different talents.");
    private static final Clause TOO_DULL =
            CITED.text("awaken.intelligence", "{0} has an INT of {1}, and potential needs {2}.");
    private static final Clause CHECK = CITED.text("awaken.check", "the check for potential");
    private static final Clause PSI = CITED.text("awaken.psi", "Psionic Strength");
    private static final Clause TALENT = Headings.TABLE.text("awaken.talent", "a first talent");
    private static final Clause AWAKENS =
            CITED.text("awaken.awakens", "{0} awakens with a PSI of {1}, and the talents {2} and {3}.");

    static final ActionType<PirateSheet> ACTION = ActionType.<PirateSheet>builder(
                    "awaken",
                    CITED,
                    "With an INT of 16 or more, 19 or 20 on a d20 shows potential. PSI is then 3d6, and two different talents are rolled at rank 1.")
            .downtime(Timing.NONE)
            .addOptional(GRANTED, TALENTS)
            .addReadings(
                    CITED.reading(
                            "reading.two-dice",
                            "Each talent has its own d10, and the second is rolled again until it differs.",
                            "A sum of two dice could never give the first talent, and would run off the table."),
                    CITED.reading(
                            "reading.one-check",
                            "The check is made once, on the finished sheet, and a later rise in INT gives no other. Having potential is being awakened.",
                            "It is a step of creation. The share of latent humans that the text quotes is background, and fits no procedure."))
            .rule(Awakening::resolve)
            .build();

    private Awakening() {}

    public static Action<PirateSheet> by(String actor) {
        return ACTION.by(actor);
    }

    private static Verdict resolve(Table<PirateSheet> table, Action<PirateSheet> action) {
        Creature<PirateSheet> actor = table.actor();
        Traits traits = actor.sheet().traits();
        if (traits.psi() > 0 || (traits.lacksPotential() && !action.get(GRANTED))) {
            return actor.refuse(traits.psi() > 0 ? AWAKE : CHECKED);
        }
        if (action.find(TALENTS).exists(chosen -> chosen.size() != 2 || chosen.get(0) == chosen.get(1))) {
            return actor.refuse(NOT_TWO);
        }
        if (action.get(GRANTED)) {
            actor.note(AWARDED);
        } else if (!showsPotential(actor)) {
            actor.set(actor.sheet().withTraits(traits.withLacksPotential(true)));
            return Outcome.FAILURE;
        }
        int psi = actor.roll(Dice.of(3, 6), PSI);
        List<Talent> first = action.has(TALENTS) ? action.get(TALENTS) : rollTalents(actor);
        KnownPowers talents =
                traits.talents().plus(first.get(0).id()).plus(first.get(1).id());
        Traits awakened = traits.withPsi(psi).withLacksPotential(false).withTalents(talents);
        actor.set(actor.sheet().withTraits(awakened));
        actor.note(AWAKENS, psi, first.get(0), first.get(1));
        return Outcome.SUCCESS;
    }

    private static boolean showsPotential(Creature<PirateSheet> actor) {
        int intelligence = actor.sheet().traits().intelligence();
        if (intelligence < LEAST_INTELLIGENCE) {
            actor.note(TOO_DULL, intelligence, LEAST_INTELLIGENCE);
            return false;
        }
        return actor.check(POTENTIAL, CHECK).passes();
    }

    private static List<Talent> rollTalents(Creature<PirateSheet> actor) {
        int first = actor.roll(Dice.die(BY_FACE.size()), TALENT);
        int second = actor.rollUntil(BY_FACE.size(), face -> face != first, TALENT);
        return List.of(BY_FACE.get(first - 1), BY_FACE.get(second - 1));
    }
}
