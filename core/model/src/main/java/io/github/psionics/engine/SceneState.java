package io.github.psionics.engine;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.Rulings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of a scene. Under exact odds a sheet may be null: the creature was one of many targets, and
 * nothing has been seen to read it since.
 *
 * @param <S> the system's sheet
 */
public final class SceneState<S extends Sheet<S>> implements Scene<S> {
    private static final int LARGEST_SEARCHED = 8;

    private final Rulebook<S> rules;
    private final Rulings rulings;
    private final Roster roster;
    private final boolean inCombat;
    // How many creatures bear an effect that waits on another's turn. Only a large scene counts them, to spare each of
    // its turns a search.
    private final short watchers;
    private final @Nullable Object[] sheets;

    private SceneState(
            Rulebook<S> rules,
            Rulings rulings,
            Roster roster,
            boolean inCombat,
            @Nullable Object[] sheets,
            int watchers) {
        this.watchers = (short) watchers;
        this.rules = rules;
        this.rulings = rulings;
        this.roster = roster;
        this.inCombat = inCombat;
        this.sheets = sheets;
    }

    /** Returns the scene with no one in it. */
    public static <S extends Sheet<S>> Scene<S> empty(Rulebook<S> rules) {
        return new SceneState<>(rules, rules.houseRulings(), Roster.EMPTY, false, Shelves.of(List.of()), 0);
    }

    Roster roster() {
        return roster;
    }

    int size() {
        return roster.size;
    }

    @SuppressWarnings("unchecked") // Only sheets are shelved.
    @Nullable
    S sheetAt(int place) {
        return (S) Shelves.get(sheets, size(), place);
    }

    private List<@Nullable S> sheetList() {
        List<@Nullable S> all = new ArrayList<>(size() + 1);
        for (int place = 0; place < size(); place++) {
            all.add(sheetAt(place));
        }
        return all;
    }

    /** Returns this scene with the sheets of those seats that were changed. */
    SceneState<S> withSeats(@Nullable Seat<S> first) {
        @Nullable Object[] changed = Shelves.with(sheets, size(), first);
        if (changed == sheets) {
            return this;
        }
        int watching = size() > LARGEST_SEARCHED ? watchersWith(first) : 0;
        return new SceneState<>(rules, rulings, roster, inCombat, changed, watching);
    }

    private int watchersWith(@Nullable Seat<S> first) {
        int watching = watchers;
        for (Seat<S> seat = first; seat != null; seat = seat.next) {
            watching += watches(seat.sheet, seat.name()) - watches(seat.original, seat.name());
        }
        return watching;
    }

    private static int watches(@Nullable Sheet<?> sheet, String name) {
        return sheet != null && Countdown.waitsOnAnother(sheet.effects(), name) ? 1 : 0;
    }

    /** Tells whether one creature's turn could end an effect on another. */
    boolean mayHaveWatchers() {
        return size() <= LARGEST_SEARCHED || watchers > 0;
    }

    SceneState<S> without(int place) {
        List<String> names = new ArrayList<>(names());
        names.remove(place);
        List<@Nullable S> left = sheetList();
        left.remove(place);
        return holding(new Roster(names), left);
    }

    private SceneState<S> holding(Roster names, List<@Nullable S> all) {
        int watching = 0;
        for (int place = 0; place < all.size(); place++) {
            watching += watches(all.get(place), names.nameAt(place));
        }
        return new SceneState<>(rules, rulings, names, inCombat, Shelves.of(all), watching);
    }

    @Override
    public Rulebook<S> rulebook() {
        return rules;
    }

    @Override
    public Rulings rulings() {
        return rulings;
    }

    @Override
    public List<String> names() {
        return roster.names();
    }

    @Override
    public boolean has(String name) {
        return roster.find(name) >= 0;
    }

    @Override
    public boolean inCombat() {
        return inCombat;
    }

    @Override
    public S sheet(String name) {
        S sheet = sheetAt(roster.placeOf(name));
        if (sheet == null) {
            throw new Untracked(List.of(name));
        }
        return sheet;
    }

    @Override
    public boolean played() {
        return false;
    }

    @Override
    public Outcome outcome() {
        return Outcome.REFUSED;
    }

    @Override
    public long get(Quantity quantity) {
        return 0;
    }

    @Override
    public SceneState<S> with(String name, S sheet) {
        return with(Map.of(Objects.requireNonNull(name, "name"), Objects.requireNonNull(sheet, "sheet")));
    }

    @Override
    public SceneState<S> with(Map<String, S> creatures) {
        Limits.require(creatures.size(), Limits.CREATURES, "creatures in a scene");
        List<String> names = new ArrayList<>(names());
        List<@Nullable S> all = sheetList();
        for (Map.Entry<String, S> creature : creatures.entrySet()) {
            String name = Kind.creature().checked(creature.getKey());
            S sheet = checked(name, creature.getValue());
            int place = roster.find(name);
            if (place >= 0) {
                all.set(place, sheet);
            } else {
                names.add(name);
                all.add(sheet);
            }
        }
        return holding(all.size() == size() ? roster : new Roster(names), all);
    }

    private S checked(String name, S sheet) {
        try {
            rules.sheetKind().verify(sheet, rules);
        } catch (BadInputException error) {
            throw error.at(name);
        }
        return sheet;
    }

    @Override
    public Scene<S> withRulings(Rulings... changes) {
        return new SceneState<>(rules, rulings.and(changes).checkedFor(rules), roster, inCombat, sheets, watchers);
    }

    @Override
    public SceneState<S> withCombat(boolean fighting) {
        return new SceneState<>(rules, rulings, roster, fighting, sheets, watchers);
    }

    @Override
    public Result<S> roll(Step<S> step, RandomGenerator dice, Policy<S> policy) {
        Action<S> action = step.actionIn(this).under(rules);
        SeededDice seeded = dice instanceof SeededDice own ? own : SeededDice.of(dice.nextLong());
        return SeededBoard.resolve(this, action, seeded, Players.orNull(List.of(), policy));
    }

    @Override
    public Progress<S> play(Plan<S> plan, DiceSource dice, Policy<S> policy) {
        return Playthrough.start(this, plan, dice, policy);
    }

    @Override
    public Progress<S> resume(Paused<S> paused, DiceSource dice, Policy<S> policy) {
        return Playthrough.resume(this, paused, dice, policy);
    }

    @Override
    public Prospect<S> prospect(Action<S> action) {
        return Prospects.of(this, action);
    }

    /** The share of the scene's hash that one sheet gives, so that the hash can be kept up as sheets change. */
    static int hashOf(int sheetHash, int place) {
        long bits = (sheetHash + (long) place * 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L;
        return (int) (((bits ^ (bits >>> 29)) * 0x94D049BB133111EBL) >>> 32);
    }

    @Override
    public int hashCode() {
        int hash = Boolean.hashCode(inCombat);
        for (int place = 0; place < size(); place++) {
            hash += hashOf(Objects.hashCode(sheetAt(place)), place);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof SceneState<?> that) || !hasSameSetting(that)) {
            return false;
        }
        for (int place = 0; place < size(); place++) {
            if (!Objects.equals(sheetAt(place), that.sheetAt(place))) {
                return false;
            }
        }
        return true;
    }

    private boolean hasSameSetting(SceneState<?> that) {
        return inCombat == that.inCombat
                && (rules.equals(that.rules) || rules.id().equals(that.rules.id()))
                && (roster.equals(that.roster) || names().equals(that.names()))
                && rulings.equals(that.rulings);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", rulebook().id() + (inCombat() ? " in combat {" : " {"), "}");
        for (int place = 0; place < size(); place++) {
            text.add(names().get(place) + "=" + sheetAt(place));
        }
        return text.toString();
    }
}
