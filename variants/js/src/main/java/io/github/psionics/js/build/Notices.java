package io.github.psionics.js.build;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The notices of all that is compiled into the module and the page, taken from the libraries' own jars. */
final class Notices {
    private static final String OURS = """
            Psionics is under the Apache License 2.0. This build holds code compiled from these, under the same licence:
            TeaVM's class library (Copyright Alexey Andreev and others; parts are from Apache Harmony, Copyright The Apache
            Software Foundation), Vavr (Copyright Vavr), Apache Commons Numbers and Jackson. Their notices follow.
            """;

    private Notices() {}

    /** Takes the manual's page on the sources, which gives the terms of the rule texts. */
    static String ofLibrary(String sources) throws IOException {
        List<String> parts = new ArrayList<>(List.of(OURS));
        parts.addAll(Jars.texts("org/apache/commons/numbers/core/Precision.class", "META-INF/NOTICE"));
        parts.addAll(Jars.texts("org/apache/commons/numbers/fraction/BigFraction.class", "META-INF/NOTICE"));
        parts.addAll(Jars.texts("tools/jackson/core/JsonParser.class", "META-INF/(NOTICE|.+-LICENSE)"));
        parts.add(sources);
        return String.join("\n\n", parts);
    }

    static String ofPage() throws IOException {
        return "Preact\n\n" + Preact.file("LICENSE");
    }
}
