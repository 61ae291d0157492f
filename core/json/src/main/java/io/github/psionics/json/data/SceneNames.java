package io.github.psionics.json.data;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.Param;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.plain.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looks up what a scenario names: the creatures who are in a scene or will be, and conditions on them. */
public final class SceneNames<S extends Sheet<S>> {
    private final Rulebook<S> rules;
    private final Map<String, String> byFoldedName = new LinkedHashMap<>();

    public SceneNames(Scene<S> scene) {
        this.rules = scene.rulebook();
        scene.names().forEach(this::add);
    }

    /** Adds whoever enters or is renamed in one of these steps. */
    public void admit(List<? extends Step<?>> steps) {
        for (Step<?> step : steps) {
            if (step instanceof Action<?> action && action.type().id().equals("enter")) {
                add(action.actor());
            } else if (step instanceof Action<?> action && action.type().id().equals("rename")) {
                Names.<Param<?>>find("name", action.given())
                        .forEach(name -> add(action.get(name).toString()));
            }
        }
    }

    public void add(String name) {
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

    /** Returns the creatures that a key lists, as the scene spells them. */
    public List<String> spellings(Key key, List<String> names) {
        return Members.each(key, names, this::spelling);
    }

    /** Returns the conditions that a key lists. */
    public List<NamedCondition<S>> conditions(Object key, List<String> texts) {
        return Members.each(key, texts, text -> NamedCondition.parse(text, rules, all()));
    }
}
