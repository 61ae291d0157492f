package io.github.psionics.json.scenario;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Gives creatures what some steps need of them, so that a question need not spell out who knows which power. */
public final class AssumedPowers {
    private AssumedPowers() {}

    public static <S extends Sheet<S>> Scene<S> granted(Scene<S> start, List<Action<S>> steps) {
        Scene<S> scene = start;
        Rulebook<S> rules = scene.rulebook();
        for (Action<S> given : steps) {
            Action<S> step = rules.bind(given);
            if (rules.ownActions().contains(step.type())) {
                scene = changed(scene, step.actor(), sheet -> rules.hostRules().ableTo(sheet, step));
            }
            for (String reaction : step.reactions()) {
                for (String target : step.targets()) {
                    scene = changed(
                            scene, target, sheet -> rules.hostRules().ableToReact(sheet, rules.power(reaction)));
                }
            }
        }
        return scene;
    }

    public static <S extends Sheet<S>> Scene<S> granted(Scene<S> start, Fight<S> fight) {
        Scene<S> scene = start;
        Rulebook<S> rules = scene.rulebook();
        Map<String, String> renamed = scene.fight().map(FightProgress::renamed).getOrElse(Map.of());
        for (String listed : Data.flattened(fight.sides().values())) {
            String name = Names.find(listed, renamed.keySet()).map(renamed::get).getOrElse(listed);
            for (Tactic<S> tactic : givenTo(listed, fight, fight.tactics()).getOrElse(List.of())) {
                scene = changed(scene, name, sheet -> ableToFollow(tactic, name, sheet, rules));
            }
            for (String reaction : givenTo(listed, fight, fight.reactions()).getOrElse(List.of())) {
                scene = changed(scene, name, sheet -> rules.hostRules().ableToReact(sheet, rules.power(reaction)));
            }
        }
        return scene;
    }

    /** Returns the sheet with what a tactic needs of it. Whom the tactic will pick makes no difference to that. */
    public static <S extends Sheet<S>> S ableToFollow(Tactic<S> tactic, String name, S sheet, Rulebook<S> rules) {
        Action<S> step = tactic.action().by(name);
        ActionType<S> type = rules.action(step.type().id());
        boolean lacksTarget = step.targets().isEmpty() && type.takesTarget();
        return rules.ownActions().contains(type)
                ? rules.hostRules().ableTo(sheet, rules.bind(lacksTarget ? step.at(name) : step))
                : sheet;
    }

    /** Returns what a fight lists for a creature, or else for its side. */
    public static <T> Option<T> givenTo(String name, Fight<?> fight, Map<String, T> listed) {
        Stream<String> side = fight.sides().entrySet().stream()
                .filter(own -> Names.find(name, own.getValue()).isDefined())
                .map(Map.Entry::getKey);
        return Option.ofOptional(Stream.concat(Stream.of(name), side)
                .flatMap(who -> Names.<String>find(who, listed.keySet()).toJavaStream())
                .findFirst()
                .map(listed::get));
    }

    private static <S extends Sheet<S>> Scene<S> changed(Scene<S> scene, String name, UnaryOperator<S> change) {
        return scene.has(name)
                ? scene.with(Names.pick("creature", name, scene.names()), change.apply(scene.sheet(name)))
                : scene;
    }
}
