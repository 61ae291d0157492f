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
 *
 * @param turnPlace the place of the creature whose turn is open, or {@link #NO_TURN}
 * @param watchers how many creatures bear an effect that waits on another's turn; with none, a turn needs no search
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed, and equals compares what it holds.
public record SceneState<S extends Sheet<S>>(
        Rulebook<S> rulebook,
        Rulings rulings,
        Roster roster,
        boolean inCombat,
        int turnPlace,
        Option<FightProgress> fight,
        @Nullable Object[] sheets,
        int watchers)
        implements Scene<S> {
    /** In place of a creature's place, that no turn is open. */
    public static final int NO_TURN = -1;

    /** Returns the scene with no one in it. */
    public static <S extends Sheet<S>> Scene<S> empty(Rulebook<S> rules) {
        return new SceneState<>(
                rules, rules.houseRulings(), Roster.EMPTY, false, NO_TURN, Option.none(), SheetChunks.of(List.of()), 0);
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
        if (changes == null && fighting == inCombat && openTurn == turnPlace) {
            return this;
        }
        @Nullable Object[] changed = changes == null ? sheets : SheetChunks.with(sheets, size(), changes);
        return new SceneState<>(rulebook, rulings, roster, fighting, openTurn, fight, changed, watching);
    }

    SceneState<S> without(int place) {
        List<String> names = new ArrayList<>(names());
        String leaver = names.remove(place);
        List<@Nullable S> left = sheetList();
        left.remove(place);
        return holding(
                        new Roster(names),
                        left,
                        turnPlace == place ? NO_TURN : turnPlace > place ? turnPlace - 1 : turnPlace)
                .withFight(fight.map(now -> FightNames.afterExit(now, leaver)));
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
        return holding(new Roster(names), all, turnPlace)
                .withFight(fight.map(now -> FightNames.afterRename(now, old, name)));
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
        return new SceneState<>(rulebook, rulings, names, inCombat, openTurn, fight, SheetChunks.of(all), watching);
    }

    @Override
    public SceneState<S> withFight(Option<FightProgress> progress) {
        return new SceneState<>(rulebook, rulings, roster, inCombat, turnPlace, progress, sheets, watchers);
    }

    /** Returns this scene with every sheet replaced. */
    public SceneState<S> withSheets(List<@Nullable S> all) {
        return holding(roster, all, turnPlace);
    }

    /** Returns the part of the scene's hash that does not come from its sheets. */
    public int hashOfTurn() {
        return fight.isEmpty()
                ? turnPlace
                : Objects.hash(
                        turnPlace,
                        fight.get().entry(),
                        fight.get().round(),
                        fight.get().order());
    }

    @Override
    public Option<String> turn() {
        return turnPlace == NO_TURN ? Option.none() : Option.some(roster.nameAt(turnPlace));
    }

    @Override
    public Scene<S> withTurn(String name) {
        return after(null, inCombat, roster.placeOf(name), watchers);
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
            S sheet = BadInputException.within(name, () -> rulebook.sheetKind().resolve(creature.getValue(), rulebook));
            int place = roster.find(name);
            if (place >= 0) {
                all.set(place, sheet);
            } else {
                names.add(name);
                all.add(sheet);
            }
        }
        return holding(all.size() == size() ? roster : new Roster(names), all, turnPlace);
    }

    @Override
    public Scene<S> withRulings(Rulings... changes) {
        return new SceneState<>(
                rulebook,
                rulings.and(changes).checkedFor(rulebook),
                roster,
                inCombat,
                turnPlace,
                fight,
                sheets,
                watchers);
    }

    @Override
    public SceneState<S> withCombat(boolean fighting) {
        return after(null, fighting, turnPlace, watchers);
    }

    /** The share of the scene's hash that one sheet gives, so that the hash can be kept up as sheets change. */
    public static int hashOf(@Nullable Object sheet, int place) {
        long bits = (Objects.hashCode(sheet) + (long) place * 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L;
        return (int) (((bits ^ (bits >>> 29)) * 0x94D049BB133111EBL) >>> 32);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int place = 0; place < size(); place++) {
            hash += hashOf(sheetAt(place), place);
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
                && turnPlace == that.turnPlace
                && fight.equals(that.fight)
                && (rulebook.equals(that.rulebook) || rulebook.id().equals(that.rulebook.id()))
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
