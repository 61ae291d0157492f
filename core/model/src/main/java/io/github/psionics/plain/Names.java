package io.github.psionics.plain;

import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.vavr.control.Option;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Matches names in any letter case and any locale, and suggests the nearest for a typo. */
public final class Names {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 40;
    private static final int MOST_SUGGESTED = 3;

    private static final ClassValue<String[]> ENUM_NAMES = new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
            Object[] constants = type.getEnumConstants();
            String[] names = new String[constants.length];
            Arrays.setAll(
                    names,
                    index -> fold(((Enum<?>) constants[index]).name())
                            .replace('_', '-')
                            .intern());
            return names;
        }
    };

    private Names() {}

    /** Returns an unmodifiable copy of a list, in which {@link #find} and {@link #pick} are quick. */
    public static <T> List<T> indexed(List<T> candidates) {
        return candidates instanceof Indexed ? candidates : new Indexed<>(candidates);
    }

    /** Returns the name that users see: a {@link Named}'s id, an enum constant in kebab case, or else the text. */
    public static String of(Object thing) {
        if (thing instanceof String name) {
            return name;
        }
        if (thing instanceof Named named) {
            return named.id();
        }
        return thing instanceof Enum<?> constant
                ? ENUM_NAMES.get(constant.getDeclaringClass())[ordinalOf(constant)]
                : thing.toString();
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes a table of the same constants.
    private static int ordinalOf(Enum<?> constant) {
        return constant.ordinal();
    }

    /** Returns the form in which names are compared. */
    public static String fold(String name) {
        // An accent may be typed as part of its letter or after it, and a Turkish keyboard changes the case of i
        // to and from these two letters.
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC)
                .replace('\u0130', 'i')
                .replace('\u0131', 'i')
                .toLowerCase(Locale.ROOT);
    }

    public static boolean has(String name, Collection<?> candidates) {
        return find(name, candidates).isDefined();
    }

    public static <T> Option<T> find(String name, Collection<? extends T> candidates) {
        if (candidates instanceof Indexed<? extends T> indexed) {
            int place = indexed.placeOf(name);
            if (place >= 0) {
                return Option.some(indexed.get(place));
            }
        }
        for (T candidate : candidates) {
            if (of(candidate).equals(name)) {
                return Option.some(candidate);
            }
        }
        String folded = fold(name);
        for (T candidate : candidates) {
            if (fold(of(candidate)).equals(folded)) {
                return Option.some(candidate);
            }
        }
        return Option.none();
    }

    /**
     * Returns the candidate with this name.
     *
     * @param what the sort of thing sought, for the error
     * @throws BadInputException if there is none, suggesting the nearest
     */
    public static <T> T pick(String what, String name, Collection<? extends T> candidates) {
        Option<T> found = find(name, candidates);
        if (found.isEmpty()) {
            throw unknown(what, name, candidates);
        }
        return found.get();
    }

    /** Returns the error for a name that is not among the candidates. */
    public static BadInputException unknown(String what, String name, Collection<?> candidates) {
        List<String> known = candidates.stream().map(Names::of).toList();
        List<String> near = nearest(name, known);
        String advice = known.isEmpty() ? "there are none" : "expected one of: " + listed(known);
        if (!near.isEmpty() && near.size() <= MOST_SUGGESTED) {
            advice = near.stream().map(Names::quote).collect(Collectors.joining(" or ", "did you mean ", "?"));
        }
        return new BadInputException("unknown " + what + " " + quote(name) + "; " + advice);
    }

    /** Returns a user's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        boolean cut = text.length() > LONGEST_QUOTE && text.codePointCount(0, text.length()) > LONGEST_QUOTE;
        return "\"" + (cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "..." : text) + "\"";
    }

    private static String listed(List<String> known) {
        return known.size() > MOST_LISTED
                ? String.join(", ", known.subList(0, MOST_LISTED)) + ", ..."
                : String.join(", ", known);
    }

    /** Returns the candidates that are equally the nearest, if they are near at all. */
    public static List<String> nearest(String name, List<String> known) {
        String typed = fold(name);
        List<String> nearest = new ArrayList<>();
        int least = typed.length() > LONGEST_QUOTE ? -1 : Math.min(typed.length() / 3 + 1, typed.length() / 2);
        for (String candidate : known) {
            String folded = fold(candidate);
            boolean abbreviated = Math.min(typed.length(), folded.length()) >= 3
                    && (folded.startsWith(typed) || typed.startsWith(folded));
            if (least >= 0 && (abbreviated || Math.abs(folded.length() - typed.length()) <= least)) {
                int distance = abbreviated
                        ? Math.min(distance(typed, folded), Math.min(2, typed.length() / 2))
                        : distance(typed, folded);
                if (distance < least) {
                    least = distance;
                    nearest.clear();
                }
                if (distance == least) {
                    nearest.add(candidate);
                }
            }
        }
        return nearest;
    }

    /** Edits between two words, a swap of neighbours counting as one. */
    private static int distance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
