package io.github.psionics.engine.scene;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Sheet;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Follows the creatures that a fight names, which the host may rename or take out of the scene while it goes on. */
public record FightNames(Roster roster, Map<String, String> renamed) {
    public static FightNames in(SceneState<?> scene) {
        Option<FightProgress> progress = scene.fight();
        return new FightNames(
                scene.roster(), progress.isEmpty() ? Map.of() : progress.get().renamed());
    }

    static FightProgress afterRename(FightProgress progress, String old, String name) {
        List<String> order = new ArrayList<>(progress.order());
        Collections.replaceAll(order, old, name);
        return withLatest(progress, old, name).order(order).build();
    }

    /** The leaver stays on record under its own name, so that it fights on if it comes back. */
    static FightProgress afterExit(FightProgress progress, String leaver) {
        List<String> order = new ArrayList<>(progress.order());
        int index = order.indexOf(leaver);
        int turns = order.remove(leaver) && index < progress.turns() ? progress.turns() - 1 : progress.turns();
        return withLatest(progress, leaver, leaver).order(order).turns(turns).build();
    }

    private static FightProgress.Builder withLatest(FightProgress progress, String old, String name) {
        Map<String, String> names = new LinkedHashMap<>(progress.renamed());
        // Whoever takes the name of one who left does not take its place in the fight.
        names.replaceAll((earlier, latest) -> !latest.equals(old) && Named.same(latest, name) ? "" : latest);
        names.replaceAll((earlier, latest) -> latest.equals(old) ? name : latest);
        names.putIfAbsent(Names.find(old, names.keySet()).getOrElse(old), name);
        return FightProgress.builder().from(progress).renamed(names);
    }

    /** Returns the latest name of the creature that has had this one. */
    public String latest(String name) {
        return renamed.isEmpty()
                ? name
                : Names.find(name, renamed.keySet()).map(renamed::get).getOrElse(name);
    }

    public boolean hasLeft(String name) {
        return !renamed.isEmpty()
                && roster.find(latest(name)) < 0
                && Names.find(name, renamed.keySet()).isDefined();
    }

    /** Returns the latest names of those of some creatures who have not left. */
    public List<String> ofThosePresent(List<String> creatures) {
        return creatures.stream()
                .filter(name -> !hasLeft(name))
                .map(this::latest)
                .toList();
    }

    /** Returns an action with the latest name of each creature that its parameters name. */
    @SuppressWarnings("unchecked") // A parameter's kind gives the type of its value.
    public <S extends Sheet<S>> Action<S> follow(Action<S> action) {
        Action<S> followed = action;
        for (Param<?> param : action.given()) {
            if (param.kind().equals(Kind.creature())) {
                followed = followed.with((Param<String>) param, latest((String) action.get(param)));
            } else if (param.kind().equals(Kind.creature().list())) {
                Param<List<String>> several = (Param<List<String>>) param;
                followed = followed.with(
                        several, action.get(several).stream().map(this::latest).toList());
            }
        }
        return followed;
    }
}
