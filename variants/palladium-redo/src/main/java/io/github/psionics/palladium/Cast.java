package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.palladium.mechanics.Casting;
import io.github.psionics.palladium.mechanics.Guidelines;
import io.github.psionics.palladium.mechanics.Headings;
import io.github.psionics.palladium.mechanics.KiCheck;
import io.github.psionics.palladium.mechanics.Price;
import io.github.psionics.palladium.mechanics.Targets;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;
import java.util.TreeMap;

/** Casts one of the host's spells. */
public final class Cast {
    public static final Param<String> SPELL = Param.of("spell", "The spell's name on the caster's sheet.", Kind.text());
    public static final Param<Integer> BOOST = Param.count(
                    "boost", "The levels spent on making it bigger, by half for each.")
            .orElse(0);
    public static final Param<Boolean> TWIN = Param.flag(
            "twin",
            "Two more levels make two copies. Each target takes one; a lone target, or one named twice, takes both.");
    public static final Param<Integer> MODIFIER = Param.signed(
                    "modifier", "What the situation adds to the number to roll under.")
            .orElse(0);
    public static final Param<Long> DISTANCE_METERS = Param.of(
            "distanceMeters",
            "How far away the farthest target is; unchecked if omitted.",
            Kind.large(0, Long.MAX_VALUE));

    public static final Quantity ACTIONS =
            new Quantity("actions", "The combat actions that the cast takes, pass or fail.");
    public static final Quantity ROUNDS = new Quantity(
            "rounds", "The rounds of 10 seconds that those actions take up, counting from the start of one.");
    public static final Quantity RANGE_METERS = new Quantity("rangeMeters", "The range after any boost, pass or fail.");
    public static final Quantity DURATION_SECONDS =
            new Quantity("durationSeconds", "The duration after any boost, pass or fail.");
    public static final Quantity POUNDS = new Quantity("pounds", "The weight moved after any boost, pass or fail.");
    public static final Quantity EFFECT =
            new Quantity("effect", "The size of the spell's own effect after any boost, pass or fail.");
    public static final Quantity LANDED =
            new Quantity("landed", "The targets that it reached, or the copies of a twin that reached theirs.");

    private static final Clause UNKNOWN = Headings.LEVELS.host("cast.unknown", "{0} knows no spell called {1}.");
    private static final Clause TOO_HIGH = Headings.LEVELS.reading(
            "cast.too-high",
            "{0} can raise this spell by {1} at most, not by {2}: there is no level above d20+.",
            "The text does not say how far a spell can be raised.");
    private static final Clause TOO_FAR = Headings.LEVELS.reading(
            "cast.too-far",
            "The spell of {0} reaches {1} metres, not {2}.",
            "A spell with no range of its own takes the guideline of its level.");

    private static final ActionType<PalladiumSheet> ACTION = ActionType.<PalladiumSheet>builder(
                    "cast",
                    Headings.CASTING,
                    "The caster makes a check on Ki + skill and then, pass or fail, pays a roll of the level's die in Psionic Points, with any shortfall in Damage. At d20+ a second d20 is paid in Damage, and a failed check makes both 20 and lowers the maxima by a d4. Each target with Ki may then negate it.")
            .cost("2 combat actions or more, and a roll of the level's die")
            .timing(Timing.FULL_ROUND)
            .usage(Usage.OTHER.reportedOnly())
            .rows(Cast::rowsOfSpells)
            .addRequirements(KiCheck.HAS_KI)
            .addRequired(SPELL)
            .addOptional(BOOST, TWIN, Param.TARGETS, MODIFIER, DISTANCE_METERS)
            .addResults(
                    ACTIONS,
                    ROUNDS,
                    RANGE_METERS,
                    DURATION_SECONDS,
                    POUNDS,
                    EFFECT,
                    LANDED,
                    Quantity.DAMAGE,
                    Quantity.HEALED)
            .rulings(PalladiumRulings.ALL)
            .addReadings(KiCheck.READING)
            .addAllReadings(Casting.READINGS)
            .addAllReadings(Price.READINGS)
            .rule(Cast::resolve)
            .build();

    /** The one power that all the host's spells are cases of. */
    public static final Power<PalladiumSheet> POWER = new Power.Activated<>(
            "spell",
            Headings.LEVELS,
            "Any supernatural feat. The host gives it a name, a level and a skill on the sheet of whoever knows it.",
            List.of(ACTION));

    private Cast() {}

    /** Returns the casting of the spell that has this name on the caster's sheet. */
    public static Action<PalladiumSheet> by(String caster, String spell) {
        return ACTION.by(caster).with(SPELL, spell);
    }

    private static List<Candidate<PalladiumSheet>> rowsOfSpells(
            Candidate<PalladiumSheet> row, PalladiumSheet sheet, Rulebook<PalladiumSheet> rules) {
        return new TreeMap<>(sheet.traits().spells())
                .entrySet().stream()
                        .map(spell -> row.with(SPELL, spell.getKey()).withUsage(usageOf(spell.getValue())))
                        .toList();
    }

    private static Usage usageOf(Spell spell) {
        return Usage.of(spell.purpose().orElse(Usage.Purpose.OTHER))
                .reportedOnly()
                .within(spell.rangeMeters().orElse(spell.level().rangeMeters()), Usage.Unit.METRES);
    }

    private static Verdict resolve(Table<PalladiumSheet> table, Action<PalladiumSheet> action) {
        Creature<PalladiumSheet> caster = table.actor();
        PalladiumSheet sheet = caster.sheet();

        Option<Spell> spell = sheet.spell(action.get(SPELL));
        if (spell.isEmpty()) {
            return caster.refuse(UNKNOWN, action.get(SPELL));
        }
        int boost = action.get(BOOST);
        boolean compound = boost > 1 && table.ruling(PalladiumRulings.BOOST) == PalladiumRulings.Boost.COMPOUND;
        Casting casting = new Casting(spell.get(), boost, action.get(TWIN), compound);
        Targets targets =
                Targets.of(table, action.has(Param.TARGETS) ? action.get(Param.TARGETS) : List.of(), casting.twin());
        int headroom = casting.spell().level().headroom();
        if (casting.levelsAdded() > headroom) {
            return caster.refuse(TOO_HIGH, headroom, casting.levelsAdded());

        } else if (action.has(DISTANCE_METERS) && action.get(DISTANCE_METERS) > casting.rangeMeters()) {
            return caster.refuse(TOO_FAR, casting.rangeMeters(), action.get(DISTANCE_METERS));
        }
        return cast(caster, casting, targets, action.get(MODIFIER));
    }

    private static Verdict cast(Creature<PalladiumSheet> caster, Casting casting, Targets targets, int modifier) {
        Table<PalladiumSheet> table = caster.table();
        Spell spell = casting.spell();
        casting.report(caster);
        if (!Price.pay(caster, casting.level(), KiCheck.passes(caster, spell.skill(), modifier))) {
            return Outcome.FAILURE;
        }
        if (spell.effect().isEmpty() && spell.pounds().isEmpty()) {
            caster.note(Guidelines.of(spell.level()));
        }
        if (targets.isEmpty()) {
            return Outcome.SUCCESS;
        }
        Tally landed = targets.reached(caster, casting);
        table.report(LANDED, landed);
        casting.reportLanded(table, landed);
        return landed.ifPositive(Outcome.SUCCESS, Outcome.FAILURE);
    }
}
