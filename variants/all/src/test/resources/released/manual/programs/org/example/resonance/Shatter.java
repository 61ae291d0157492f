package org.example.resonance;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** Resonance's one power. */
final class Shatter {
    private static final Citation CITED = Resonance.SOURCE.heading("Shatter");
    private static final Clause WINDED = CITED.text("winded", "{0} has no breath left.");
    private static final Clause SONG = CITED.text("song", "the song");
    private static final Clause DAMAGE = CITED.text("damage", "the damage of Shatter");

    static final EffectKind RINGING = new EffectKind("ringing", CITED.text("ringing", "songs against it gain +2"));

    static final Ruling<Tie> TIE = Ruling.<Tie>of("tie", CITED, "Who wins a tie?", "The singer paid for the attempt.")
            .value(Tie.ACTOR, "A tie shatters.")
            .value(Tie.DEFENDER, "A tie does nothing.");

    static final ActionType<Singer> ACTION = ActionType.<Singer>builder(
                    "shatter", CITED, "Beat the target's 2d8 + pitch to deal 1d6 and leave it ringing for a minute.")
            .cost("1 breath")
            .addRequired(Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .addRulings(TIE)
            .rule(Shatter::resolve)
            .build();

    private Shatter() {}

    private static Verdict resolve(Table<Singer> table, Action<Singer> action) {
        Creature<Singer> singer = table.actor();
        if (singer.sheet().breath() == 0) {
            return singer.refuse(WINDED);
        }
        Creature<Singer> target = table.target();
        singer.pays(1, "breath", SONG);
        singer.set(singer.sheet().withBreath(singer.sheet().breath() - 1));

        Formula song = voice(singer).plus("ringing", target.effects().has(RINGING) ? 2 : 0);
        Check contest = Check.opposed(song, target.name(), voice(target), table.ruling(TIE));
        if (!singer.check(contest, SONG).passes()) {
            return Outcome.FAILURE;
        }
        int damage = singer.roll(Dice.die(6), DAMAGE);
        target.set(target.sheet().withHealth(Math.max(0, target.sheet().health() - damage)));
        target.renew(RINGING.lasting(Duration.seconds(60)));
        table.report(Quantity.DAMAGE, damage);
        return Outcome.SUCCESS;
    }

    private static Formula voice(Creature<Singer> creature) {
        return Formula.of(Dice.of(2, 8)).plus("pitch", creature.sheet().pitch());
    }
}
