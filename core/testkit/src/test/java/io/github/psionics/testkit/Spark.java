package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Trigger;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import java.util.function.Consumer;

/** A sound system of one power, and the means to break it. */
final class Spark {
    record Mind(int charge, int hidden, Effects effects) implements Sheet<Mind> {
        Mind withCharge(int value) {
            return new Mind(value, hidden, effects);
        }

        @Override
        public Mind withEffects(Effects value) {
            return new Mind(charge, hidden, value);
        }
    }

    static final Citation CITED = new Source("spark", "Sparks").heading("Spark");
    static final Clause TRY = CITED.text("try", "the spark");
    static final Clause EMPTY = CITED.text("empty", "{0} has no charge.");
    static final EffectKind LIT = new EffectKind("lit", CITED.text("lit", "glows"));
    static final Ruling<Integer> TARGET = Ruling.<Integer>of("target", CITED, "What must be rolled?", "It is even.")
            .value(4, "Four.")
            .value(5, "Five.");
    static final Trigger<Mind, Boolean> SPARKED = Trigger.of("sparked");

    static final ActionType<Mind> SPARK = ActionType.<Mind>builder(
                    "spark", CITED, "Spends a charge to light someone up.")
            .addRequired(Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .addRulings(TARGET)
            .rule(Spark::spark)
            .build();

    static final Rulebook<Mind> RULES = Rulebook.<Mind>builder()
            .id("spark")
            .summary("One power.")
            .source(CITED.source())
            .blank(new Mind(0, 0, Effects.NONE))
            .addSheetFields(Field.number("charge", "Sparks left.", 0, Limits.NUMBER, Mind::charge, Mind::withCharge))
            .addPowers(Power.activated(SPARK))
            .addPowers(Power.reaction("dampen", CITED, "Stops a spark.", SPARKED)
                    .question(CITED.text("dampen", "Does {0} dampen it?"))
                    .response((target, stopped) -> true)
                    .build())
            .addEffects(LIT)
            .addRulings(TARGET)
            .build();

    private Spark() {}

    private static Verdict spark(Table<Mind> table, Action<Mind> action) {
        Creature<Mind> actor = table.actor();
        if (actor.sheet().charge() == 0) {
            return actor.refuse(EMPTY);
        }
        Creature<Mind> target = table.target();
        actor.set(actor.sheet().withCharge(actor.sheet().charge() - 1));
        if (!actor.check(Check.meet(Formula.of(Dice.die(6)), table.ruling(TARGET)), TRY)
                        .passes()
                || SPARKED.fire(target, false)) {
            return Outcome.FAILURE;
        }
        target.renew(LIT.lasting(Duration.seconds(6)));
        table.report(Quantity.DAMAGE, actor.roll(Dice.die(4), TRY));
        return Outcome.SUCCESS;
    }

    /** Returns the rules with one more action, called {@code odd}. */
    static Rulebook<Mind> with(Rule<Mind> rule) {
        return RULES.withAction(ActionType.<Mind>builder("odd", CITED, "Something is wrong with it.")
                .rule(rule)
                .build());
    }

    static Rulebook<Mind> doing(Consumer<Creature<Mind>> deed) {
        return with((table, action) -> {
            deed.accept(table.actor());
            return Outcome.SUCCESS;
        });
    }
}
