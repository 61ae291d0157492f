package io.github.psionics.engine.fight;

import io.github.psionics.BadInputException;
import io.github.psionics.engine.scene.UntrackedCreature;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a fight off the end of play: straight from its cursor where there is one, as sampling does for every trial. */
public final class FightMeasures {
    /** The condition that ends a whole fight's plan, and by which that plan is known. */
    public static final Condition<Object> IS_OVER = FightMeasures::isOver;

    private FightMeasures() {}

    private static boolean isOver(Ending<?> ending) {
        FightCursor<?> cursor = cursorOf(ending);
        return cursor != null ? cursor.isOver() : ending.fight().exists(FightProgress::isOver);
    }

    public static String winner(Ending<?> ending) {
        FightCursor<?> cursor = cursorOf(ending);
        Option<String> winner = cursor != null
                ? Option.of(cursor.winner)
                : progress(ending, "winner").winner();
        return winner.getOrElse(FightProgress.UNDECIDED);
    }

    /** Returns the rounds begun, and has exact odds start again if they were not counting. */
    public static long length(Ending<?> ending) {
        FightCursor<?> cursor = cursorOf(ending);
        int round = cursor != null ? cursor.round : progress(ending, "length").round();
        if (round == FightCursor.UNCOUNTED) {
            throw new UntrackedCreature(List.of(FightCursor.ROUNDS));
        }
        return round;
    }

    private static @Nullable FightCursor<?> cursorOf(Ending<?> ending) {
        return ending instanceof FightTable<?> table ? table.cursor() : null;
    }

    private static FightProgress progress(Ending<?> ending, String measure) {
        return ending.fight()
                .getOrElseThrow(
                        () -> new BadInputException(Names.quote(measure) + " belongs to a fight, and there is none"));
    }
}
