package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.AssumedPowers;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.github.psionics.rule.Power;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the fight that the words describe, or changes a file's. A group is a name that stands for several creatures. */
final class FightWords<S extends Sheet<S>> {
    private static final String ROUNDS = "rounds";
    private static final String ORDER = "order";
    private static final String PLAYERS = "players";
    private static final String COUNT = "count";
    private static final String SIDE = "side";
    private static final List<String> OF_THE_FIGHT = List.of(ROUNDS, ORDER, PLAYERS);
    private static final List<String> USUAL_SIDES = List.of("party", "enemy");

    private final SavedGame<S> game;
    private final Option<Fight<S>> written;
    private final List<Assignment> unread;
    private final Map<String, List<String>> sides = new LinkedHashMap<>();
    private final Map<String, List<String>> groups = new LinkedHashMap<>();
    // For each copy, the creature whose sheet and tactics it starts from.
    private final Map<String, String> originals = new HashMap<>();
    private final Map<String, Map<String, String>> conduct = new HashMap<>();
    private final Map<String, String> settled = new HashMap<>();
    private final boolean changes;

    /** Reads the words that concern the fight, and gives each member of a group the group's fields. */
    FightWords(List<List<String>> typedSides, List<Assignment> words, SavedGame<S> game, Roles roles) {
        this.game = game;
        this.written = game.fight().filter(fight -> typedSides.isEmpty());
        this.unread = new ArrayList<>(words);
        written.forEach(fight -> fight.sides().forEach((side, members) -> sides.put(side, resized(side, members))));
        List<String> typedNames = typedSides.stream().flatMap(List::stream).toList();
        typedSides.forEach(
                side -> addSide(side, Data.joined(typedNames, game.scene().names())));
        if (rules().hostRules().health().isEmpty()) {
            // Otherwise a field such as hp would be blamed first.
            Fight.<S>of(sides).check(game.scene());
        }
        OF_THE_FIGHT.forEach(key -> take(key).forEach(value -> settled.put(key, value)));
        sides.forEach((side, members) -> share(
                side, Names.<String>find(side, groups.keySet()).map(groups::get).getOrElse(members), roles));
        groups.forEach((group, members) -> share(group, members, roles));
        fighters().forEach(name -> enlist(name, roles));
        this.changes = !typedSides.isEmpty()
                || !conduct.isEmpty()
                || !settled.isEmpty()
                || written.exists(fight -> !fight.sides().equals(sides));
        if (changes && (game.paused().isDefined() || game.scene().fight().isDefined())) {
            throw new BadInputException(
                    "the file's game is in the middle of play, so its sides, order and tactics cannot be changed");
        }
    }

    static boolean isOfTheFight(Assignment word, Rulebook<?> rules) {
        return word.sets(Phrase.ACTOR)
                || (OF_THE_FIGHT.stream().anyMatch(word::sets)
                        && Names.find(word.key(), rules.fields()).isEmpty());
    }

    private Rulebook<S> rules() {
        return game.scene().rulebook();
    }

    /** Returns the words that are left for the steps and for single creatures' sheets. */
    List<Assignment> unread() {
        return unread;
    }

    List<String> groupNames() {
        return Data.joined(List.copyOf(groups.keySet()), List.copyOf(sides.keySet()));
    }

    BadInputException unknown(String key) {
        if (Names.find(key, rules().fields()).isDefined()
                || Names.find(key, TacticWords.KEYS).isDefined()) {
            return new BadInputException(Names.quote(key) + " needs a creature or a side: NAME." + key);
        }
        return Names.unknown(
                "word of a fight",
                key,
                Data.joined(OF_THE_FIGHT, List.copyOf((written.isDefined() ? sides : groups).keySet())));
    }

    String originalOf(String name) {
        return originals.getOrDefault(name, name);
    }

    /** Reads the word that has one of these keys. The last one wins, since an axis puts its word last. */
    private Option<String> take(String... keys) {
        List<Assignment> found = unread.stream()
                .filter(word -> Stream.of(keys).anyMatch(word::sets))
                .toList();
        unread.removeAll(found);
        return Option.when(!found.isEmpty(), () -> found.get(found.size() - 1).value());
    }

    private Option<Integer> countOf(String group) {
        return take(group, group + "." + COUNT)
                .map(count -> Members.at("the number of " + Names.quote(group), () ->
                        (int) Plain.whole(new Typed(count), 0, Limits.CREATURES)));
    }

    private void addSide(List<String> names, List<String> taken) {
        String usual = USUAL_SIDES.stream()
                .skip(sides.size())
                .findFirst()
                .filter(name -> Names.find(name, taken).isEmpty())
                .orElse(SIDE + (sides.size() + 1));
        String side = take(names.stream().map(name -> name + "." + SIDE).toArray(String[]::new))
                .getOrElse(usual);
        List<String> members = new ArrayList<>();
        for (String name : names) {
            Option<Integer> count = countOf(name);
            if (count.isDefined()) {
                groups.put(
                        name,
                        IntStream.rangeClosed(1, count.get())
                                .mapToObj(number -> copy(name, name + number))
                                .toList());
            }
            members.addAll(groups.getOrDefault(
                    name, List.of(Names.find(name, game.scene().names()).getOrElse(name))));
        }
        if (Names.find(side, sides.keySet()).isDefined()) {
            throw Plain.twice(side).at(SIDE);
        }
        sides.put(side, members);
    }

    /** A file's side shrinks from its end, and grows by copies of its last creature. */
    private List<String> resized(String side, List<String> members) {
        int count = members.isEmpty() ? 0 : countOf(side).getOrElse(members.size());
        List<String> kept = new ArrayList<>(members.subList(0, Math.min(count, members.size())));
        while (kept.size() < count) {
            String last = members.get(members.size() - 1);
            kept.add(copy(last, last.replaceAll("\\d+$", "") + (kept.size() + 1)));
        }
        return kept;
    }

    private String copy(String original, String name) {
        // A game that was saved after one such fight already has the copies, with their wounds.
        if (game.scene().has(name) || originals.put(name, original) != null) {
            throw new BadInputException("a copy of " + Names.quote(original) + " would be called " + Names.quote(name)
                    + ", but that name is taken");
        }
        return name;
    }

    private void share(String group, List<String> members, Roles roles) {
        for (Assignment word : about(group)) {
            Assignment inner = word.inside(group);
            unread.remove(word);
            members.forEach(name -> {
                if (!setsConduct(name, inner)) {
                    roles.sheet(name).add(inner);
                }
            });
        }
    }

    private void enlist(String name, Roles roles) {
        if (written.isEmpty() || originals.containsKey(name)) {
            roles.sheet(name);
            roles.appears(name);
        }
        about(name).stream()
                .filter(word -> setsConduct(name, word.inside(name)))
                .forEach(unread::remove);
    }

    private List<Assignment> about(String name) {
        return unread.stream()
                .filter(word -> word.key().regionMatches(true, 0, name + ".", 0, name.length() + 1))
                .toList();
    }

    /** A system's own field outranks our word of the same name. */
    private boolean setsConduct(String name, Assignment word) {
        List<Object> known = new ArrayList<>(rules().fields());
        known.addAll(TacticWords.KEYS);
        if (Members.at(name, () -> Names.pick("field", word.head(), known)) instanceof String key) {
            conduct.computeIfAbsent(name, none -> new HashMap<>()).put(key, word.value());
            return true;
        }
        return false;
    }

    private List<String> fighters() {
        return sides.values().stream().flatMap(List::stream).toList();
    }

    /** Returns the fight, now that the sheets are known from which default tactics follow. */
    Fight<S> fight(Scene<S> scene) {
        if (!changes) {
            return written.get();
        }
        Fight<S> fight =
                Fight.<S>of(sides).inOrder(listed(ORDER, Fight::order)).playedBy(listed(PLAYERS, Fight::players));
        Fight.<S>of(sides).check(scene);
        TacticWords<S> reader = new TacticWords<>(scene);
        for (Map.Entry<String, List<String>> side : sides.entrySet()) {
            List<String> foes = fighters().stream()
                    .filter(name -> !side.getValue().contains(name))
                    .toList();
            for (String name : side.getValue()) {
                Map<String, String> words = conduct.getOrDefault(name, Map.of());
                Option<List<Tactic<S>>> tactics =
                        written.flatMap(own -> AssumedPowers.givenTo(originalOf(name), own, own.tactics()));
                if (written.isEmpty() || words.keySet().stream().anyMatch(key -> !key.equals(Phrase.REACTIONS))) {
                    Option<List<Tactic<S>>> before = tactics;
                    tactics = Option.some(Members.at(
                            originalOf(name), () -> reader.tactics(name, foes, words, before, written.isEmpty())));
                }
                fight = tactics.isEmpty() ? fight : fight.withTactics(name, tactics.get());
                Option<List<String>> usual =
                        written.map(own -> AssumedPowers.givenTo(originalOf(name), own, own.reactions())
                                .getOrElse(List.of()));
                List<Power<S>> reactions = Members.at(originalOf(name), () -> reader.reactions(name, words, usual));
                fight = reactions.isEmpty() ? fight : fight.withReactions(name, reactions.toArray(Named[]::new));
            }
        }
        return Option.of(settled.get(ROUNDS))
                .map(most -> Members.at(ROUNDS, () -> (int) Plain.whole(new Typed(most), 1, Limits.STEPS)))
                .orElse(written.flatMap(Fight::rounds))
                .map(fight::forRounds)
                .getOrElse(fight);
    }

    /** Returns the creatures that a word lists, or else those of the file's list who still fight, each followed by its copies. */
    private List<String> listed(String key, Function<Fight<S>, List<String>> inFile) {
        List<String> all = fighters();
        if (settled.containsKey(key)) {
            Map<String, List<String>> named = new LinkedHashMap<>(sides);
            named.putAll(groups);
            all.forEach(name -> named.put(name, List.of(name)));
            return Members.at(
                    key,
                    () -> new CommaList(all)
                            .split(settled.getOrDefault(key, "")).stream()
                                    .flatMap(name -> named
                                            .getOrDefault(
                                                    Names.pick("creature or side", name, named.keySet()), List.of())
                                            .stream())
                                    .toList());
        }
        return written.map(inFile).getOrElse(List.of()).stream()
                .flatMap(name -> Names.find(
                                        name,
                                        written.get().sides().values().stream()
                                                .flatMap(List::stream)
                                                .toList())
                                .isEmpty()
                        ? Stream.of(name)
                        : all.stream().filter(own -> Named.same(originalOf(own), name)))
                .toList();
    }
}
