package io.github.psionics.hyperlite;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.odds.Measure;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Sheets and questions that the tests share. The actor is always kira. */
public final class Sheets {
    private Sheets() {}

    /** Returns a creature with these traits, STR 7, AGI 7 and END 12. */
    public static HyperliteSheet fresh(Traits.Builder traits) {
        return HyperliteSheet.of(traits.build()).with(Ability.END, 12);
    }

    public static HyperliteSheet kira(Result<HyperliteSheet> result) {
        return result.sheet("kira");
    }

    public static BigFraction success(Scene<HyperliteSheet> scene, Action<HyperliteSheet> action) {
        return scene.odds(action).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS);
    }

    /** Returns the code of the refusal, without the source's prefix, having checked that nothing changed. */
    public static String refusal(Scene<HyperliteSheet> scene, Action<HyperliteSheet> action) {
        Result<HyperliteSheet> result = scene.replay(action);
        assertThat(result.scene()).isEqualTo(scene);
        return result.refusal().get().code().substring("hyperlite.".length());
    }

    /** Returns the keys of the explanation's lines, without the source's prefix. */
    public static List<String> told(Result<HyperliteSheet> result) {
        return result.explain().lines().stream()
                .map(line -> line.message().key().replace("hyperlite.", ""))
                .toList();
    }
}
