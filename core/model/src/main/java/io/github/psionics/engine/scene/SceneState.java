package io.github.psionics.engine.scene;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Kind;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of a scene. Under exact odds a sheet may be null: the creature was one of many targets, and
 * nothing has been seen to read it since.
 */
public final class SceneState<S extends Sheet<S>> implements Scene<S> {
    /** In place of a creature's place, that no turn is open. */
    public static final int NO_TURN = -1;

    private final Rulebook<S> rules;
    private final Rulings rulings;
    private final Roster roster;
    private final boolean inCombat;
    private final short turn;
    private final @Nullable FightProgress fight;

    // How many creatures bear an effect that waits on another's turn. With none, a turn needs no search for them.
    private final short watchers;
    private final @Nullable Object[] sheets;

    private SceneState(
            Rulebook<S> rules,
            Rulings rulings,
            Roster roster,
            boolean inCombat,
            int turn,
            @Nullable FightProgress fight,
            @Nullable Object[] sheets,
            int watchers) {
        this.fight = fight;
        this.turn = (short) turn;
        this.watchers = (short) watchers;
        this.rules = rules;
        this.rulings = rulings;
        this.roster = roster;
        this.inCombat = inCombat;
        this.sheets = sheets;
    }

    /** Returns the scene with no one in it. */
    public static <S extends Sheet<S>> Scene<S> empty(Rulebook<S> rules) {
        return new SceneState<>(
                rules, rules.houseRulings(), Roster.EMPTY, false, NO_TURN, null, SheetChunks.of(List.of()), 0);
    }

    public Roster roster() {
        return roster;
    }

    public int size() {
        return roster.size;
    }

    @SuppressWarnings("unchecked") // Only sheets are stored.
    public @Nullable S sheetAt(int place) {
        return (S) SheetChunks.get(sheets, size(), place);
    }

    private List<@Nullable S> sheetList() {
        List<@Nullable S> all = new ArrayList<>(size() + 1);
        for (int place = 0; place < size(); place++) {
            all.add(sheetAt(place));
        }
        return all;
    }

    /** Returns this scene as a rule has left it. */
    public SceneState<S> after(@Nullable SheetChange<S> changes, boolean fighting, int openTurn, int watching) {
        if (changes == null && fighting == inCombat && openTurn == turn) {
            return this;
        }
        @Nullable Object[] changed = changes == null ? sheets : SheetChunks.with(sheets, size(), changes);
        return new SceneState<>(rules, rulings, roster, fighting, openTurn, fight, changed, watching);
    }

    /** Returns how many creatures bear an effect that waits on the turns of another. */
    public int watchers() {
        return watchers;
    }

    /** Returns the place of the creature whose turn is open, or {@link #NO_TURN}. */
    public int turnPlace() {
        return turn;
    }

    SceneState<S> without(int place) {
        List<String> names = new ArrayList<>(names());
        String leaver = names.remove(place);
        List<@Nullable S> left = sheetList();
        left.remove(place);
        return holding(new Roster(names), left, turn == place ? NO_TURN : turn > place ? turn - 1 : turn)
                .withFight(fight().map(progress -> FightNames.afterExit(progress, leaver)));
    }

    SceneState<S> renamed(int place, String name) {
        List<String> names = new ArrayList<>(names());
        String old = names.set(place, name);
        List<@Nullable S> all = sheetList();
        for (int bearer = 0; bearer < all.size(); bearer++) {
            S sheet = all.get(bearer);
            all.set(
                    bearer,
                    sheet == null
                            ? null
                            : EffectNames.respelt(sheet, names.get(bearer), named -> named.equals(old) ? name : named));
        }
        if (all.get(place) == null) {
            // Exact odds know whom they track by name, so this one must be tracked under its old one.
            throw new UntrackedCreature(List.of(old));
        }
        return holding(new Roster(names), all, turn)
                .withFight(fight().map(progress -> FightNames.afterRename(progress, old, name)));
    }

    private SceneState<S> holding(Roster names, List<@Nullable S> all, int openTurn) {
        int watching = 0;
        for (int place = 0; place < all.size(); place++) {
            S sheet = all.get(place);
            if (sheet != null && !sheet.effects().isEmpty()) {
                S respelt = EffectNames.respelt(sheet, names.nameAt(place), names::spelling);
                all.set(place, respelt);
                watching += Countdown.waitsOnAnother(respelt.effects()) ? 1 : 0;
            }
        }
        return new SceneState<>(rules, rulings, names, inCombat, openTurn, fight, SheetChunks.of(all), watching);
    }

    @Override
    public Option<FightProgress> fight() {
        return Option.of(fight);
    }

    @Override
    public SceneState<S> withFight(Option<FightProgress> progress) {
        return new SceneState<>(rules, rulings, roster, inCombat, turn, progress.getOrNull(), sheets, watchers);
    }

    /** Returns this scene with every sheet replaced. */
    public SceneState<S> withSheets(List<@Nullable S> all) {
        return holding(roster, all, turn);
    }

    /** Returns the part of the scene's hash that does not come from its sheets. */
    public int hashOfTurn() {
        return fight == null
                ? turn
                : turn
                        + 31
                                * (fight.entry()
                                        + 31
                                                * (fight.round()
                                                        + 31 * fight.order().hashCode()));
    }

    @Override
    public Option<String> turn() {
        return turn == NO_TURN ? Option.none() : Option.some(roster.nameAt(turn));
    }

    @Override
    public Scene<S> withTurn(String name) {
        return after(null, inCombat, roster.placeOf(name), watchers);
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
            throw new UntrackedCreature(List.of(name));
        }
        return sheet;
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
        return holding(all.size() == size() ? roster : new Roster(names), all, turn);
    }

    private S checked(String name, S sheet) {
        try {
            return rules.sheetKind().resolve(sheet, rules);
        } catch (BadInputException error) {
            throw error.at(name);
        }
    }

    @Override
    public Scene<S> withRulings(Rulings... changes) {
        return new SceneState<>(
                rules, rulings.and(changes).checkedFor(rules), roster, inCombat, turn, fight, sheets, watchers);
    }

    @Override
    public SceneState<S> withCombat(boolean fighting) {
        return after(null, fighting, turn, watchers);
    }

    /** The share of the scene's hash that one sheet gives, so that the hash can be kept up as sheets change. */
    public static int hashOf(int sheetHash, int place) {
        long bits = (sheetHash + (long) place * 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L;
        return (int) (((bits ^ (bits >>> 29)) * 0x94D049BB133111EBL) >>> 32);
    }

    @Override
    public int hashCode() {
        int hash = 0;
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
                && turn == that.turn
                && Objects.equals(fight, that.fight)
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
