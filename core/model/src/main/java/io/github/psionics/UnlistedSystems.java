package io.github.psionics;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Finds the systems that a fat jar hides by keeping only one of its parts' services files. Each system's jar also has
 * an empty file in {@code META-INF/psionics} that is named after its class, and no two of those collide.
 */
final class UnlistedSystems {
    private static final String SERVICES = "META-INF/services/" + PsionicSystem.class.getName();
    private static final String MARKERS = "META-INF/psionics/";

    private UnlistedSystems() {}

    static List<String> problems(ClassLoader loader, Set<String> found) {
        List<String> problems = new ArrayList<>();
        try {
            for (URL services : Collections.list(loader.getResources(SERVICES))) {
                if (services.openConnection() instanceof JarURLConnection connection) {
                    List<String> missing = markedIn(connection);
                    missing.removeAll(found);
                    if (!missing.isEmpty()) {
                        problems.add(connection.getJarFileURL() + " holds systems that were not loaded: "
                                + String.join(", ", missing) + "; a fat jar must merge the files called " + SERVICES
                                + ", and not keep just one");
                    }
                }
            }
        } catch (IOException error) {
            problems.add("a jar of systems could not be read: " + error);
        }
        return problems;
    }

    private static List<String> markedIn(JarURLConnection connection) throws IOException {
        // A cached jar is shared with others, and must not be closed.
        connection.setUseCaches(false);
        List<String> classes = new ArrayList<>();
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(MARKERS) && !entry.isDirectory()) {
                    classes.add(entry.getName().substring(MARKERS.length()));
                }
            }
        }
        return classes;
    }
}
