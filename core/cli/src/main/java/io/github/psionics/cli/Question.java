package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.json.Ask;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Rulings;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** What the words and options of a command ask. It becomes a scenario in plain data, as a file would give it. */
final class Question {
    private static final String STEPS = "steps";

    private final Call call;
    private final Map<String, ?> start;
    private final boolean fromFile;
    private final Rulebook<?> rules;
    private final Rulings rulings;
    private final List<Phrase> phrases;
    private final Set<String> warnedOf = new HashSet<>();

    Question(Call call) {
        List<String> words = call.arguments().words();
        call.arguments()
                .requireWords(
                        1,
                        Integer.MAX_VALUE,
                        "name a scenario file or a system: "
                                + String.join(", ", call.systems().ids()));
        String first = words.get(0);
        this.call = call;
        this.fromFile = Names.find(first, call.systems().ids()).isEmpty()
                && (first.matches("-|[^=]*[./\\\\][^=]*") || Files.isRegularFile(Disk.path(first)));
        this.start = fromFile ? call.readObject(first) : Map.of("system", first);
        this.rules = call.systems()
                .get(Plain.text(Assignment.get(start, "system")
                        .getOrElseThrow(() -> new BadInputException(first + ": \"system\" is missing"))));
        this.rulings = HouseRules.chosen(call, rules);
        this.phrases = Phrase.parse(words.subList(1, words.size()), rules);
    }

    /** Returns a scenario's seed, or a new one that is short enough to type again. */
    static long seed(Map<String, Object> data) {
        try {
            return Assignment.get(data, Switch.SEED.key())
                    .map(seed -> Plain.whole(seed, Long.MIN_VALUE, Long.MAX_VALUE))
                    .getOrElse(() -> new SplittableRandom().nextLong(Integer.MAX_VALUE));
        } catch (BadInputException error) {
            throw error.at(Switch.SEED.key());
        }
    }

    Rulebook<?> rules() {
        return rules;
    }

    /** Reads a scenario that {@link #data} gave. */
    Posed<?> pose(Map<String, Object> data) {
        return Posed.of(data, rules, !fromFile && !call.has(Switch.AS_GIVEN));
    }

    /** Returns the scenario, at some point of each axis that is varied. */
    Map<String, Object> data(Ask ask, List<Axis.Point> points) {
        Map<String, Object> data = new LinkedHashMap<>(start);
        if (Assignment.get(data, "ask")
                .exists(own -> !Names.fold(own.toString()).equals(Names.of(ask)))) {
            forgetOtherAsk(data, ask);
        }
        Assignment.put(data, "ask", Names.of(ask));
        applyOptions(data);
        List<Phrase> said = new ArrayList<>(phrases);
        points.stream().filter(Axis.Point::isAction).forEach(point -> choose(point, said));
        points.stream().filter(point -> !point.isAction()).forEach(point -> vary(point.word(), data, said));
        ShortForm form = new ShortForm(data, fromFile);
        if (ask == Ask.OPTIONS) {
            form.readOptions(said);
        } else {
            applySteps(form.read(said), said.get(0), data);
            // Of several actions that are compared, only some may have a use for a creature.
            warnOfBystanders(points.stream().anyMatch(Axis.Point::isAction) ? List.of() : form.bystanders());
        }
        return data;
    }

    /** A file that was written for another question keeps only what this one can use. */
    private void forgetOtherAsk(Map<String, Object> data, Ask ask) {
        for (Switch option : Switch.IN_SCENARIO.keySet()) {
            boolean fallen = option == Switch.DICE || option == Switch.TOTALS;
            if (!call.command().options().contains(option) || (fallen && ask == Ask.ROLL)) {
                Assignment.remove(data, option.key());
            }
        }
        (ask == Ask.OPTIONS ? List.of(STEPS) : List.of(Phrase.ACTOR, Cast.TARGETS))
                .forEach(key -> Assignment.remove(data, key));
    }

    private void applyOptions(Map<String, Object> data) {
        rulings.write().forEach((ruling, value) -> Assignment.put(Assignment.open(data, "rulings"), ruling, value));
        if (call.has(Switch.DICE) || call.has(Switch.TOTALS)) {
            Assignment.remove(data, Switch.DICE.key());
            Assignment.remove(data, Switch.TOTALS.key());
        }
        Switch.IN_SCENARIO.forEach((option, value) -> {
            if (call.has(option)) {
                Assignment.put(data, option.key(), value.apply(call.arguments().all(option)));
            }
        });
    }

    private void choose(Axis.Point point, List<Phrase> said) {
        List<ActionType<?>> compared =
                point.axis().values().stream().<ActionType<?>>map(rules::action).toList();
        int last = said.size() - 1;
        said.set(last, said.get(last).doing(rules.action(point.value()), compared));
    }

    private void vary(Assignment word, Map<String, Object> data, List<Phrase> said) {
        if (Names.find(word.key(), rules.rulings()).isDefined()) {
            word.applyTo(Assignment.open(data, "rulings"));
        } else if (word.sets(Switch.REPEAT.key())) {
            word.applyTo(data);
        } else if (said.stream().anyMatch(phrase -> phrase.takes(word))) {
            said.replaceAll(phrase -> phrase.takes(word) ? phrase.with(word) : phrase);
        } else {
            int holder = IntStream.range(0, said.size())
                    .filter(index -> said.get(index).says(word))
                    .findFirst()
                    .orElse(word.isDotted() ? said.size() - 1 : 0);
            said.set(holder, said.get(holder).with(word));
        }
    }

    /** Typed steps replace a file's, unless {@code then} comes first; words before that change the file's steps. */
    private void applySteps(List<Object> typed, Phrase first, Map<String, Object> data) {
        List<Object> steps = new ArrayList<>();
        if (first.action().isEmpty()) {
            Assignment.get(data, STEPS).forEach(own -> steps.addAll(Plain.list(own)));
            first.parameters().forEach(word -> override(word, steps));
        }
        steps.addAll(typed);
        if (!steps.isEmpty()) {
            Assignment.put(data, STEPS, steps);
        } else if (Assignment.get(data, "paused").isEmpty()
                && !(fromFile && Assignment.get(data, Switch.OF.key()).isDefined())) {
            throw new BadInputException("name an action; 'psionics rules " + rules.id() + "' lists them");
        }
    }

    private void override(Assignment word, List<Object> steps) {
        boolean taken = false;
        for (int index = 0; index < steps.size(); index++) {
            Map<String, Object> step = new LinkedHashMap<>(Plain.object(steps.get(index)));
            if (Assignment.get(step, "do").exists(action -> Phrase.takes(rules.action(Plain.text(action)), word))) {
                word.applyTo(step);
                steps.set(index, step);
                taken = true;
            }
        }
        if (!taken) {
            throw new BadInputException("no step takes " + Names.quote(word.key()) + "; name an action that does");
        }
    }

    private void warnOfBystanders(List<String> names) {
        for (String name : names) {
            if (warnedOf.add(name)) {
                call.terminal().warn("note: no step names the new creature " + Names.quote(name));
            }
        }
    }
}
