package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes up sheets, actions and games for one system from its own descriptions of them. */
final class RandomPlay<S extends Sheet<S>> {
    private static final int ATTEMPTS = 6;
    private static final int STEPS_IN_GAME = 12;

    private final Rulebook<S> rules;
    private final Hints<S> hints;
    private final Random random;
    private final RandomData data;
    private final Shape sheetShape;

    RandomPlay(Rulebook<S> rules, Hints<S> hints, long seed) {
        this.rules = rules;
        this.hints = hints;
        this.random = new Random(SeededDice.of(seed).nextLong());
        this.data = new RandomData(random);
        this.sheetShape = rules.sheetKind().shape(rules);
    }

    RandomData data() {
        return data;
    }

    /** Bad input is how a system says that made-up values do not go together. */
    static <T> Option<T> wellFormed(Supplier<T> make) {
        try {
            return Option.some(make.get());
        } catch (BadInputException malformed) {
            return Option.none();
        }
    }

    @SuppressWarnings("unchecked") // A field of these rules reads their sheets.
    static <S extends Sheet<S>> List<NumberField<S>> numbers(Rulebook<S> rules) {
        return rules.sheetFields().stream()
                .filter(NumberField.class::isInstance)
                .map(field -> (NumberField<S>) field)
                .toList();
    }

    S sheet() {
        if (!hints.sheets().isEmpty() && data.oneIn(3)) {
            return data.pick(hints.sheets());
        }
        return wellFormed(() -> rules.sheetKind().read(data.of(sheetShape), rules))
                .getOrElse(rules.blank());
    }

    Scene<S> scene() {
        Scene<S> scene = rules.scene().withCombat(data.oneIn(3));
        for (String name : Generators.CREATURES) {
            scene = scene.with(name, sheet());
        }
        boolean houseRuled = random.nextBoolean();
        for (Ruling<?> ruling : rules.rulings()) {
            scene = houseRuled ? scene.withRulings(anyValue(ruling)) : scene;
        }
        return scene;
    }

    private <E> Rulings anyValue(Ruling<E> ruling) {
        return ruling.to(data.pick(ruling.values()));
    }

    Option<Action<S>> action(ActionType<S> type) {
        Map<String, @Nullable Object> step = new LinkedHashMap<>(Map.of("do", type.id()));
        if (type.needsActor() || data.oneIn(3)) {
            // One creature does most of the acting, so that a step can follow up on the last.
            step.put("actor", data.oneIn(4) ? data.pick(Generators.CREATURES) : Generators.CREATURES.get(0));
        }
        int odds = data.pick(List.of(1, 2, 2, 5));
        for (Param<?> param : type.params()) {
            if (type.required().contains(param) || data.oneIn(odds)) {
                step.put(param.id(), data.of(param.kind().shape(rules)));
            }
        }
        if (!rules.reactionIds().isEmpty() && data.oneIn(5)) {
            step.put("reactions", List.of(data.pick(rules.reactionIds())));
        }
        return wellFormed(() -> ActionData.read(step, rules));
    }

    /** Plays on from a scene. Every move is well formed, and most are allowed. */
    List<Move<S>> game(Scene<S> start) {
        List<Move<S>> moves = new ArrayList<>();
        Scene<S> scene = start;
        for (int step = 0; step < STEPS_IN_GAME; step++) {
            boolean again = !moves.isEmpty() && data.oneIn(6);
            boolean ofAny = !again && (rules.ownActions().isEmpty() || random.nextBoolean());
            ActionType<S> type = again
                    ? moves.get(moves.size() - 1).action().type()
                    : data.pick(ofAny ? rules.actions() : rules.ownActions());
            scene = attempt(scene, type, moves);
        }
        return List.copyOf(moves);
    }

    private Scene<S> attempt(Scene<S> scene, ActionType<S> type, List<Move<S>> moves) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            boolean hinted = !hints.steps().isEmpty() && data.oneIn(10);
            for (Action<S> action : hinted ? Option.some(data.pick(hints.steps())) : action(type)) {
                Move<S> plain = new Move<>(scene, action, random.nextLong());
                Move<S> move = attempt == 0 ? plain : plain.guarded(() -> plain.in(enabling(scene, action)));
                for (Result<S> result : move.guarded(() -> wellFormed(() -> explained(move)))) {
                    if (result.refusal().isEmpty() || data.oneIn(ATTEMPTS)) {
                        moves.add(move);
                        return result.scene();
                    }
                }
            }
        }
        return scene;
    }

    private Result<S> explained(Move<S> move) {
        Result<S> result = move.roll();
        result.explain();
        return result;
    }

    private Scene<S> enabling(Scene<S> scene, Action<S> action) {
        HostRules<S> host = rules.hostRules();
        Map<String, S> changed = new LinkedHashMap<>();
        for (String name : scene.names()) {
            S sheet = scene.sheet(name);
            if (name.equals(action.actor()) && rules.ownActions().contains(action.type())) {
                S base = data.oneIn(4) ? sheet() : sheet;
                changed.put(name, wellFormed(() -> host.ableTo(base, action)).getOrElse(base));
            } else if (!rules.reactionIds().isEmpty() && data.oneIn(3)) {
                changed.put(name, host.ableToReact(sheet, rules.power(data.pick(rules.reactionIds()))));
            }
        }
        return scene.with(changed);
    }
}
