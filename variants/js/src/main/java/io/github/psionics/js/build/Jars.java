package io.github.psionics.js.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Reads files from one of the jars on the class path, where several jars may hold files of the same name. */
final class Jars {
    private Jars() {}

    /** Returns the text of each file whose path matches, in the jar that holds the marker. */
    static List<String> texts(String marker, String pattern) throws IOException {
        URL found = Objects.requireNonNull(Jars.class.getClassLoader().getResource(marker), marker);
        JarFile jar = ((JarURLConnection) found.openConnection()).getJarFile();
        List<String> texts = new ArrayList<>();
        for (JarEntry entry : Collections.list(jar.entries())) {
            if (entry.getName().matches(pattern)) {
                texts.add(new String(jar.getInputStream(entry).readAllBytes(), UTF_8).replace("\r\n", "\n"));
            }
        }
        if (texts.isEmpty()) {
            throw new IOException(jar.getName() + " has no " + pattern);
        }
        return texts;
    }
}
