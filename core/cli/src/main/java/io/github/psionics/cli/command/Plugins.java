package io.github.psionics.cli.command;

import io.github.psionics.Systems;
import io.github.psionics.cli.terminal.Terminal;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Finds the built-in systems, and those in the folders that {@code --plugins} names. */
final class Plugins {
    private Plugins() {}

    static Systems discover(List<String> folders, Terminal terminal) {
        if (folders.isEmpty()) {
            return Systems.discover();
        }
        List<URL> places = new ArrayList<>();
        for (String folder : folders) {
            try {
                for (Path place : placesIn(UserFiles.path(folder), terminal)) {
                    places.add(place.toUri().toURL());
                }
            } catch (IOException error) {
                throw UserFiles.failure("read", folder, error).at(CommandOption.PLUGINS.id());
            }
        }
        // Rules load their classes as they run, so the loader stays open until the process ends.
        Systems systems =
                Systems.discover(new URLClassLoader(places.toArray(URL[]::new), Plugins.class.getClassLoader()));
        systems.problems().forEach(terminal::warn);
        return systems;
    }

    private static List<Path> placesIn(Path folder, Terminal terminal) throws IOException {
        if (Files.isRegularFile(folder)) {
            return opens(folder, terminal) ? List.of(folder) : List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            Predicate<Path> isJar = file -> Names.fold(file.toString()).endsWith(".jar") && opens(file, terminal);
            return Data.joined(List.of(folder), Data.where(files.sorted().toList(), isJar));
        }
    }

    /** A class loader passes over a damaged jar in silence. */
    private static boolean opens(Path jar, Terminal terminal) {
        try {
            new JarFile(jar.toFile()).close();
            return true;
        } catch (IOException error) {
            terminal.warn("a plug-in could not be loaded: " + jar + ": " + error.getMessage());
            return false;
        }
    }
}
