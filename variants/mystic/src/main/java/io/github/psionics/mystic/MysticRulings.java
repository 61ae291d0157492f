package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Named;
import io.github.psionics.rule.Ruling;
import java.util.List;

/** The points on which tables that play this system differ. The first value of each is its default. */
public final class MysticRulings {
    public static final Ruling<RankAbility> RANKS_GRANT_ABILITIES = Ruling.<RankAbility>of(
                    "ranks-grant-abilities",
                    SKILL,
                    "Does each rank after the first bring an ability?",
                    "The text says both. The yes stands among the d20 rules, which are complete; the no stands with psi points, which are never defined.")
            .value(RankAbility.YES, "Each later rank brings an ability of the player's choice.")
            .value(RankAbility.NO, "A later rank brings no ability.");

    public static final Ruling<TriggerRoll> TRIGGER = Ruling.<TriggerRoll>of(
                    "trigger",
                    SKILL,
                    "Does a triggering event need a percentile roll?",
                    "One passage asks for the roll and another goes straight to the table. Rolling first keeps both.")
            .value(TriggerRoll.PERCENTILE, "A d100 at or under the GM's chance earns the roll on the table.")
            .value(TriggerRoll.AUTOMATIC, "Every triggering event earns the roll on the table.");

    public static final Ruling<RestDay> REST_DAY = Ruling.<RestDay>of(
                    "rest-day",
                    SKILL,
                    "How much unbroken rest lifts the day lock?",
                    "The text asks for a day of rest, and not for a night's.")
            .value(RestDay.FULL_DAY, "It takes 24 hours of rest.")
            .value(RestDay.NIGHT, "It takes 8 hours of rest.");

    static final List<Ruling<?>> ALL = List.of(RANKS_GRANT_ABILITIES, TRIGGER, REST_DAY);

    private MysticRulings() {}

    public enum RankAbility {
        YES,
        NO
    }

    public enum TriggerRoll {
        PERCENTILE,
        AUTOMATIC
    }

    public enum RestDay implements Named {
        FULL_DAY,
        NIGHT;

        @Override
        public String id() {
            return this == NIGHT ? "8-hours" : "24-hours";
        }
    }
}
