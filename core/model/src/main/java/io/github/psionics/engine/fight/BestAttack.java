package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.Plan;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Estimation;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Usage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Ranks a creature's attacks on one foe by their expected damage, for creatures that have been given no tactics. */
final class BestAttack<S extends Sheet<S>> {
    private static final int MOST_REMEMBERED = 20_000;

    private final Lineup<S> lineup;

    // A ranking follows from its key alone, so forgetting one, or working it out twice, changes no result.
    private final Map<Matchup<S>, List<Action<S>>> rankings = new ConcurrentHashMap<>();

    private record Matchup<S>(int actor, int target, S own, S theirs, Rulings rulings) {
        @Override
        public int hashCode() {
            return (actor * 1_009 + target) * 961 + own.hashCode() * 31 + theirs.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Matchup<?> that
                    && actor == that.actor
                    && target == that.target
                    && own.equals(that.own)
                    && theirs.equals(that.theirs)
                    && rulings.equals(that.rulings);
        }
    }

    BestAttack(Lineup<S> lineup) {
        this.lineup = lineup;
    }

    /** Returns the attacks that can do damage, the best first. */
    List<Action<S>> ranked(FightTable<S> table, int actor, int target) {
        Matchup<S> matchup = new Matchup<>(
                actor,
                target,
                unhurt(table.at(actor).sheet()),
                unhurt(table.at(target).sheet()),
                table.base().rulings());
        List<Action<S>> ranking = rankings.get(matchup);
        if (ranking == null) {
            ranking = rank(matchup);
            if (rankings.size() >= MOST_REMEMBERED) {
                rankings.clear();
            }
            rankings.put(matchup, ranking);
        }
        return ranking;
    }

    /** Wounds do not change which attack is best, and leaving them out lets one ranking serve a whole fight. */
    private S unhurt(S sheet) {
        return lineup.health.isReadOnly() ? sheet : lineup.health.set(sheet, lineup.health.get(lineup.rules.blank()));
    }

    private List<Action<S>> rank(Matchup<S> matchup) {
        String foe = lineup.roster.nameAt(matchup.target);
        SceneState<S> pair = (SceneState<S>) lineup.rules
                .scene()
                .withRulings(matchup.rulings)
                .withCombat(true)
                .with(lineup.roster.nameAt(matchup.actor), matchup.own)
                .with(foe, matchup.theirs);
        List<Action<S>> attacks = new ArrayList<>();
        for (Candidate<S> row : lineup.rules.candidates(lineup.roster.nameAt(matchup.actor), matchup.own)) {
            Action<S> attack = row.aimedAt(List.of(foe));
            if (row.usage().purpose() == Usage.Purpose.ATTACK
                    && Candidates.suitsAFight(row)
                    && Candidates.isAllowed(pair, attack)) {
                attacks.add(lineup.rules.bind(attack));
            }
        }
        Map<Action<S>, Double> damage = new HashMap<>();
        for (Action<S> attack : attacks) {
            damage.put(
                    attack,
                    Estimation.of(pair, Plan.of(attack), 1)
                            .within(0.02)
                            .of(Quantity.DAMAGE)
                            .mean(Long::longValue)
                            .value());
        }
        attacks.removeIf(attack -> damage.getOrDefault(attack, 0.0) <= 0);
        attacks.sort(Comparator.comparingDouble(attack -> -damage.getOrDefault(attack, 0.0)));
        return attacks;
    }
}
