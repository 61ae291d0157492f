package io.github.psionics.mystic;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.odds.Measure;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Sheets and scenes that the tests share. */
final class Scenes {
    static final int HOUR = 3_600;
    static final int DAY = 24 * HOUR;
    static final Action<MysticSheet> TELEPATHY = Use.by("kira", Abilities.TELEPATHY);
    static final Action<MysticSheet> TELEKINESIS = Use.by("kira", Abilities.TELEKINESIS);

    private Scenes() {}

    static MysticSheet psion(int ranks) {
        return MysticSheet.of(Traits.builder().ranks(ranks).skillPoints(20).build())
                .knowing(Abilities.TELEPATHY);
    }

    static Scene<MysticSheet> with(MysticSheet kira) {
        return Mystic.standard().scene().with("kira", kira).with("guard", MysticSheet.BLANK);
    }

    static MysticSheet kira(Result<MysticSheet> result) {
        return result.sheet("kira");
    }

    static String refusal(Scene<MysticSheet> scene, Action<MysticSheet> action) {
        return scene.replay(action).refusal().get().code();
    }

    static BigFraction chance(Scene<MysticSheet> scene, Action<MysticSheet> action, Outcome outcome) {
        return scene.odds(action).of(Measure.OUTCOME).chanceOf(outcome);
    }

    @SafeVarargs
    static Scene<MysticSheet> after(Scene<MysticSheet> scene, Action<MysticSheet>... steps) {
        Scene<MysticSheet> now = scene;
        for (Action<MysticSheet> step : steps) {
            now = now.replay(step).scene();
        }
        return now;
    }

    /** Returns the keys of the clauses in an explanation. */
    static List<String> said(Result<MysticSheet> result) {
        return result.explain().lines().stream()
                .map(line -> line.message().key().replace("mystic.", ""))
                .toList();
    }
}
