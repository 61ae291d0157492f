package org.example.resonance;

import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Upkeep;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;

/** A song that is kept up from round to round. */
final class Drone {
    private static final Citation CITED = Resonance.SOURCE.heading("Drone");
    private static final Clause SILENT = CITED.text("drone.silent", "{0} is holding no note.");
    private static final Clause NOT_THAT = CITED.text("drone.not-that", "{0} is not holding {1}.");
    private static final Param<String> SONG = Param.of("song", "The song to keep up.", Kind.power());

    static final EffectKind HOLDING = new EffectKind("holding", CITED.text("holding", "holds a note"));
    private static final Upkeep NOTE = Upkeep.of(HOLDING.lasting(Duration.keptUpEachRound()), SILENT, NOT_THAT);

    private static final ActionType<Singer> START = ActionType.<Singer>builder(
                    "drone", CITED, "The target takes 1 damage, and 1 more in each round that the note is held.")
            .addRequirements(Songs.knowing("drone"), Songs.BREATH.cost(1, Songs.SONG))
            .addRequired(Param.TARGET)
            .addResults(Quantity.DAMAGE)
            .rule((table, action) -> drone(table, table.target()))
            .build();

    static final Power<Singer> POWER = Power.activated(START).keptUpBy((table, action) -> {
        String victim = NOTE.find(table.actor().effects(), "drone").get().creature();
        return drone(table, table.creature(victim));
    });

    static final ActionType<Singer> HOLD = ActionType.<Singer>builder("hold", CITED, "Keeps a note up for a round.")
            .addRequired(SONG)
            .addResults(Quantity.DAMAGE)
            .rows(NOTE.rows(SONG))
            .rule(NOTE.maintain(SONG))
            .build();

    private Drone() {}

    private static Verdict drone(Table<Singer> table, Creature<Singer> target) {
        NOTE.start(table.actor(), NOTE.effect("drone").aimedAt(target.name()));
        table.report(Quantity.DAMAGE, Songs.hurt(target, 1));
        return Outcome.SUCCESS;
    }

    /** A singer who lets the note lapse gets its breath back. */
    static void lapses(Creature<Singer> singer, Effect note) {
        Songs.BREATH.restore(singer, 1);
    }
}
