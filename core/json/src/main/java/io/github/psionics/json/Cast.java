package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.Scene;
import io.github.psionics.Step;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Everyone who is in a scene or whom some steps bring into it. */
final class Cast {
    private final Map<String, String> byFoldedName = new LinkedHashMap<>();

    Cast(Scene<?> scene) {
        scene.names().forEach(this::add);
    }

    /** Adds whoever enters in one of these steps. */
    void admit(List<? extends Step<?>> steps) {
        for (Step<?> step : steps) {
            if (step instanceof Action<?> action && action.type().id().equals("enter")) {
                add(action.actor());
            }
        }
    }

    private void add(String name) {
        byFoldedName.putIfAbsent(Names.fold(name), name);
    }

    Collection<String> names() {
        return byFoldedName.values();
    }

    /** Returns a creature's name as the scene spells it. */
    String read(@Nullable Object data) {
        String name = Plain.text(data);
        String known = byFoldedName.get(Names.fold(name));
        if (known == null) {
            throw Names.unknown("creature", name, names());
        }
        return known;
    }
}
