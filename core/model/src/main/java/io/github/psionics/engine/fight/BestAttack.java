package io.github.psionics.engine.fight;

import io.github.psionics.Action;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.engine.scene.EffectNames;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.Tactic;
import io.github.psionics.odds.Estimation;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Usage;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/** Ranks a creature's attacks on one foe by their expected damage, for creatures that have been given no tactics. */
final class BestAttack<S extends Sheet<S>> {
    private static final int MOST_REMEMBERED = 20_000;

    private final Lineup<S> lineup;

    // A ranking follows from its key alone, so forgetting one, or working it out twice, changes no result.
    private final Map<Matchup<S>, List<IntFunction<BoundTactic<S>>>> rankings = new ConcurrentHashMap<>();
    private final Map<Action<S>, IntFunction<BoundTactic<S>>> attacks = new ConcurrentHashMap<>();

    private record Matchup<S>(S own, S theirs) {}

    BestAttack(Lineup<S> lineup) {
        this.lineup = lineup;
    }

    /** Returns the allowed attacks that can do damage, the best first, each as a function of the actor's place. */
    List<IntFunction<BoundTactic<S>>> ranked(FightTable<S> table, int actor, int target) {
        Matchup<S> matchup = new Matchup<>(
                unhurt(byRole(table.at(actor).sheet(), actor, target)),
                unhurt(byRole(table.at(target).sheet(), actor, target)));
        List<IntFunction<BoundTactic<S>>> ranking = rankings.get(matchup);
        if (ranking == null) {
            ranking = rank(matchup);
            if (rankings.size() >= MOST_REMEMBERED) {
                rankings.clear();
            }
            rankings.put(matchup, ranking);
        }
        return ranking;
    }

    /** Returns a sheet whose effects name creatures by their roles, so that what anyone is called changes nothing. */
    private S byRole(S sheet, int actor, int target) {
        return sheet.effects().isEmpty()
                ? sheet
                : EffectNames.respelt(sheet, Duration.BEARER, name -> {
                    int place = lineup.roster.find(name);
                    return place == actor ? Tactic.ACTOR : place == target ? Tactic.TARGET : "another";
                });
    }

    /** Wounds do not change which attack is best, and leaving them out lets one ranking serve a whole fight. */
    private S unhurt(S sheet) {
        return lineup.health.isReadOnly() ? sheet : lineup.health.set(sheet, lineup.health.get(lineup.rules.blank()));
    }

    private List<IntFunction<BoundTactic<S>>> rank(Matchup<S> matchup) {
        Scene<S> pair = lineup.rules
                .scene()
                .withRulings(lineup.rulings)
                .withCombat(true)
                .with(Tactic.ACTOR, matchup.own)
                .with(Tactic.TARGET, matchup.theirs);
        Map<Action<S>, Double> damage = new LinkedHashMap<>();
        for (Candidate<S> row : lineup.rules.candidates(Tactic.ACTOR, matchup.own)) {
            Action<S> attack = row.aimedAt(List.of(Tactic.TARGET));
            if (row.usage().purpose() == Usage.Purpose.ATTACK
                    && FightActions.suitsAFight(row)
                    && FightActions.isAllowed(pair, attack)) {
                Estimation<S> question =
                        pair.estimate(Plan.of(attack)).withThreads(1).within(0.02);
                damage.put(
                        row.action(),
                        question.of(Quantity.DAMAGE).mean(Long::longValue).value());
            }
        }
        return damage.entrySet().stream()
                .filter(mean -> mean.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(mean -> attacks.computeIfAbsent(mean.getKey(), this::forAnyActor))
                .toList();
    }

    private IntFunction<BoundTactic<S>> forAnyActor(Action<S> attack) {
        Tactic<S> tactic = Tactic.of(attack).at(Tactic.Aim.WEAKEST_FOE);
        Map<Integer, BoundTactic<S>> byActor = new ConcurrentHashMap<>();
        return actor -> byActor.computeIfAbsent(actor, place -> new BoundTactic<>(tactic, place, lineup));
    }
}
