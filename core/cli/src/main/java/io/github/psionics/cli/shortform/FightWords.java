package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the fight that the words describe, or changes a file's. A group is a name that stands for several creatures. */
final class FightWords<S extends Sheet<S>> {
    private static final String ROUNDS = "rounds";
    private static final String ORDER = "order";
    private static final String PLAYERS = "players";
    private static final List<String> OF_THE_FIGHT = List.of(ROUNDS, ORDER, PLAYERS);
    private static final List<String> USUAL_SIDES = List.of("party", "enemy");

    private final Scene<S> start;
    private final Rulebook<S> rules;
    private final Option<Fight<S>> written;
    private final List<Assignment> unread;
    private final Map<String, List<String>> sides = new LinkedHashMap<>();
    private final Map<String, List<String>> groups = new LinkedHashMap<>();
    // For each copy, the creature whose sheet and tactics it starts from.
    private final Map<String, String> originals = new HashMap<>();
    private final Map<String, Data> conduct = new HashMap<>();
    private final Data terms = new Data();

    /** Reads the words that concern the fight, and gives each member of a group the group's fields. */
    FightWords(List<List<String>> typedSides, List<Assignment> words, SavedGame<S> game, Roles roles) {
        this.start = game.scene();
        this.rules = start.rulebook();
        this.written = game.fight().filter(fight -> typedSides.isEmpty());
        this.unread = new ArrayList<>(words);
        written.forEach(fight -> fight.sides().forEach(this::addWrittenSide));
        typedSides.forEach(side -> addTypedSide(side, Data.joined(Data.flattened(typedSides), start.names())));
        if (rules.hostRules().health().isEmpty()) {
            // Otherwise a field such as hp would be blamed first.
            Fight.<S>of(sides).check(start);
        }
        OF_THE_FIGHT.forEach(key -> terms.withAny(key, take(List.of(key))));
        // The scene lists them as they were typed, whichever of them have words, since a shuffle starts from that
        // order.
        List<String> made = Data.where(fighters(), name -> written.isEmpty() || originals.containsKey(name));
        made.forEach(roles::sheet);
        made.forEach(roles::appears);
        sides.forEach((side, members) ->
                share(side, Names.find(side, groups.keySet()).map(groups::get).getOrElse(members), roles));
        groups.forEach((group, members) -> share(group, members, roles));
        for (String name : fighters()) {
            unread.removeIf(word -> isAbout(name, word) && setsConduct(name, word.inside(name)));
        }
        if (!isUnchanged() && (game.paused().isDefined() || start.fight().isDefined())) {
            throw new BadInputException(
                    "the file's game is in the middle of play, so its sides, order and tactics cannot be changed");
        }
    }

    static boolean isOfTheFight(Assignment word, Rulebook<?> rules) {
        return word.sets(Phrase.ACTOR) || (word.setsAnyOf(OF_THE_FIGHT) && !word.setsAnyOf(rules.fields()));
    }

    /** Returns the words that are left for the steps and for single creatures' sheets. */
    List<Assignment> unread() {
        return unread;
    }

    List<String> groupNames() {
        return Data.flattened(List.of(groups.keySet(), sides.keySet()));
    }

    BadInputException unknown(Assignment word) {
        if (word.setsAnyOf(rules.fields()) || word.setsAnyOf(TacticWords.KEYS)) {
            return new BadInputException(Names.quote(word.key()) + " needs a creature or a side: NAME." + word.key());
        }
        Set<String> counted = (written.isDefined() ? sides : groups).keySet();
        return Names.unknown("word of a fight", word.key(), Data.flattened(List.of(OF_THE_FIGHT, counted)));
    }

    String originalOf(String name) {
        return originals.getOrDefault(name, name);
    }

    private List<String> fighters() {
        return Data.flattened(sides.values());
    }

    private boolean isUnchanged() {
        return conduct.isEmpty() && terms.isEmpty() && written.map(Fight::sides).contains(sides);
    }

    /** Reads the word that has one of these keys. The last one wins, since an axis puts its word last. */
    private Option<Typed> take(List<String> keys) {
        List<Assignment> found = Data.where(unread, word -> word.setsAnyOf(keys));
        unread.removeAll(found);
        return Option.when(!found.isEmpty(), () -> found.get(found.size() - 1).typed());
    }

    private Option<Integer> countOf(String group) {
        Option<Typed> count = take(List.of(group, group + ".count"));
        return Members.at(
                "the number of " + Names.quote(group), () -> count.map(Members.whole(0, Limits.CREATURES)::read));
    }

    private void addTypedSide(List<String> names, List<String> taken) {
        int place = sides.size();
        boolean hasUsualName = place < USUAL_SIDES.size() && !Names.has(USUAL_SIDES.get(place), taken);
        String usual = hasUsualName ? USUAL_SIDES.get(place) : "side" + (place + 1);
        String side =
                take(Data.each(names, name -> name + ".side")).map(Typed::text).getOrElse(usual);
        List<String> members = new ArrayList<>();
        for (String name : names) {
            countOf(name).forEach(count -> groups.put(name, copies(name, name, 1, count)));
            String spelt = Names.find(name, start.names()).getOrElse(name);
            members.addAll(groups.getOrDefault(name, List.of(spelt)));
        }
        if (Names.has(side, sides.keySet())) {
            throw Plain.twice(side).at("side");
        }
        sides.put(side, members);
    }

    /** A file's side shrinks from its end, and grows by copies of its last creature. */
    private void addWrittenSide(String side, List<String> members) {
        int count = members.isEmpty() ? 0 : countOf(side).getOrElse(members.size());
        if (count <= members.size()) {
            sides.put(side, members.subList(0, count));
        } else {
            String last = members.get(members.size() - 1);
            sides.put(
                    side, Data.joined(members, copies(last, last.replaceAll("\\d+$", ""), members.size() + 1, count)));
        }
    }

    private List<String> copies(String original, String stem, int first, int last) {
        List<String> names = new ArrayList<>();
        for (int number = first; number <= last; number++) {
            String name = stem + number;
            // A game that was saved after one such fight already has the copies, with their wounds.
            if (start.has(name) || originals.put(name, original) != null) {
                throw new BadInputException("a copy of " + Names.quote(original) + " would be called "
                        + Names.quote(name) + ", but that name is taken");
            }
            names.add(name);
        }
        return names;
    }

    private void share(String group, List<String> members, Roles roles) {
        for (Assignment word : Data.where(unread, each -> isAbout(group, each))) {
            unread.remove(word);
            for (String name : members) {
                if (!setsConduct(name, word.inside(group))) {
                    roles.sheet(name).add(word.inside(group));
                }
            }
        }
    }

    private static boolean isAbout(String name, Assignment word) {
        return word.key().regionMatches(true, 0, name + ".", 0, name.length() + 1);
    }

    /** A system's own field outranks our word of the same name. */
    private boolean setsConduct(String name, Assignment word) {
        List<Object> known = Data.joined(rules.fields(), TacticWords.KEYS);
        if (Members.at(name, () -> Names.pick("field", word.head(), known)) instanceof String key) {
            conduct.computeIfAbsent(name, none -> new Data()).put(key, word.typed());
            return true;
        }
        return false;
    }

    /** Returns the fight, now that the sheets are known from which default tactics follow. */
    Fight<S> fight(Scene<S> scene) {
        if (isUnchanged()) {
            return written.get();
        }
        Members typed = new Members(terms, OF_THE_FIGHT);
        List<String> order = typed.find(ORDER, this::listed).getOrElse(() -> carriedOver(Fight::order));
        List<String> players = typed.find(PLAYERS, this::listed).getOrElse(() -> carriedOver(Fight::players));
        Fight.<S>of(sides).check(scene);
        Fight<S> fight = Fight.<S>of(sides).inOrder(order).playedBy(players);
        TacticWords<S> tactics = new TacticWords<>(scene, written);
        for (List<String> side : sides.values()) {
            List<String> foes = Data.where(fighters(), name -> !side.contains(name));
            for (String name : side) {
                Fight<S> soFar = fight;
                Data words = conduct.getOrDefault(name, new Data());
                fight = Members.at(originalOf(name), () -> tactics.add(soFar, name, originalOf(name), foes, words));
            }
        }
        Option<Integer> rounds = typed.find(ROUNDS, Members.whole(1, Limits.STEPS));
        return rounds.orElse(written.flatMap(Fight::rounds))
                .map(fight::forRounds)
                .getOrElse(fight);
    }

    /** Returns the creatures that a word lists by their own names, or by their groups' or sides'. */
    private List<String> listed(@Nullable Object typed) {
        Map<String, List<String>> named = new LinkedHashMap<>(sides);
        named.putAll(groups);
        fighters().forEach(name -> named.put(name, List.of(name)));
        List<String> names = new CommaList(fighters()).split(Plain.text(typed));
        return Data.flattened(
                Data.each(names, name -> named.get(Names.pick("creature or side", name, named.keySet()))));
    }

    /** Returns those of a file's list who still fight, each followed by its copies. */
    private List<String> carriedOver(Function<Fight<S>, List<String>> list) {
        List<String> kept = new ArrayList<>();
        for (String name : written.map(list).getOrElse(List.of())) {
            List<String> inFile = Data.flattened(written.get().sides().values());
            List<String> copies = Data.where(fighters(), own -> Named.same(originalOf(own), name));
            kept.addAll(Names.has(name, inFile) ? copies : List.of(name));
        }
        return kept;
    }
}
