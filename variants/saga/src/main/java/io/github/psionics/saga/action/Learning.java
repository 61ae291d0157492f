package io.github.psionics.saga.action;

import static io.github.psionics.saga.text.Headings.LEARNING;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Roll;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.mechanic.Psicraft;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How a psion comes by powers: at creation, at odd levels, and when Wisdom or Charisma rises for good. */
public final class Learning {
    public static final Param<String> POWER = Param.of("power", "The power to gain.", Kind.power());
    public static final Param<List<String>> POWERS = Param.of(
            "powers", "The starting powers; repeats are allowed.", Kind.power().list());
    public static final Quantity DC = new Quantity("dc", "The DC of the attempt to learn.");

    private static final int FIRST_LEARNING_LEVEL = 3;
    private static final Clause HAS_POWERS = LEARNING.reading(
            "create.twice", "{0} has already had its starting powers.", "They are given once, to a new psion.");
    private static final Clause WRONG_COUNT = LEARNING.text(
            "create.count",
            "{0} starts with one power more than the higher of its Wis and Cha modifiers, which makes {1} and not {2}.");
    private static final Clause WRONG_LEVEL =
            LEARNING.text("learn.level", "{0} has no attempt to learn a power at level {1}.");
    private static final Clause FIRST_LEVEL = LEARNING.reading(
            "learn.level",
            WRONG_LEVEL.english(),
            "Level 1 is not reached by advancing, and the example's third-level psion has only his starting powers.");
    private static final Clause DC_SUM = LEARNING.ruled(
            "learn.dc",
            "The DC is {1}: a base of {2}, plus {3} because the suite of {0} holds {4} and the higher of its Wis and Cha modifiers is {5}.");
    private static final Clause EARNED =
            LEARNING.text("learn.earned", "A lasting rise in Wisdom or Charisma earns a power.");
    private static final Clause TRIED = LEARNING.text("learn.tried", "{0} has already tried at level {1}.");
    private static final Clause NOT_OWED =
            LEARNING.text("learn.not-owed", "No rise in Wisdom or Charisma has earned {0} a power.");
    private static final Clause GAINS = LEARNING.text("learn.gains", "{0} adds {1} to the suite.");
    private static final Clause RISES = LEARNING.host("level.rises", "{0} reaches level {1}.");
    private static final Pool<SagaSheet> OWED = Pool.of(SagaFields.POWERS_OWED, "power owed", NOT_OWED);
    private static final Clause FLOOR = LEARNING.reading(
            "reading.floor",
            "The number of starting powers and the excess that raises the DC are never below 0, and a negative modifier counts as it stands.",
            "The formulas would otherwise give a negative number of powers.");
    private static final List<Clause> READINGS = List.of(
            FLOOR,
            LEARNING.reading("reading.level-1", "Level 1 gives no attempt.", FIRST_LEVEL.reason()),
            LEARNING.reading(
                    "reading.picks",
                    "Every pick raises the DC, repeated, spent or earned by a rise.",
                    "Each pick is a card in the suite. The example's figures fit no formula, so we take its 12 as a slip for an unchanged DC."));

    public static final ActionType<SagaSheet> CREATE = downtime(
                    "create",
                    "Makes a psion, with Psicraft 0 at least, and with one power more than the higher of the Wis and Cha modifiers.")
            .addOptional(POWERS, POWER)
            .addReadings(FLOOR)
            .addGuards(Readiness.ABLE)
            .rule(Learning::create)
            .build();
    public static final ActionType<SagaSheet> LEARN = downtime(
                    "learn",
                    "Once at each odd level from 3, a Psicraft check gains a power. The DC is 7, plus 1 for each pick beyond the higher of the Wis and Cha modifiers.")
            .cost("this level's attempt")
            .addRequired(POWER)
            .addResults(DC)
            .addRulings(SagaRulings.LEARN_DC, SagaRulings.PSICRAFT_ATTRIBUTE, SagaRulings.RAGE_BLOCKS_POWERS)
            .addAllReadings(READINGS)
            .addRequirements(Readiness.PSION)
            .rule(Learning::learn)
            .build();
    public static final ActionType<SagaSheet> LEVEL_UP = LEARN.toBuilder()
            .id("level-up")
            .summary(
                    "Raises the level by 1. With a power named, it then makes the new level's attempt to learn it, and is refused if that level has none.")
            .cost("nothing")
            .requirements(List.of())
            .required(List.of())
            .addOptional(POWER)
            .addGuards(Readiness.ABLE)
            .rule(Learning::levelUp)
            .build();
    public static final ActionType<SagaSheet> CLAIM = downtime(
                    "claim-power",
                    "Takes a power that was earned when the host's set step raised the Wis or Cha modifier for good.")
            .addRequirements(Readiness.PSION, OWED.cost(1, EARNED))
            .addRequired(POWER)
            .addReadings(LEARNING.reading(
                    "reading.rise",
                    "Each new best in either modifier earns a power, the lower one included. Regaining what was lost earns nothing.",
                    "The text names either attribute, and a loss and recovery is no increase."))
            .addGuards(Readiness.ABLE)
            .rule((table, action) -> gain(table.actor(), action.get(POWER)))
            .build();

    private Learning() {}

    private static ActionType.Builder<SagaSheet> downtime(String id, String summary) {
        return ActionType.<SagaSheet>builder(id, LEARNING, summary)
                .timing(Timing.LONGER)
                .usage(Usage.DOWNTIME);
    }

    /** Returns the creation of a psion with these starting powers. */
    public static Action<SagaSheet> create(String actor, SagaPower... powers) {
        return CREATE.by(actor)
                .with(POWERS, Arrays.stream(powers).map(SagaPower::id).toList());
    }

    private static Verdict create(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        SagaSheet sheet = psion.sheet();
        if (sheet.suite().size() > 0 || sheet.traits().created()) {
            return psion.refuse(HAS_POWERS);
        }
        int due = Math.max(0, 1 + strongerMind(sheet.traits()));
        List<String> picks = new ArrayList<>(
                action.has(POWER) || due == 0 ? action.find(POWERS).getOrElse(List.of()) : action.get(POWERS));
        action.find(POWER).forEach(picks::add);
        if (picks.size() != due) {
            return psion.refuse(WRONG_COUNT, due, picks.size());
        }
        // The starting powers already count every rise so far.
        Traits fresh = sheet.traits()
                .withCreated(true)
                .withPowersOwed(0)
                .withWisBelowBest(0)
                .withChaBelowBest(0);
        psion.set(Readiness.asPsion(sheet.withTraits(fresh)));
        picks.forEach(power -> gain(psion, power));
        return Outcome.SUCCESS;
    }

    /** Returns the attempt to learn a power at the psion's present level. */
    public static Action<SagaSheet> learn(String psion, SagaPower power) {
        return LEARN.by(psion).with(POWER, power.id());
    }

    private static Verdict learn(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<Refusal> unable = Readiness.forPsicraft(psion, Timing.LONGER);
        if (unable.isDefined()) {
            return unable.get();
        }
        SagaSheet sheet = psion.sheet();
        int level = sheet.traits().level();
        if (level < FIRST_LEARNING_LEVEL || level % 2 == 0) {
            return psion.refuse(level % 2 == 0 ? WRONG_LEVEL : FIRST_LEVEL, level);
        }
        if (sheet.traits().triedAtLevel() >= level) {
            return psion.refuse(TRIED, sheet.traits().triedAtLevel());
        }

        int base = table.ruling(SagaRulings.LEARN_DC) == SagaRulings.LearnDc.RULE ? 7 : 12;
        int excess = Math.max(0, sheet.suite().size() - strongerMind(sheet.traits()));
        int dc = base + excess;
        psion.note(DC_SUM, dc, base, excess, sheet.suite().size(), strongerMind(sheet.traits()));
        table.report(DC, dc);
        psion.set(sheet.withTraits(sheet.traits().withTriedAtLevel(level)));
        Roll check = Psicraft.roll(psion, Check.meet(Psicraft.formula(psion), dc));
        return check.passes() ? gain(psion, action.get(POWER)) : Outcome.FAILURE;
    }

    public static Action<SagaSheet> levelUp(String actor) {
        return LEVEL_UP.by(actor);
    }

    private static Verdict levelUp(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> actor = table.actor();
        Traits traits = actor.sheet().traits();
        int level = Limits.saturate(traits.level() + 1L);
        actor.set(actor.sheet().withTraits(traits.withLevel(level)));
        actor.note(RISES, level);

        return action.has(POWER) ? learn(table, action) : Outcome.SUCCESS;
    }

    /** Returns the taking of a power that a rise in Wisdom or Charisma has earned. */
    public static Action<SagaSheet> claim(String psion, SagaPower power) {
        return CLAIM.by(psion).with(POWER, power.id());
    }

    private static int strongerMind(Traits traits) {
        return Math.max(traits.lastingModifier(Attribute.WIS), traits.lastingModifier(Attribute.CHA));
    }

    private static Outcome gain(Creature<SagaSheet> psion, String power) {
        psion.set(psion.sheet().withSuite(psion.sheet().suite().plus(power)));
        psion.note(GAINS, Message.word(power));
        return Outcome.SUCCESS;
    }
}
