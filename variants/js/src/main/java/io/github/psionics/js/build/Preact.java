package io.github.psionics.js.build;

import java.io.IOException;

/** The files of Preact, which draws the page. Maven fetches it as a WebJar, so that the build needs no Node. */
final class Preact {
    private static final String MARKER = "META-INF/maven/org.webjars.npm/preact/pom.properties";

    private Preact() {}

    static String file(String path) throws IOException {
        return Jars.texts(MARKER, "META-INF/resources/webjars/preact/[^/]+/" + path)
                .get(0);
    }

    /** Leaves out the link to a source map, which a browser's tools would try to fetch. */
    static String script(String path) throws IOException {
        return file(path).replaceAll("//# sourceMappingURL=.*", "");
    }
}
