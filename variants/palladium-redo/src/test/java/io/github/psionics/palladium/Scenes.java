package io.github.psionics.palladium;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.odds.Measure;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Sheets and scenes that the tests share. */
final class Scenes {
    static final Action<PalladiumSheet> PUSH = Cast.by("kira", "push");
    /** A face that passes the Ki check of {@link #adept}. */
    static final int PASS = 1;
    /** A face that fails it. */
    static final int FAIL = 19;

    private Scenes() {}

    /** Ki 10, with limits of 25 Psionic Points and 30 Damage. */
    static PalladiumSheet adept(int pp, int damage) {
        return PalladiumSheet.of(Traits.builder().ki(10).maxPp(25).maxDamage(30).build())
                .withPp(pp)
                .withDamage(damage);
    }

    static Scene<PalladiumSheet> casting(Spell push, PalladiumSheet kira) {
        return Palladium.standard()
                .scene()
                .with("kira", kira.knowing("push", push))
                .with("guard", adept(25, 30))
                .with("crate", PalladiumSheet.BLANK);
    }

    static Scene<PalladiumSheet> casting(Level level, int pp, int damage) {
        return casting(Spell.of(level, 2), adept(pp, damage));
    }

    static Scene<PalladiumSheet> casting(Level level) {
        return casting(level, 25, 30);
    }

    /** Returns Psionic Points, Damage, and the limit of each. */
    static List<Integer> pools(Result<PalladiumSheet> result, String name) {
        PalladiumSheet sheet = result.sheet(name);
        return List.of(
                sheet.pp(),
                sheet.damage(),
                sheet.traits().maxPp(),
                sheet.traits().maxDamage());
    }

    static String refusal(Scene<PalladiumSheet> scene, Action<PalladiumSheet> action) {
        return scene.replay(action).refusal().get().code();
    }

    static BigFraction success(Scene<PalladiumSheet> scene, Action<PalladiumSheet> action) {
        return scene.odds(action).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS);
    }

    /** Returns the keys of the clauses in an explanation. */
    static List<String> said(Result<PalladiumSheet> result) {
        return result.explain().lines().stream()
                .map(line -> line.message().key().replace("palladium-redo.", ""))
                .toList();
    }
}
