package io.github.psionics.json.save;

import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.data.SceneNames;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scenario's {@code fight}, and the {@code fightProgress} of a game that is saved in the middle of one. */
final class FightData {
    private static final List<String> KEYS = List.of("sides", "order", "tactics", "reactions", "rounds", "players");
    private static final List<String> TACTIC_KEYS = List.of("aim", "when");
    private static final List<String> PROGRESS_KEYS =
            List.of("order", "round", "turns", "entry", "eventful", "healthMark", "winner", "renamed", "inRound");

    private FightData() {}

    static <S extends Sheet<S>> Fight<S> read(@Nullable Object data, Scene<S> scene) {
        Members members = new Members(data, KEYS);
        Rulebook<S> rules = scene.rulebook();
        Map<String, List<String>> sides = members.get("sides", each -> Members.entries(each, Members::oneOrMore));
        SceneNames<S> names = new SceneNames<>(scene);
        sides.values().forEach(side -> side.forEach(names::add));
        scene.fight().forEach(progress -> progress.renamed().keySet().forEach(names::add));
        names.add(Tactic.ACTOR);
        names.add(Tactic.TARGET);
        Fight<S> fight = Fight.<S>of(sides)
                .inOrder(members.list("order", Plain::text))
                .playedBy(members.list("players", Plain::text));
        for (var own :
                lists(members, "tactics", entry -> tactic(entry, rules, names)).entrySet()) {
            fight = fight.withTactics(own.getKey(), own.getValue());
        }
        Members.Reader<Named> reaction = id -> rules.power(Names.pick("reaction", Plain.text(id), rules.reactionIds()));
        for (var own : lists(members, "reactions", reaction).entrySet()) {
            fight = fight.withReactions(own.getKey(), own.getValue().toArray(Named[]::new));
        }
        return members.find("rounds", Members.whole(1, Limits.STEPS))
                .map(fight::forRounds)
                .getOrElse(fight);
    }

    private static <T> Map<String, List<T>> lists(Members members, String key, Members.Reader<T> item) {
        return members.find(key, data -> Members.entries(data, list -> Members.items(list, item)))
                .getOrElse(Map.of());
    }

    private static <S extends Sheet<S>> Tactic<S> tactic(
            @Nullable Object data, Rulebook<S> rules, SceneNames<S> names) {
        Members members = Members.only(data, TACTIC_KEYS);
        List<String> when = members.find("when", Members::oneOrMore).getOrElse(List.of());
        return new Tactic<>(
                ActionData.readPartial(Members.without(data, TACTIC_KEYS), rules),
                members.find("aim", Members.oneOf("aim", List.of(Tactic.Aim.values())))
                        .getOrElse(Tactic.Aim.SELF),
                List.copyOf(names.conditions("when", when)));
    }

    static <S extends Sheet<S>> Data write(Fight<S> fight, Rulebook<S> rules) {
        return Data.of("sides", fight.sides())
                .withAny("order", fight.order())
                .withAny("tactics", Data.byKey(fight.tactics(), own -> Data.each(own, entry -> write(entry, rules))))
                .withAny("reactions", fight.reactions())
                .withAny("rounds", fight.rounds())
                .withAny("players", fight.players());
    }

    private static Data write(Tactic<?> tactic, Rulebook<?> rules) {
        return PlanData.partial(tactic.action().by(""), rules)
                .with("aim", Names.of(tactic.aim()))
                .withAny("when", Data.each(tactic.conditions(), PlanData::written));
    }

    static FightProgress readProgress(@Nullable Object data, Scene<?> scene) {
        Members members = new Members(data, PROGRESS_KEYS);
        List<String> order = members.list("order", Members.oneOf("creature", scene.names()));
        Members.Reader<Integer> count = Members.whole(0, Integer.MAX_VALUE);
        int turns = members.get("turns", Members.whole(0, order.size()));
        return FightProgress.builder()
                .order(order)
                .round(members.get("round", count))
                .turns(turns)
                .inRound(turns > 0 || members.flag("inRound"))
                .entry(members.get("entry", count))
                .eventful(members.get("eventful", Plain::flag))
                .healthMark(members.get("healthMark", Members::anyLong))
                .winner(members.find("winner", Plain::text))
                .renamed(members.find("renamed", names -> Members.entries(names, Plain::text))
                        .getOrElse(Map.of()))
                .build();
    }

    static Data write(FightProgress progress) {
        return Data.of("order", progress.order())
                .with("round", progress.round())
                .with("turns", progress.turns())
                .with("entry", progress.entry())
                .with("eventful", progress.eventful())
                .with("healthMark", progress.healthMark())
                .withAny("winner", progress.winner())
                .withAny("inRound", progress.inRound() && progress.turns() == 0)
                .withAny("renamed", progress.renamed());
    }
}
