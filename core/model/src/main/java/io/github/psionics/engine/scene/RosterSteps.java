package io.github.psionics.engine.scene;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Patch;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Creature;

/** The host's steps that change who is in the scene, and their names and sheets. */
final class RosterSteps {
    private RosterSteps() {}

    @SuppressWarnings("unchecked") // Host.set takes only a patch of the action's own system.
    static <S extends Sheet<S>> void set(SceneEditor<S> table, Action<S> step) {
        Creature<S> target = table.target();
        S before = target.sheet();
        S patched = ((Patch<S>) step.get(SheetParams.FIELDS))
                .applyTo(before, table.rulebook().fields());
        target.set(EffectNames.respelt(
                patched,
                target.name(),
                name -> table.has(name) ? table.creature(name).name() : name));
        table.rulebook().hostRules().sheetChanged(target, before);
        forgetTheAbsent(target);
        // A sheet that was given as down must not come round still keeping something up.
        Countdown.lapseAs(target, before);
    }

    @SuppressWarnings("unchecked") // Host.enter takes only the sheet of the action's own system.
    static <S extends Sheet<S>> void enter(SceneEditor<S> table, Action<S> step) {
        makeRoomFor(step.actor(), table, "cannot enter");
        S sheet = (S) step.find(SheetParams.SHEET).getOrElse(table.rulebook().blank());
        table.rebase(table.scene().with(step.actor(), sheet));
        forgetTheAbsent(table.actor());
        Countdown.lapse(table.actor());
    }

    static <S extends Sheet<S>> void exit(SceneEditor<S> table, Action<S> step) {
        int place = HostSteps.placeOf(table.actor());
        table.rebase(table.scene().without(place));
        table.everyoneWithEffects(RosterSteps::forgetTheAbsent);
    }

    static <S extends Sheet<S>> void rename(SceneEditor<S> table, Action<S> step) {
        Creature<S> target = table.target();
        String name = Kind.creature().checked(step.get(HostSteps.NAME));
        if (!Names.fold(name).equals(Names.fold(target.name()))) {
            makeRoomFor(name, table, "cannot be the new name");
        }
        table.rebase(table.scene().renamed(HostSteps.placeOf(target), name));
    }

    /** Whoever takes a name inherits nothing that was meant for an earlier holder of it. */
    private static <S extends Sheet<S>> void makeRoomFor(String name, SceneEditor<S> table, String otherwise) {
        if (table.has(name)) {
            throw new BadInputException(Names.quote(name) + " " + otherwise + ": that name is already in the scene");
        }
        table.everyoneWithEffects(RosterSteps::forgetTheAbsent);
    }

    private static <S extends Sheet<S>> void forgetTheAbsent(Creature<S> bearer) {
        Countdown.end(
                bearer,
                effect -> EffectNames.namesAny(effect, name -> !bearer.table().has(name)));
    }
}
