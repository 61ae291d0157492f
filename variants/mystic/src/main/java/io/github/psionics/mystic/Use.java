package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.mystic.mechanic.Concentration;
import io.github.psionics.mystic.mechanic.Lockouts;
import io.github.psionics.mystic.mechanic.SavingThrow;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.List;

/** Uses an ability. Every ability of the table shares this action. */
public final class Use {
    public static final Param<String> ABILITY = Param.of("ability", "The ability.", Kind.power());
    public static final Param<Integer> TN = Param.number("tn", "The target number of the save, for an attack.", 0, 20);
    public static final Param<Integer> TN_ADJUST =
            either("tnAdjust", "The GM's change to the target number, which may take it past 20.");
    public static final Param<Integer> SAVE_BONUS =
            either("saveBonus", "What armour and the situation add to the save.");
    public static final Param<Boolean> HARMLESS =
            Param.flag("harmless", "The use is no attack, so its target does not save.");

    public static final Param<Boolean> SECRET = Param.of(
            "secret",
            "Whether players other than its user are kept from learning of it. Without this, only the default table's plainly visible abilities are seen.",
            Kind.flag());

    private static final Check ATTEMPT = Check.meet(Formula.of(Dice.die(20)), 4);

    private static final Clause ROLL = SKILL.text("use.roll", "the attempt");
    private static final Clause NOT_PSIONIC =
            SKILL.text("use.not-psionic", "{0} has neither the psionics skill nor an innate ability.");
    private static final Clause LACKS = SKILL.text("use.lacks", "{0} does not have {1}.");
    private static final Clause HOUSE_POWER =
            SKILL.host("use.house-power", "{0} cannot use {1} as an ability, because it has a rule of its own.");
    private static final Clause HOUR_LOCKED = SKILL.text(
            "use.hour-lock", "{0} failed an attempt less than an hour ago, and can use nothing that the skill gave.");
    private static final Clause DAY_LOCKED =
            SKILL.text("use.day-lock", "{0} has failed too often, and needs a day of rest to use any ability.");
    private static final Clause INNATE =
            SKILL.text("use.innate", "{0} has this ability innately, and makes no attempt roll.");
    private static final Clause WORKS = SKILL.host("use.works", "{0} uses {1}, and it takes effect.");
    private static final Clause KEPT_UP =
            SKILL.text("use.kept-up", "{0} is still concentrating on this ability, and makes no new roll.");

    static final ActionType<MysticSheet> ACTION = ActionType.<MysticSheet>builder(
                    "use",
                    SKILL,
                    "Rolls a plain d20. A 1 to 3 fails and locks the skill's abilities for an hour; more failures in a day than ranks lock innate ones too, until a day of rest. Innate abilities and those being concentrated on need no roll. The target of an attack saves with d20 + Will or Toughness + Mystical Resistance, and 5 more if it is psionic.")
            .cost("nothing, however often it is used")
            .addRequired(ABILITY)
            .addOptional(Param.TARGET, TN, TN_ADJUST, SAVE_BONUS, HARMLESS, SECRET)
            .rows(Use::rows)
            .secretWhen(Use::isSecret)
            .addReadings(SKILL.reading(
                    "reading.psi-points",
                    "There are no psi points.",
                    "The text mentions them once, gives them no pool, cost or recovery, and makes use unlimited."))
            .addAllReadings(Concentration.READINGS)
            .addAllReadings(SavingThrow.READINGS)
            .rule(Use::resolve)
            .build();

    private Use() {}

    /** Returns a use of an ability that attacks no one. */
    public static Action<MysticSheet> by(String psion, Ability ability) {
        return ACTION.by(psion).with(ABILITY, ability.id());
    }

    /** Returns an attack on a target, which saves on {@code tn} or more. */
    public static Action<MysticSheet> against(String psion, Ability ability, String target, int tn) {
        return by(psion, ability).at(target).with(TN, tn);
    }

    private static List<Candidate<MysticSheet>> rows(
            Candidate<MysticSheet> row, MysticSheet sheet, Rulebook<MysticSheet> rules) {
        return AbilityTable.of(rules).entries().stream()
                .filter(ability -> sheet.canUse(ability.id()) && !isHousePower(rules.power(ability.id())))
                .map(ability -> row.with(ABILITY, ability.id()).withUsage(Abilities.usageOf(ability)))
                .toList();
    }

    /** Tells whether a power has a rule of its own, as one from {@link Rulebook#withPower} may. */
    static boolean isHousePower(Power<MysticSheet> power) {
        return !power.uses().contains(ACTION);
    }

    private static boolean isSecret(Action<MysticSheet> action) {
        return action.find(SECRET).getOrElse(() -> !action.find(ABILITY).exists(Abilities::isVisible));
    }

    private static Param<Integer> either(String id, String description) {
        return Param.signed(id, description).orElse(0);
    }

    private static Verdict resolve(Table<MysticSheet> table, Action<MysticSheet> action) {
        Creature<MysticSheet> psion = table.actor();
        MysticSheet sheet = psion.sheet();
        Lock lock = sheet.lock();
        if (!sheet.isPsionic()) {
            return psion.refuse(NOT_PSIONIC);
        } else if (lock == Lock.DAY) {
            return psion.refuse(DAY_LOCKED);
        } else if (lock == Lock.HOUR && sheet.innate().isEmpty()) {
            return psion.refuse(HOUR_LOCKED);
        }
        Power<MysticSheet> power = table.rulebook().power(action.get(ABILITY));
        if (isHousePower(power)) {
            return psion.refuse(HOUSE_POWER, power.id());
        }
        Ability ability = AbilityTable.of(table.rulebook()).get(power.id());
        boolean innate = sheet.isInnate(ability);
        if (!sheet.canUse(ability.id())) {
            return psion.refuse(LACKS, ability.id());
        } else if (!innate && lock == Lock.HOUR) {
            return psion.refuse(HOUR_LOCKED);
        }
        boolean resisted = SavingThrow.isDue(table, action, ability);

        String aim = action.has(Param.TARGET) && !table.target().equals(psion)
                ? table.target().name()
                : "";
        boolean held = ability.duration() == Span.CONCENTRATION
                && Concentration.UPKEEP.holds(sheet.effects(), ability.id(), aim);
        if (innate || held) {
            psion.note(innate ? INNATE : KEPT_UP);
        } else if (!psion.check(ATTEMPT, ROLL).passes()) {
            Lockouts.fumble(psion);
            return Outcome.FUMBLE;
        }
        if (resisted && SavingThrow.cancels(table.target(), action, ability.save())) {
            return Outcome.FAILURE;
        }
        psion.note(WORKS, ability.id());
        if (ability.duration() == Span.TIMED) {
            psion.reinforce(MysticEffects.RUNNING
                    .lasting(Duration.seconds(ability.seconds()))
                    .about(ability.id())
                    .aimedAt(aim));
        } else if (ability.duration() == Span.CONCENTRATION && !held) {
            psion.gain(Concentration.UPKEEP.effect(ability.id()).aimedAt(aim));
        }
        return Outcome.SUCCESS;
    }
}
