package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Kind;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One step of the short form as typed, with any sheet fields beside it. Words that only change sheets have no action. */
public record Phrase(Option<ActionType<?>> action, List<Assignment> words) {
    static final String THEN = "then";
    public static final String ACTOR = "actor";
    static final String REACTIONS = "reactions";

    /** Splits words at each {@code then}. Only the first phrase may lack an action. */
    public static List<Phrase> parse(List<String> words, Rulebook<?> rules) {
        List<Phrase> phrases = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= words.size(); end++) {
            if (end == words.size() || Names.fold(words.get(end)).equals(THEN)) {
                Phrase phrase = of(words.subList(start, end), rules);
                if (start > 0 && phrase.action.isEmpty()) {
                    throw new BadInputException("\"then\" must be followed by an action");
                }
                phrases.add(phrase);
                start = end + 1;
            }
        }
        Limits.require(phrases.size(), Limits.STEPS, "steps");
        return phrases;
    }

    private static Phrase of(List<String> words, Rulebook<?> rules) {
        ActionType<?> action = null;
        List<Assignment> assignments = new ArrayList<>();
        for (String word : words) {
            if (word.contains("=")) {
                assignments.add(Assignment.parse(word));
            } else if (action == null) {
                action = rules.action(word);
            } else if (Names.find(word, action.params())
                    .exists(param -> param.kind().equals(Kind.flag()))) {
                assignments.add(new Assignment(word, "true"));
            } else {
                throw new BadInputException("expected NAME=VALUE, but found " + Names.quote(word) + "; "
                        + (Names.find(word, rules.actions()).isDefined()
                                ? "put \"then\" between two actions"
                                : "a list takes commas and no spaces"));
            }
        }
        return new Phrase(Option.of(action), assignments);
    }

    /** Tells whether a word sets something of this action's, as {@code maxTier=10} or {@code points.str=2} does. */
    static boolean takes(ActionType<?> action, Assignment word) {
        if (word.sets(ACTOR) || word.sets(REACTIONS)) {
            return true;
        }
        return Names.find(word.head(), action.params())
                .exists(param -> !word.isDotted() || !Roles.namesCreatures(param));
    }

    private boolean takes(Assignment word) {
        return action.exists(type -> takes(type, word));
    }

    private boolean says(Assignment word) {
        return words.stream().anyMatch(own -> own.sets(word.key()));
    }

    /** Returns the words for the step itself. One that the action does not know is left for the reader to report. */
    List<Assignment> parameters() {
        return words.stream().filter(word -> !isOfSheet(word)).toList();
    }

    public List<Assignment> sheetWords() {
        return words.stream().filter(this::isOfSheet).toList();
    }

    private boolean isOfSheet(Assignment word) {
        return word.isDotted() && !takes(word);
    }

    /** Returns this phrase with a word in place of any that has the same key. */
    private Phrase with(Assignment word) {
        List<Assignment> changed = new ArrayList<>(words);
        changed.removeIf(own -> own.sets(word.key()));
        changed.add(word);
        return new Phrase(action, changed);
    }

    /** Returns the phrases at one point of an axis: with its action last, or with its word wherever that belongs. */
    public static List<Phrase> varied(List<Phrase> phrases, Axis.Point point, Rulebook<?> rules) {
        List<Phrase> said = new ArrayList<>(phrases);
        Assignment word = point.word();
        int last = said.size() - 1;
        if (point.axis().isAction()) {
            List<ActionType<?>> compared = point.axis().values().stream()
                    .<ActionType<?>>map(rules::action)
                    .toList();
            said.set(last, said.get(last).doing(rules.action(point.value()), compared));
        } else if (said.stream().anyMatch(phrase -> phrase.takes(word))) {
            said.replaceAll(phrase -> phrase.takes(word) ? phrase.with(word) : phrase);
        } else {
            int holder = IntStream.rangeClosed(0, last)
                    .filter(index -> said.get(index).says(word))
                    .findFirst()
                    .orElse(word.isDotted() ? last : 0);
            said.set(holder, said.get(holder).with(word));
        }
        return said;
    }

    /** Returns the phrase for one of several actions that are compared, less what only the others take. */
    private Phrase doing(ActionType<?> chosen, List<? extends ActionType<?>> compared) {
        return new Phrase(
                Option.some(chosen),
                words.stream()
                        .filter(word -> takes(chosen, word) || compared.stream().noneMatch(other -> takes(other, word)))
                        .toList());
    }
}
