package io.github.psionics.js.build;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the {@code {{names}}} in a text in one pass, so that what is put in is never read as a template. */
final class Template {
    private static final Pattern NAME = Pattern.compile("\\{\\{(\\w+)}}");

    private Template() {}

    static String fill(String template, Map<String, String> values) {
        return NAME.matcher(template)
                .replaceAll(name ->
                        Matcher.quoteReplacement(Objects.requireNonNull(values.get(name.group(1)), name.group())));
    }
}
