package org.example.manual;

import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import io.github.psionics.field.Names;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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
    private static final List<String> CORE = List.of(
            "", ".check", ".dice", ".dispute", ".effect", ".field", ".json", ".odds", ".play", ".rule", ".text");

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
        // The README is where a newcomer copies from, so it must bring all its own imports.
        Path source = Files.writeString(
                folder.resolve("Snippet.java"),
                (page.equals(Manual.README) ? "" : usualImports(page)) + imports
                        + "public class Snippet { public static void run() throws Exception {\n"
                        + IMPORT.matcher(code).replaceAll("") + "}}");

        Jvm.tool("javac", "-proc:none", "-encoding", "UTF-8", "-cp", Jvm.path(Jvm.classPath()), source.toString());
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            assertThatCode(() -> loader.loadClass("Snippet").getMethod("run").invoke(null))
                    .doesNotThrowAnyException();
        }
    }

    private static String usualImports(Path page) {
        String name = page.getFileName().toString().replace(".md", "");
        Rulebook<?> rules = Names.<Rulebook<?>>find(name, Manual.systems())
                .getOrElse(() -> Systems.discover().get("saga"));
        Set<String> packages =
                new TreeSet<>(List.of("java.util", "io.vavr.control", "org.apache.commons.numbers.fraction"));
        CORE.forEach(part -> packages.add("io.github.psionics" + part));
        packages.add(rules.blank().getClass().getPackageName());
        for (Package loaded : Package.getPackages()) {
            boolean sameModule = rules.blank().getClass().getPackageName().startsWith(loaded.getName())
                    && loaded.getName().startsWith("io.github.psionics.");
            if (sameModule
                    || loaded.getName()
                            .startsWith("io.github.psionics."
                                    + name.replace("hyperlite-", "hyperlite.")
                                            .replace("-redo", "")
                                            .replace("-", ""))
                    || (rules.id().equals("saga") && loaded.getName().equals("io.github.psionics.saga.power"))) {
                packages.add(loaded.getName());
            }
        }
        return packages.stream().map(each -> "import " + each + ".*;\n").collect(Collectors.joining());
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
