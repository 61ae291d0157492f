package org.example.manual;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.example.packaged.Jvm;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each Java block of the manual is an excerpt of the examples, or else compiles and runs with the others of its page. */
class SnippetsTest {
    private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final Pattern IMPORT = Pattern.compile("^import .*;\n", Pattern.MULTILINE);
    private static final List<String> LIBRARIES =
            List.of("java.util", "io.vavr.control", "org.apache.commons.numbers.fraction");
    private static final List<String> OURS = List.of(
            "",
            ".check",
            ".dice",
            ".dispute",
            ".effect",
            ".field",
            ".json",
            ".fight",
            ".odds",
            ".play",
            ".rule",
            ".text",
            ".saga",
            ".saga.mechanic",
            ".saga.power");

    static Stream<Path> pagesWithCode() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : Manual.pages()) {
            if (!ownBlocks(page).isEmpty()) {
                pages.add(page);
            }
        }
        return pages.stream();
    }

    @ParameterizedTest
    @MethodSource("pagesWithCode")
    void compilesAndRuns(Path page, @TempDir Path folder) throws Exception {
        String code = String.join("\n", ownBlocks(page));
        String imports =
                IMPORT.matcher(code).results().map(found -> found.group()).collect(Collectors.joining());
        // A page that shows imports must show all that it needs.
        Path source = Files.writeString(
                folder.resolve("Snippet.java"),
                (imports.isEmpty() ? usualImports() : imports)
                        + "public class Snippet { public static void run() throws Exception {\n"
                        + IMPORT.matcher(code).replaceAll("") + "}}");

        Jvm.tool("javac", "-proc:none", "-encoding", "UTF-8", "-cp", Jvm.path(Jvm.classPath()), source.toString());
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            assertThatCode(() -> loader.loadClass("Snippet").getMethod("run").invoke(null))
                    .doesNotThrowAnyException();
        }
    }

    private static String usualImports() {
        return Stream.concat(LIBRARIES.stream(), OURS.stream().map(part -> "io.github.psionics" + part))
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
    }

    private static List<String> ownBlocks(Path page) throws IOException {
        StringBuilder examples = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".java")).toList()) {
                examples.append(squeezed(Files.readString(file)));
            }
        }
        return BLOCK.matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .filter(block -> examples.indexOf(squeezed(block)) < 0)
                .toList();
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s", "");
    }
}
