package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All the words that follow a system or a file.
 *
 * @param sides for a fight such as {@code kira and 2 squire vs 3 guard}, each side's groups by name; otherwise empty
 * @param phrases the steps; for such a fight, one phrase in which each word of a group starts with the group's name
 */
public record Sentence(List<List<String>> sides, List<Phrase> phrases) {
    private static final List<String> VERSUS = List.of("vs", "vs.", "versus", "against");
    private static final String AND = "and";
    public static final String EXAMPLE = "kira tactics=lightning vs 3 guard hp=8 weapon=1d8";

    public static boolean namesSides(List<String> words) {
        return split(words, VERSUS).size() > 1;
    }

    public static Sentence parse(List<String> words, Rulebook<?> rules) {
        if (!namesSides(words)) {
            return new Sentence(List.of(), Phrase.parse(words, rules));
        }
        List<List<String>> sides = new ArrayList<>();
        List<Assignment> said = new ArrayList<>();
        for (List<String> side : split(words, VERSUS)) {
            sides.add(Data.each(split(side, List.of(AND)), group -> readGroup(group, rules, said)));
        }
        requireDistinct(Data.flattened(sides));
        requireDistinct(Data.each(said, Assignment::key));
        return new Sentence(sides, List.of(Phrase.of(said)));
    }

    /** Returns the parts between some separating words, which match in any letter case. */
    static List<List<String>> split(List<String> words, List<String> separators) {
        List<List<String>> parts = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= words.size(); end++) {
            if (end == words.size() || separators.contains(Names.fold(words.get(end)))) {
                parts.add(words.subList(start, end));
                start = end + 1;
            }
        }
        return parts;
    }

    /** Reads {@code [COUNT] NAME [WORDS]}, adds its words to those said, and returns the name. */
    private static String readGroup(List<String> words, Rulebook<?> rules, List<Assignment> said) {
        List<String> bare = Data.where(words, word -> !word.contains("="));
        int counts = !bare.isEmpty() && bare.get(0).matches("[-+]?[\\d.]+") ? 1 : 0;
        if (bare.size() == counts) {
            throw new BadInputException(
                    "a name must stand before and after each \"vs\" and \"and\", as in: " + EXAMPLE);
        }
        String name = bare.get(counts);
        if (bare.size() > counts + 1) {
            String extra = bare.get(counts + 1);
            String advice = Names.has(extra, rules.actions())
                    ? "say what it does with tactics=" + extra
                    : "put \"and\" between those of one side, and no spaces in a list";
            throw new BadInputException("expected NAME=VALUE after " + Names.quote(name) + ", but found "
                    + Names.quote(extra) + "; " + advice);
        }
        if (counts > 0) {
            said.add(new Assignment(name, bare.get(0)));
        }
        for (String text : Data.where(words, each -> each.contains("="))) {
            Assignment word = Assignment.parse(text);
            boolean own =
                    word.isDotted() ? word.startsWithAnyOf(rules.fields()) : !FightWords.isOfTheFight(word, rules);
            said.add(own ? new Assignment(name + "." + word.key(), word.value()) : word);
        }
        return name;
    }

    private static void requireDistinct(List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(Names.fold(name))) {
                throw Plain.twice(name);
            }
        }
    }

    List<Assignment> words() {
        return Data.flattened(Data.each(phrases, Phrase::words));
    }

    public List<Assignment> sheetWords() {
        return Data.flattened(Data.each(phrases, Phrase::sheetWords));
    }

    public boolean namesAnAction() {
        return phrases.get(phrases.size() - 1).action().isDefined();
    }

    /** Returns the sentence at one point of an axis. */
    public Sentence varied(Axis.Point point, Rulebook<?> rules) {
        if (!sides.isEmpty() && point.axis().isAction()) {
            throw new BadInputException("in a fight, compare actions with --vary NAME.tactics="
                    + String.join(",", point.axis().values()));
        }
        return new Sentence(sides, Phrase.varied(phrases, point, rules));
    }
}
