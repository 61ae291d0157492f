package org.example.resonance;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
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
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** An attack on one creature. */
final class Shatter {
    private static final Citation CITED = Resonance.SOURCE.heading("Shatter");
    private static final Clause RESIST = CITED.text("resist", "resisting Shatter");

    static final EffectKind RINGING = new EffectKind(
            "ringing", CITED.text("ringing", "Shatter gains +2 against it").open());

    static final Ruling<Tie> TIE = Ruling.<Tie>of("tie", CITED, "Who wins a tie?", "The singer paid for the attempt.")
            .value(Tie.ACTOR, "A tie shatters.")
            .value(Tie.DEFENDER, "A tie does nothing.");

    static final ActionType<Singer> ACTION = ActionType.<Singer>builder(
                    "shatter", CITED, "Beat the target's 2d8 + pitch to deal 1d6 and leave it ringing for a minute.")
            .usage(Usage.ATTACK.within(10, Usage.Unit.METRES))
            .addRequirements(Songs.knowing("shatter"), Songs.BREATH.cost(1, Songs.SONG))
            .addRequired(Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .addRulings(TIE)
            .rule(Shatter::resolve)
            .build();

    private Shatter() {}

    private static Verdict resolve(Table<Singer> table, Action<Singer> action) {
        Creature<Singer> singer = table.actor();
        Creature<Singer> target = table.target();
        Tie tie = table.ruling(TIE);
        Formula voice = Songs.voice(singer).plus("ringing", target.effects().has(RINGING) ? 2 : 0);
        Roll song = singer.check(Check.opposed(voice, tie), Songs.SONG);
        if (target.dodges(song, Songs.voice(target), tie, RESIST)) {
            return Outcome.FAILURE;
        }
        table.report(Quantity.DAMAGE, Songs.hurt(target, singer.roll(Dice.die(6), Songs.DAMAGE)));
        target.renew(RINGING.lasting(Duration.seconds(60)));
        return Outcome.SUCCESS;
    }
}
