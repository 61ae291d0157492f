package org.example.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the JDK's tools and new JVMs, as a user outside this build would. */
public final class Jvm {
    /** The JDK that runs the tests. */
    public static final Path HOME = Path.of(System.getProperty("java.home"));

    private Jvm() {}

    /** Returns everything on the tests' class path. */
    public static List<String> classPath() {
        return List.of(System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"))
                        .split(File.pathSeparator))
                .stream()
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    /** Joins entries into a class path or a module path. */
    public static String path(List<String> entries, Path... more) {
        return Stream.concat(entries.stream(), Stream.of(more).map(Path::toString))
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs a tool such as javac, which must succeed. */
    public static void tool(String name, String... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        int status = ToolProvider.findFirst(name).orElseThrow().run(writer, writer, arguments);
        assertThat(status).as(name + " said: " + output).isZero();
    }

    /** Runs the {@code java} of a JDK or an image, which must succeed, and returns all that it printed. */
    public static String java(Path home, String... arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(home.resolve("bin").resolve("java").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // A JVM announces these on its output.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output.replace(System.lineSeparator(), "\n");
    }
}
