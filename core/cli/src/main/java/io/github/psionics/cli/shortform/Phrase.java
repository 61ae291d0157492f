package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.rule.ActionType;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * One step of the short form as typed, with any sheet fields beside it. Words that only change sheets have no action.
 *
 * @param startsPasses whether it follows {@code then repeat}, so that the steps before it are played only once
 * @param compared whether its action is one of several that a table compares
 */
public record Phrase(Option<ActionType<?>> action, List<Assignment> words, boolean startsPasses, boolean compared) {
    private static final String THEN = "then";
    private static final String REPEAT = "repeat";
    public static final String ACTOR = "actor";
    static final String REACTIONS = "reactions";

    static Phrase of(List<Assignment> words) {
        return new Phrase(Option.none(), words, false, false);
    }

    /** Splits words at each {@code then}. Only the first phrase may lack an action. */
    static List<Phrase> parse(List<String> words, Rulebook<?> rules) {
        List<Phrase> phrases = new ArrayList<>();
        for (List<String> part : Sentence.split(words, List.of(THEN))) {
            boolean repeats = !phrases.isEmpty()
                    && !part.isEmpty()
                    && Named.same(part.get(0), REPEAT)
                    && !Names.has(REPEAT, rules.actions());
            Phrase phrase = read(part.subList(repeats ? 1 : 0, part.size()), rules);
            if (!phrases.isEmpty() && phrase.action.isEmpty()) {
                throw new BadInputException("\"then\" must be followed by an action");
            } else if (repeats && phrases.stream().anyMatch(Phrase::startsPasses)) {
                throw Plain.twice("then repeat");
            }
            phrases.add(new Phrase(phrase.action, phrase.words, repeats, false));
        }
        Limits.require(phrases.size(), Limits.STEPS, "steps");
        return phrases;
    }

    static Phrase read(List<String> words, Rulebook<?> rules) {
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
                boolean isAction = Names.has(word, rules.actions());
                String advice = isAction ? "put \"then\" between two actions" : "a list takes commas and no spaces";
                throw new BadInputException("expected NAME=VALUE, but found " + Names.quote(word) + "; " + advice);
            }
        }
        return new Phrase(Option.of(action), assignments, false, false);
    }

    /** Tells whether a word sets something of this action's, as {@code maxTier=10} or {@code points.str=2} does. */
    static boolean takes(ActionType<?> action, Assignment word) {
        Kind<String> one = Kind.creature();
        List<Kind<?>> ofCreatures = word.isDotted() ? List.of(one, one.list(), one.optional()) : List.of();
        Option<Param<?>> named = Names.find(word.head(), action.params());
        return word.sets(ACTOR) || word.sets(REACTIONS) || named.exists(param -> !ofCreatures.contains(param.kind()));
    }

    private boolean takes(Assignment word) {
        return action.exists(type -> takes(type, word) || (compared && isCrowdFor(type, word)));
    }

    /** An action on one target that is compared with one on many is aimed at the first of them. */
    private static boolean isCrowdFor(ActionType<?> action, Assignment word) {
        return word.sets(Roles.TARGETS) && action.takes(Param.TARGET);
    }

    private boolean says(Assignment word) {
        return words.stream().anyMatch(own -> own.sets(word.key()));
    }

    /** Returns the words for the step itself. One that the action does not know is left for the reader to report. */
    List<Assignment> parameters() {
        return Data.where(words, word -> !isOfSheet(word));
    }

    List<Assignment> sheetWords() {
        return Data.where(words, this::isOfSheet);
    }

    private boolean isOfSheet(Assignment word) {
        return word.isDotted() && !takes(word);
    }

    /** Returns this phrase with a word in place of any that has the same key. */
    private Phrase with(Assignment word) {
        return saying(Data.joined(Data.where(words, own -> !own.sets(word.key())), List.of(word)));
    }

    Phrase saying(List<Assignment> others) {
        return new Phrase(action, others, startsPasses, compared);
    }

    /** Returns the phrases at one point of an axis: with its action last, or with its word wherever that belongs. */
    static List<Phrase> varied(List<Phrase> phrases, Axis.Point point, Rulebook<?> rules) {
        List<Phrase> said = new ArrayList<>(phrases);
        Assignment word = point.word();
        int last = said.size() - 1;
        if (point.axis().isAction()) {
            List<ActionType<?>> compared = Data.each(point.axis().values(), rules::action);
            said.set(last, said.get(last).doing(rules.action(point.value()), compared));
        } else if (said.stream().anyMatch(phrase -> phrase.takes(word))) {
            said.replaceAll(phrase -> phrase.takes(word) ? phrase.with(word) : phrase);
        } else {
            List<Phrase> saying = Data.where(said, phrase -> phrase.says(word));
            int usual = word.isDotted() ? last : 0;
            int holder = saying.isEmpty() ? usual : said.indexOf(saying.get(0));
            said.set(holder, said.get(holder).with(word));
        }
        return said;
    }

    /** Returns the phrase for one of several actions that are compared, less what only the others take. */
    private Phrase doing(ActionType<?> chosen, List<? extends ActionType<?>> others) {
        Predicate<Assignment> ofOthers = word -> others.stream().anyMatch(other -> takes(other, word));
        Predicate<Assignment> kept = word -> takes(chosen, word) || isCrowdFor(chosen, word) || !ofOthers.test(word);
        return new Phrase(Option.some(chosen), Data.where(words, kept), startsPasses, true);
    }
}
