package org.example.resonance;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Roll;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** An attack on everyone in an area. */
final class Chord {
    private static final Citation CITED = Resonance.SOURCE.heading("Chord");
    private static final Clause BRACE = CITED.text("brace", "bracing against Chord");

    static final EffectKind REELING = new EffectKind("reeling", CITED.text("reeling", "sings at -2 on its own turn"));

    static final ActionType<Singer> ACTION = ActionType.<Singer>builder(
                    "chord", CITED, "Each target whose 2d8 + pitch is matched takes 1d4, and reels in its next turn.")
            .usage(Usage.ATTACK.within(5, Usage.Unit.METRES))
            .addRequirements(Songs.knowing("chord"), Songs.BREATH.cost(2, Songs.SONG))
            .addRequired(Param.TARGETS)
            .addResults(Quantity.DAMAGE)
            .rule(Chord::resolve)
            .build();

    private Chord() {}

    private static Verdict resolve(Table<Singer> table, Action<Singer> action) {
        Creature<Singer> singer = table.actor();
        Roll song = singer.check(Check.opposed(Songs.voice(singer), Tie.ACTOR), Songs.SONG);
        int damage = singer.roll(Dice.die(4), Songs.DAMAGE);
        Each<Singer, Integer> taken = table.each(action.targets(), target -> {
            if (target.dodges(song, Songs.voice(target), Tie.ACTOR, BRACE)) {
                return 0;
            }
            target.reinforce(REELING.lasting(Duration.untilNextTurnEnds(target.name(), 1)));
            return Songs.hurt(target, damage);
        });
        Tally total = taken.sum(Integer::longValue);
        table.report(Quantity.DAMAGE, total);
        return total.ifPositive(Outcome.SUCCESS, Outcome.FAILURE);
    }
}
