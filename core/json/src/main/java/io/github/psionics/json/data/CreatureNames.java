package io.github.psionics.json.data;

import io.github.psionics.Action;
import io.github.psionics.Scene;
import io.github.psionics.Step;
import io.github.psionics.field.Param;
import io.github.psionics.plain.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everyone who is in a scene or whom some steps bring into it. */
public final class CreatureNames {
    private final Map<String, String> byFoldedName = new LinkedHashMap<>();

    public CreatureNames(Scene<?> scene) {
        scene.names().forEach(this::add);
    }

    /** Adds whoever enters or is renamed in one of these steps. */
    public void admit(List<? extends Step<?>> steps) {
        for (Step<?> step : steps) {
            if (step instanceof Action<?> action && action.type().id().equals("enter")) {
                add(action.actor());
            }
            if (step instanceof Action<?> action && action.type().id().equals("rename")) {
                Names.<Param<?>>find("name", action.given())
                        .forEach(name -> add(action.get(name).toString()));
            }
        }
    }

    private void add(String name) {
        byFoldedName.putIfAbsent(Names.fold(name), name);
    }

    public Collection<String> all() {
        return byFoldedName.values();
    }

    /** Returns a creature's name as the scene spells it. */
    public String spelling(String name) {
        String known = byFoldedName.get(Names.fold(name));
        if (known == null) {
            throw Names.unknown("creature", name, all());
        }
        return known;
    }
}
