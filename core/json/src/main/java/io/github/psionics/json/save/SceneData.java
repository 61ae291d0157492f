package io.github.psionics.json.save;

import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Kind;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Setting;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Scenes as plain data: the system, its settings, the rulings, the combat flag and the creatures. */
public final class SceneData {
    private SceneData() {}

    public static <S extends Sheet<S>> Scene<S> read(Members members, Rulebook<S> rules) {
        Scene<S> empty = members.find(Key.RULINGS, data -> rules.scene().withRulings(Rulings.read(data, rules)))
                .getOrElse(rules::scene);
        List<String> order = members.list(Key.ORDER, Plain::text);
        Scene<S> peopled = members.find(
                        Key.CREATURES, data -> empty.with(creatures(data, order, rules, Migration.of(members))))
                .getOrElse(empty);
        Scene<S> scene =
                members.find(Key.COMBAT, Plain::flag).map(peopled::withCombat).getOrElse(peopled);
        return members.find(Key.TURN, name -> scene.withTurn(Plain.text(name))).getOrElse(scene);
    }

    public static <S extends Sheet<S>> Rulebook<S> configured(Rulebook<S> system, Map<String, ?> settings) {
        return settings.isEmpty() ? system : Members.at(Key.SETTINGS, () -> withSettings(system, settings));
    }

    private static <S extends Sheet<S>> Rulebook<S> withSettings(Rulebook<S> system, Map<String, ?> data) {
        List<String> names = system.settings().stream().map(Setting::id).toList();
        Members given = new Members(data, names);
        Rulebook<S> rules = system;
        for (String name : names) {
            Rulebook<S> soFar = rules;
            Setting<S, ?> setting = Names.pick("setting", name, soFar.settings());
            rules = given.find(name, value -> setting.read(value, soFar)).getOrElse(soFar);
        }
        return rules;
    }

    private static <S extends Sheet<S>> Map<String, S> creatures(
            @Nullable Object data, List<String> order, Rulebook<S> rules, Migration migration) {
        Map<String, ?> given = Plain.object(data);
        Limits.require(given.size(), Limits.CREATURES, "creatures in a scene");
        Map<String, S> sheets = new LinkedHashMap<>();
        // Someone may have added or removed a creature by hand, so the order need not name exactly those present.
        Set<String> names = new LinkedHashSet<>();
        List<String> present = order.isEmpty() ? List.of() : Names.indexed(List.copyOf(given.keySet()));
        order.forEach(name -> Names.find(name, present).forEach(names::add));
        names.addAll(given.keySet());
        for (String name : names) {
            sheets.put(
                    Kind.creature().checked(name),
                    Members.at(name, () -> migration.sheet(given.get(name), name, rules)));
        }
        return sheets;
    }

    public static <S extends Sheet<S>> Data writeTo(Data data, Scene<S> scene) {
        Rulebook<S> rules = scene.rulebook();
        Data settings = new Data();
        rules.settings().forEach(setting -> settings.with(setting, setting.write(rules)));
        scene.names()
                .forEach(name -> Limits.require(
                        scene.sheet(name).effects().toList().size(), Limits.ITEMS, "effects on a saved sheet"));
        Data creatures = new Data();
        scene.names().forEach(name -> creatures.with(name, rules.sheetKind().write(scene.sheet(name), rules)));
        return data.with(Key.SYSTEM, rules.id())
                .withAny(Key.SETTINGS, settings.map())
                .withAny(Key.RULINGS, scene.rulings().write())
                .withAny(Key.COMBAT, scene.inCombat())
                .withAny(Key.TURN, scene.turn().getOrNull())
                .withAny(Key.ORDER, scene.names().size() > 1 ? scene.names() : null)
                .with(Key.CREATURES, creatures.map());
    }
}
