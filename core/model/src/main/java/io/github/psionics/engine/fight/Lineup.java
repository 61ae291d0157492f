package io.github.psionics.engine.fight;

import static io.github.psionics.BadInputException.within;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.FightNames;
import io.github.psionics.engine.scene.Roster;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.fight.Tactic;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Rulings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fight checked against one scene's names and rules, with everything in arrays by creature's place. */
public final class Lineup<S extends Sheet<S>> {
    /** The side of a creature that is in the scene and not in the fight. */
    static final int BYSTANDER = -1;

    final Roster roster;
    final FightNames names;
    final Rulebook<S> rules;
    final Rulings rulings;
    final HostRules<S> host;
    final NumberField<S> health;
    final List<String> sideNames;
    final int[] sideOf;

    /** Everyone in the fight: in the fixed order, or else side by side. */
    final int[] fighters;

    final boolean shuffled;

    /** The most rounds; 0 for no bound. */
    final int rounds;

    final BestAttack<S> bestAttack;
    private final List<@Nullable List<BoundTactic<S>>> tactics;
    private final List<List<String>> reactions;
    private final Set<String> anyonesReactions = new HashSet<>();
    private final BitSet played = new BitSet();
    private final boolean anyPlayed;

    Lineup(Fight<S> fight, SceneState<S> scene) {
        roster = scene.roster();
        names = FightNames.in(scene);
        rules = scene.rulebook();
        rulings = scene.rulings();
        host = rules.hostRules();
        health = host.health()
                .getOrElseThrow(() -> new BadInputException(
                        rules.id() + " has no health on its sheets, so no one in it can win a fight"));
        rounds = fight.rounds().getOrElse(0);
        sideNames = List.copyOf(fight.sides().keySet());
        sideOf = new int[roster.size];
        List<Integer> bySide = within("sides", () -> takeSides(fight));
        shuffled = fight.order().isEmpty();
        // A shuffle starts from the scene's order, which a save keeps even if a host sorts its keys.
        List<Integer> inOrder =
                shuffled ? bySide.stream().sorted().toList() : within("order", () -> ordered(fight.order(), bySide));
        fighters = inOrder.stream().mapToInt(Integer::intValue).toArray();

        bestAttack = new BestAttack<>(this);
        tactics = new ArrayList<>(Collections.nCopies(roster.size, null));
        within("tactics", () -> assign(fight.tactics(), tactics, this::bind));
        reactions = new ArrayList<>(Collections.nCopies(roster.size, List.of()));
        within("reactions", () -> assign(fight.reactions(), reactions, (ids, place) -> reactionIds(ids)));
        reactions.forEach(anyonesReactions::addAll);
        anyPlayed = !fight.players().isEmpty();
        fight.players().forEach(who -> within("players", () -> placesOf(who)).forEach(played::set));
    }

    @SuppressWarnings("ReferenceEquality") // Scenes share their parts for as long as those hold.
    boolean fits(SceneState<S> scene) {
        return rules == scene.rulebook()
                && rulings == scene.rulings()
                && roster == scene.roster()
                && names.renamed().equals(FightNames.in(scene).renamed());
    }

    private List<Integer> takeSides(Fight<S> fight) {
        if (sideNames.size() < 2) {
            throw new BadInputException("a fight needs two sides or more");
        }
        Arrays.fill(sideOf, BYSTANDER);
        List<Integer> places = new ArrayList<>();
        Set<String> taken = new HashSet<>(List.of(FightProgress.NONE, FightProgress.UNDECIDED));
        for (int side = 0; side < sideNames.size(); side++) {
            String name = Kind.text().checked(sideNames.get(side));
            List<String> members = Objects.requireNonNull(fight.sides().get(name));
            boolean creature = roster.find(name) >= 0
                    && Names.find(name, names.renamed().values()).isEmpty();
            if (name.isBlank() || creature || !taken.add(Names.fold(name))) {
                throw new BadInputException("a side cannot be called " + Names.quote(name)
                        + ": it needs a name that is not \"none\", \"undecided\", a creature's or another side's");
            }
            if (members.isEmpty()) {
                throw new BadInputException("a side needs a creature").at(name);
            }
            for (String member : names.ofThosePresent(members)) {
                int place = within(name, () -> roster.placeOf(member));
                if (sideOf[place] != BYSTANDER) {
                    throw Plain.twice(member).at(name);
                }
                sideOf[place] = side;
                places.add(place);
            }
        }
        return places;
    }

    private List<Integer> ordered(List<String> order, List<Integer> everyone) {
        Set<Integer> places = new LinkedHashSet<>();
        for (String name : names.ofThosePresent(order)) {
            if (!places.add(fighter(name))) {
                throw Plain.twice(name);
            }
        }
        for (int place : everyone) {
            if (!places.contains(place)) {
                throw new BadInputException(
                        Names.quote(roster.nameAt(place)) + " is left out; list everyone in the fight once");
            }
        }
        return List.copyOf(places);
    }

    /** Returns the place of a creature that must be in the fight. */
    int fighter(String name) {
        int place = roster.placeOf(name);
        if (sideOf[place] == BYSTANDER) {
            throw new BadInputException(Names.quote(name) + " is on no side");
        }
        return place;
    }

    /** Gives each creature what is listed for it, or else what is listed for its side. */
    private <T, U> List<U> assign(Map<String, T> given, List<U> byPlace, BiFunction<T, Integer, U> bind) {
        Set<String> seen = new HashSet<>();
        for (boolean creatures : new boolean[] {false, true}) {
            given.forEach((who, value) -> {
                if (creatures == Names.find(who, sideNames).isEmpty()) {
                    if (!seen.add(Names.fold(who))) {
                        throw Plain.twice(who);
                    }
                    placesOf(who).forEach(place -> byPlace.set(place, within(who, () -> bind.apply(value, place))));
                }
            });
        }
        return byPlace;
    }

    private IntStream placesOf(String who) {
        if (Names.find(who, sideNames).isEmpty() && (names.hasLeft(who) || roster.find(names.latest(who)) >= 0)) {
            return names.ofThosePresent(List.of(who)).stream().mapToInt(this::fighter);
        }
        List<String> known =
                Stream.concat(sideNames.stream(), roster.names().stream()).toList();
        int side = sideNames.indexOf(Names.pick("creature or side", who, known));
        return Arrays.stream(fighters).filter(place -> sideOf[place] == side);
    }

    private List<String> reactionIds(List<String> written) {
        return written.stream()
                .map(id -> Names.pick("reaction", id, rules.reactionIds()))
                .toList();
    }

    private List<BoundTactic<S>> bind(List<Tactic<S>> entries, int actor) {
        Limits.require(entries.size(), Limits.ITEMS, "items in a list");
        List<BoundTactic<S>> bound = new ArrayList<>();
        for (Tactic<S> entry : entries) {
            bound.add(within("[" + bound.size() + "]", () -> new BoundTactic<>(entry, actor, this)));
        }
        return bound;
    }

    /** Returns a creature's tactics; null if it has been given none. */
    @Nullable
    List<BoundTactic<S>> tacticsOf(int place) {
        return tactics.get(place);
    }

    boolean isPlayed(int place) {
        return played.get(place);
    }

    boolean isAsked(int place) {
        return !anyPlayed || played.get(place);
    }

    boolean anyoneTakes(String reaction) {
        return !anyonesReactions.isEmpty() && anyonesReactions.contains(reaction);
    }

    boolean takes(int place, String reaction) {
        return reactions.get(place).contains(reaction);
    }
}
