package io.github.psionics.toy;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Pool;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Trigger;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A small system with one power, one reaction, one ruling and one effect. */
public final class Toy {
    public enum Rounding {
        DOWN,
        UP
    }

    public static final Citation CITED = new Source("toy", "Toy Rules").heading("Zap");
    public static final Clause AIM = CITED.text("aim", "the aim");
    public static final Clause HURT = CITED.text("hurt", "the damage");
    public static final Clause PRICE = CITED.text("price", "A power costs focus.");
    public static final Clause DRAINED = CITED.text("drained", "{0} has {1} focus.");
    public static final Clause LOSES = CITED.text("loses", "{0} loses {1} hit points.");
    public static final Choice WARDING = Choice.reaction("ward", CITED.text("ward", "Does {0} ward?"));
    public static final Choice PICK = Choice.of("pick", CITED.text("pick", "What does {0} pick?"));
    public static final EffectKind DAZED = new EffectKind("dazed", CITED.text("dazed", "sees stars"));
    public static final EffectKind BRAVE = new EffectKind("brave", CITED.text("brave", "fears nothing"));
    public static final Param<Integer> BONUS =
            Param.number("bonus", "What is added to the aim.", -20, 20).orElse(0);
    public static final Ruling<Rounding> HALF = Ruling.<Rounding>of(
                    "half", CITED, "How is half rounded?", "It is usual.")
            .value(Rounding.DOWN, "Half is rounded down.")
            .value(Rounding.UP, "Half is rounded up.");

    public static final ActionType<ToySheet> ZAP = ActionType.<ToySheet>builder(
                    "zap", CITED, "On 7 or more, 1d4 damage, which a ward halves.")
            .addRequired(Param.TARGET)
            .addOptional(BONUS)
            .addResults(Quantity.DAMAGE)
            .addRulings(HALF)
            .rule(Toy::zap)
            .build();
    public static final Trigger<ToySheet, Boolean> ZAPPED = Trigger.of("zapped");
    public static final Power<ToySheet> WARD = Power.reaction("ward", CITED, "Halves a zap.", ZAPPED)
            .addRequirements(Pool.of(ToySheet.FOCUS, "focus").cost(1, PRICE))
            .question(WARDING.prompt())
            .response((target, warded) -> true)
            .build();

    public static final Rulebook<ToySheet> RULES = Rulebook.<ToySheet>builder()
            .id("toy")
            .summary("A system for tests.")
            .source(CITED.source())
            .blank(ToySheet.BLANK)
            .sheetFields(List.of(ToySheet.HP, ToySheet.FOCUS, ToySheet.PROFILE, ToySheet.DOWN))
            .powers(List.of(Power.activated(ZAP), WARD))
            .addEffects(DAZED, BRAVE)
            .addRulings(HALF)
            .build();

    public static final Scene<ToySheet> DUEL =
            RULES.scene().with("kira", ToySheet.BLANK).with("guard", ToySheet.BLANK);
    public static final Action<ToySheet> ZAP_GUARD = ZAP.by("kira").at("guard");
    public static final Action<ToySheet> ZAP_KIRA = ZAP.by("guard").at("kira");

    private Toy() {}

    private static Verdict zap(Table<ToySheet> table, Action<ToySheet> action) {
        Creature<ToySheet> actor = table.actor();
        if (actor.sheet().focus() == 0) {
            return actor.refuse(DRAINED, 0);
        }
        Creature<ToySheet> target = table.target();
        pay(actor);
        if (!actor.check(Check.meet(Formula.of(Dice.of(2, 6)).plus("Bonus", action.get(BONUS)), 7), AIM)
                .passes()) {
            return Outcome.FAILURE;
        }
        boolean warded = ZAPPED.fire(target, false);
        int damage = actor.roll(Dice.die(4), HURT);
        if (warded) {
            damage = (damage + (table.ruling(HALF) == Rounding.UP ? 1 : 0)) / 2;
        } else {
            target.renew(DAZED.lasting(Duration.untilTurnEnds(target.name(), 1)));
        }
        hurt(target, damage);
        target.note(LOSES, damage);
        table.report(Quantity.DAMAGE, damage);
        return warded ? Outcome.PARTIAL : Outcome.SUCCESS;
    }

    private static void pay(Creature<ToySheet> creature) {
        creature.set(creature.sheet().withFocus(creature.sheet().focus() - 1));
        creature.pays(1, "focus", PRICE);
    }

    public static void hurt(Creature<ToySheet> creature, long damage) {
        creature.set(creature.sheet().withHp(Limits.saturate(creature.sheet().hp() - damage)));
    }

    public static ActionType<ToySheet> type(String id, Rule<ToySheet> rule) {
        return ActionType.<ToySheet>builder(id, CITED, "A rule under test.")
                .rule(rule)
                .build();
    }

    /** Returns the names c0, c1 and so on. */
    public static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(index -> "c" + index).toList();
    }

    /** Returns a scene of kira and a crowd of blank sheets, under the toy rules with some more actions. */
    public static Scene<ToySheet> scene(int crowd, List<ActionType<ToySheet>> actions) {
        Map<String, ToySheet> sheets = new LinkedHashMap<>(Map.of("kira", ToySheet.BLANK));
        names(crowd).forEach(name -> sheets.put(name, ToySheet.BLANK));
        return RULES.toBuilder().otherActions(actions).build().scene().with(sheets);
    }

    public static List<String> texts(Explanation explanation) {
        return explanation.lines().stream().map(Line::text).toList();
    }
}
