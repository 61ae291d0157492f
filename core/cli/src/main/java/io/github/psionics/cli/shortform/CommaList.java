package io.github.psionics.cli.shortform;

import io.github.psionics.json.data.Data;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a typed list at its commas, but for those inside a known name and those that are written {@code \,}. */
public record CommaList(Collection<String> names) {
    /** Knows the names in a file, and those that the words give one at a time. */
    public static CommaList of(Collection<String> inFile, Sentence sentence) {
        List<String> names = new ArrayList<>(inFile);
        for (Assignment word : sentence.words()) {
            int dot = word.key().indexOf('.', word.key().lastIndexOf(','));
            if (dot > 0) {
                names.add(word.key().substring(0, dot));
            } else if (word.setsAnyOf(List.of(Phrase.ACTOR, Roles.TARGET, "name"))) {
                names.add(word.value().strip());
            } else {
                List<String> items = new CommaList(List.of()).split(word.value());
                items.stream().filter(item -> item.contains(",")).forEach(names::add);
            }
        }
        return new CommaList(names);
    }

    public List<String> split(String text) {
        List<String> items = new ArrayList<>();
        int start = 0;
        for (int comma = text.indexOf(','); comma >= 0; comma = text.indexOf(',', comma + 1)) {
            if (separates(text, comma)) {
                items.add(text.substring(start, comma));
                start = comma + 1;
            }
        }
        items.add(text.substring(start));
        return text.isBlank()
                ? List.of()
                : Data.each(items, item -> item.replace("\\,", ",").strip());
    }

    /** Tells whether a comma and a space stand between items, as they would inside a name such as "Guard, Elite". */
    boolean isAmbiguous(String text) {
        return IntStream.range(0, text.length())
                .anyMatch(index -> text.startsWith(", ", index) && separates(text, index));
    }

    private boolean separates(String text, int comma) {
        for (String name : names) {
            for (int own = name.indexOf(','); own >= 0; own = name.indexOf(',', own + 1)) {
                if (text.regionMatches(true, comma - own, name, 0, name.length())) {
                    return false;
                }
            }
        }
        return !text.startsWith("\\", comma - 1);
    }
}
