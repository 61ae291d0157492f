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
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.Rulings;
import io.vavr.collection.Vector;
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
    private final Stage<S> stage;
    private final Vector<S> sheets;

    /** What few actions change, kept together so that most new scenes are two references. */
    private record Stage<S extends Sheet<S>>(Rulebook<S> rules, Rulings rulings, Roster roster, boolean inCombat) {}

    private SceneState(Stage<S> stage, Vector<S> sheets) {
        this.stage = stage;
        this.sheets = sheets;
    }

    /** Returns the scene with no one in it. */
    public static <S extends Sheet<S>> Scene<S> empty(Rulebook<S> rules) {
        return new SceneState<>(new Stage<>(rules, rules.houseRulings(), Roster.EMPTY, false), Vector.empty());
    }

    Roster roster() {
        return stage.roster;
    }

    int size() {
        return sheets.size();
    }

    @Nullable
    S sheetAt(int place) {
        return sheets.get(place);
    }

    /** Returns this scene with the sheets of those seats that were changed. */
    @SuppressWarnings("NullAway") // A null sheet is a creature that exact odds do not track.
    SceneState<S> withSeats(@Nullable Seat<S> first) {
        Vector<S> changed = null;
        for (Seat<S> seat = first; seat != null; seat = seat.next) {
            if (seat.isChanged()) {
                changed = (changed == null ? sheets : changed).update(seat.place, seat.sheet);
            }
        }
        return changed == null ? this : new SceneState<>(stage, changed);
    }

    SceneState<S> without(int place) {
        List<String> names = new ArrayList<>(names());
        names.remove(place);
        return new SceneState<>(staged(new Roster(names)), sheets.removeAt(place));
    }

    private Stage<S> staged(Roster roster) {
        return new Stage<>(stage.rules, stage.rulings, roster, stage.inCombat);
    }

    @Override
    public Rulebook<S> rulebook() {
        return stage.rules;
    }

    @Override
    public Rulings rulings() {
        return stage.rulings;
    }

    @Override
    public List<String> names() {
        return stage.roster.names();
    }

    @Override
    public boolean has(String name) {
        return stage.roster.find(name) >= 0;
    }

    @Override
    public boolean inCombat() {
        return stage.inCombat;
    }

    @Override
    public S sheet(String name) {
        S sheet = sheetAt(stage.roster.placeOf(name));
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
        List<S> added = new ArrayList<>();
        Vector<S> replaced = sheets;
        for (Map.Entry<String, S> creature : creatures.entrySet()) {
            String name = Kind.creature().checked(creature.getKey());
            S sheet = checked(name, creature.getValue());
            int place = stage.roster.find(name);
            if (place >= 0) {
                replaced = replaced.update(place, sheet);
            } else {
                names.add(name);
                added.add(sheet);
            }
        }
        return new SceneState<>(added.isEmpty() ? stage : staged(new Roster(names)), replaced.appendAll(added));
    }

    /** Whatever reads back from its own plain data has the right ranges and known names, and so can be saved. */
    private S checked(String name, S sheet) {
        for (Field<S, ?> field : stage.rules.fields()) {
            try {
                if (!field.isReadOnly()) {
                    field.kind().read(field.write(sheet, stage.rules), stage.rules);
                }
            } catch (BadInputException error) {
                throw error.at(field.id()).at(name);
            }
        }
        return sheet;
    }

    @Override
    public Scene<S> withRulings(Rulings... changes) {
        Rulings rulings = stage.rulings.and(changes).checkedFor(stage.rules);
        return new SceneState<>(new Stage<>(stage.rules, rulings, stage.roster, stage.inCombat), sheets);
    }

    @Override
    public SceneState<S> withCombat(boolean inCombat) {
        return new SceneState<>(new Stage<>(stage.rules, stage.rulings, stage.roster, inCombat), sheets);
    }

    @Override
    public Result<S> roll(Step<S> step, RandomGenerator dice, Policy<S> policy) {
        Action<S> action = step.actionIn(this).under(stage.rules);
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
    static int hashOf(@Nullable Object sheet, int place) {
        long bits = (Objects.hashCode(sheet) + (long) place * 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L;
        return (int) (((bits ^ (bits >>> 29)) * 0x94D049BB133111EBL) >>> 32);
    }

    @Override
    public int hashCode() {
        int hash = Boolean.hashCode(stage.inCombat);
        for (int place = 0; place < size(); place++) {
            hash += hashOf(sheetAt(place), place);
        }
        return hash;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Identity is only a shortcut.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof SceneState<?> that) || !(stage == that.stage || hasSameStage(that))) {
            return false;
        }
        for (int place = 0; place < size(); place++) {
            if (!Objects.equals(sheetAt(place), that.sheetAt(place))) {
                return false;
            }
        }
        return true;
    }

    private boolean hasSameStage(SceneState<?> that) {
        return inCombat() == that.inCombat()
                && rulebook().id().equals(that.rulebook().id())
                && names().equals(that.names())
                && rulings().equals(that.rulings());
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
