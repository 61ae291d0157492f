package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Source;

/** A tiny system: a zap hits on 4 or more, and deals 2d6 unless it is parried. */
record Duel(int hp, Effects effects) implements Sheet<Duel> {
    private static final Source SOURCE = new Source("duel", "Duels");
    private static final Citation CITED = SOURCE.heading("Zapping");
    private static final EffectKind DAZED = new EffectKind("dazed", CITED.text("dazed", "cannot zap"));
    private static final Choice PARRY = Choice.of("parry", CITED.text("parry", "Does {0} parry?"));
    private static final Ruling<String> NEEDED = Ruling.<String>of("needed", CITED, "What hits?", "Even odds.")
            .value("4", "4 hits.")
            .value("5", "5 hits.");

    static final ActionType<Duel> ZAP = ActionType.<Duel>builder("zap", CITED, "Hit on 4 or more.")
            .addRequired(Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .rule(Duel::zap)
            .build();
    static final Rulebook<Duel> RULES = Rulebook.<Duel>builder()
            .id("duel")
            .summary("Duels.")
            .source(SOURCE)
            .blank(new Duel(20, Effects.NONE))
            .addSheetFields(Field.number("hp", "Hit points.", -99, 99, Duel::hp, Duel::withHp))
            .addOtherActions(ZAP)
            .addEffects(DAZED)
            .addRulings(NEEDED)
            .build();

    /** The same with an action that fails, as a faulty plug-in's would. */
    static final Rulebook<Duel> FAULTY = RULES.withAction(ActionType.<Duel>builder("crash", CITED, "Fails.")
            .rule((table, action) -> {
                throw new IllegalStateException("out of order");
            })
            .build());

    private static Verdict zap(Table<Duel> table, Action<Duel> action) {
        Creature<Duel> actor = table.actor();
        Creature<Duel> target = table.target();
        if (actor.effects().has(DAZED)) {
            return actor.refuse(CITED.text("too-dazed", "{0} is dazed."));
        }
        if (actor.roll(Dice.die(6), CITED.text("aim", "the aim")) < Integer.parseInt(table.ruling(NEEDED))) {
            return Outcome.FAILURE;
        }
        if (target.accepts(PARRY) && target.roll(Dice.die(4), CITED.text("block", "the parry")) == 4) {
            actor.gain(DAZED.lasting(Duration.seconds(6)));
            return Outcome.FUMBLE;
        }
        int damage = actor.roll(Dice.of(2, 6), CITED.text("damage", "the damage"));
        target.set(target.sheet().withHp(Math.max(-99, target.sheet().hp() - damage)));
        table.report(Quantity.DAMAGE, damage);
        return Outcome.SUCCESS;
    }

    private Duel withHp(int points) {
        return new Duel(points, effects);
    }

    @Override
    public Duel withEffects(Effects others) {
        return new Duel(hp, others);
    }
}
