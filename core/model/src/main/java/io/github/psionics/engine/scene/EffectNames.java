package io.github.psionics.engine.scene;

import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds and changes the creatures that effects name: whom each is aimed at, and whose turns it waits on. */
public final class EffectNames {
    private EffectNames() {}

    /** Returns whose turns an effect waits on; empty if its bearer's, or no one's. */
    static String waitsOn(Effect effect) {
        return effect.duration() instanceof Duration.TurnBound turns ? turns.who() : Duration.BEARER;
    }

    static boolean namesAny(Effect effect, Predicate<String> test) {
        return (!effect.creature().isEmpty() && test.test(effect.creature()))
                || (!waitsOn(effect).isEmpty() && test.test(waitsOn(effect)));
    }

    /** Returns a sheet whose effects have each name respelt, and say {@link Duration#BEARER} for their bearer's turns. */
    @SuppressWarnings("ReferenceEquality") // Effects in which nothing changes are the same object.
    public static <S extends Sheet<S>> S respelt(S sheet, String bearer, UnaryOperator<String> spelling) {
        Effects respelt = sheet.effects().changed(effect -> respelt(effect, bearer, spelling));
        return respelt == sheet.effects() ? sheet : sheet.withEffects(respelt);
    }

    static Effect respelt(Effect effect, String bearer, UnaryOperator<String> spelling) {
        Effect aimed = effect.creature().isEmpty() ? effect : effect.aimedAt(spelling.apply(effect.creature()));
        if (effect.duration() instanceof Duration.TurnBound turns
                && !turns.who().isEmpty()) {
            String who = spelling.apply(turns.who());
            return aimed.withDuration(Duration.TurnBound.of(
                    turns.ends(),
                    who.equals(bearer) ? Duration.BEARER : who,
                    turns.left(),
                    turns.skipsTurn(),
                    turns.clock()));
        }
        return aimed;
    }
}
