package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.Sheet;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Roll;
import io.github.psionics.dice.Dice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.text.Clause;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A table on which dice really fall. */
abstract class SampledTable<S extends Sheet<S>> extends AbstractTable<S> {
    SampledTable(SceneState<S> start, Action<S> action, @Nullable ChoiceAnswers<S> players) {
        super(start, action, players);
    }

    /** Throws dice, and returns their natural value. The formula, given for a check, is for the explanation. */
    abstract int natural(String who, Dice dice, @Nullable Formula formula, Clause purpose);

    @Override
    protected final Roll check(String who, Check check, Clause purpose) {
        Formula formula = check.formula();
        int natural = natural(who, formula.dice(), formula, purpose);
        return new ThrownRoll(who, check, formula, purpose, natural);
    }

    @Override
    protected final int roll(String who, Dice dice, Clause purpose) {
        return natural(who, dice, null, purpose) + dice.constant();
    }

    @Override
    protected final int rollUntil(String who, int sides, IntPredicate acceptable, Clause purpose) {
        int face;
        do {
            face = roll(who, Dice.die(sides), purpose);
        } while (!acceptable.test(face));
        return face;
    }

    private final class ThrownRoll extends JudgedRoll {
        private final int natural;

        ThrownRoll(String who, Check check, Formula formula, Clause purpose, int natural) {
            super(who, check, formula, purpose);
            this.natural = natural;
        }

        @Override
        @Nullable
        Journal journal() {
            return journal;
        }

        @Override
        public int natural() {
            return natural;
        }

        @Override
        protected boolean naturalAtLeast(long value) {
            return natural >= value;
        }

        @Override
        protected boolean leadsBy(int lead, String opponent, Formula opposing, Clause purpose) {
            return margin(opponent, opposing, purpose) >= lead;
        }

        @Override
        public int marginOver(String opponent, Formula opposing, Clause purpose) {
            return Math.toIntExact(margin(opponent, opposing, purpose));
        }

        private long margin(String opponent, Formula opposing, Clause purpose) {
            return (long) total()
                    - SampledTable.this.natural(opponent, opposing.dice(), opposing, purpose)
                    - opposing.bonus();
        }
    }
}
