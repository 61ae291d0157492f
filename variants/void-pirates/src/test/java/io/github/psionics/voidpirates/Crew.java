package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.field.Field;
import io.github.psionics.play.Policy;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Rulings;
import java.util.List;

/** A game under way. Vex has every talent at rank 1 and rolls at +5; the raider opposes at +4. */
abstract class Crew {
    static final Traits PLAIN = Traits.builder()
            .str(12)
            .agl(12)
            .hlth(12)
            .intelligence(12)
            .per(12)
            .psi(12)
            .build();

    Scene<PirateSheet> scene =
            VoidPirates.standard().scene().with("vex", gifted()).with("raider", PirateSheet.BLANK);

    static PirateSheet gifted() {
        PirateSheet sheet = PirateSheet.of(PLAIN);
        for (Talent talent : Talent.values()) {
            sheet = sheet.knowing(talent, 1);
        }
        return sheet;
    }

    /** Plays an action that must ask for exactly these rolls, each given as the sum of its faces. */
    Result<PirateSheet> play(Action<PirateSheet> action, Integer... totals) {
        ScriptedDice dice = ScriptedDice.totals(List.of(totals));
        List<Result<PirateSheet>> results =
                scene.play(Plan.of(action), dice, Policy.defaults()).results();
        assertThat(results).as("enough dice for " + action).hasSize(1);
        assertThat(dice.unused()).as("dice left over").isEmpty();
        scene = results.get(0).scene();
        return results.get(0);
    }

    String refusal(Action<PirateSheet> action) {
        return play(action).refusal().get().code().replace("void-pirates.", "");
    }

    long bonus(Bonuses.Purpose roll) {
        return play(Bonuses.by("vex", roll)).get(Bonuses.BONUS);
    }

    <T> T vex(Field<PirateSheet, T> field) {
        return field.get(scene.sheet("vex"));
    }

    <T> T raider(Field<PirateSheet, T> field) {
        return field.get(scene.sheet("raider"));
    }

    <T> void set(String who, Field<PirateSheet, T> field, T value) {
        play(Host.set(who, field.to(value)));
    }

    void train(String who, Talent talent, int rank) {
        scene = scene.with(who, scene.sheet(who).knowing(talent, rank));
    }

    void rule(Rulings rulings) {
        scene = scene.withRulings(rulings);
    }

    /** Plays an action, and returns its explanation. */
    String told(Action<PirateSheet> action, Integer... totals) {
        return play(action, totals).explain().toString();
    }
}
