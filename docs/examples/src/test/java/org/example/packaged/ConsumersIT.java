package org.example.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the packaged jars in each way that a program can, without the libraries that only our own build has. */
class ConsumersIT {
    private static final Path SOURCES = Path.of("src/test/resources/consumer");
    private static final String SOURCE =
            SOURCES.resolve("org/example/consumer/Main.java").toString();
    private static final String MAIN = "org.example.consumer.Main";
    private static final String SHADED = "../../variants/all/target/psionics.jar";
    private static final Pattern RUNTIME =
            Pattern.compile("(psionics-(?!examples|testkit|cli)|vavr|commons-numbers|jackson-core).*\\.jar");
    private static final List<String> JARS = Jvm.classPath().stream()
            .filter(entry ->
                    RUNTIME.matcher(Path.of(entry).getFileName().toString()).matches())
            .toList();
    private static final String EXPECTED = """
            mean 7477 / 864
            saved true
            systems [hyperlite-guardian, hyperlite-institute, hyperlite-quick, mystic, palladium-redo, saga, void-pirates]
            problems []
            """;

    @TempDir
    static Path folder;

    private static Path classes;
    private static Path module;
    private static Path plugIns;

    @BeforeAll
    static void compileWithEveryWarningAnError() throws IOException {
        classes = folder.resolve("classes");
        module = folder.resolve("module");
        Jvm.tool("javac", "-Xlint:all", "-Werror", "-cp", Jvm.path(JARS), "-d", classes.toString(), SOURCE);
        Jvm.tool(
                "javac",
                "-Xlint:all",
                "-Werror",
                "-p",
                Jvm.path(JARS),
                "-d",
                module.toString(),
                SOURCE,
                SOURCES.resolve("module-info.java").toString());

        plugIns = Files.createDirectory(folder.resolve("plug-ins"));
        Jvm.tool("jar", "cf", plugIns.resolve("examples.jar").toString(), "-C", "target/classes", ".");
        Path services = Files.createDirectories(folder.resolve("broken/META-INF/services"));
        Files.writeString(services.resolve("io.github.psionics.PsionicSystem"), "org.example.Missing\n");
        Jvm.tool(
                "jar",
                "cf",
                plugIns.resolve("broken.jar").toString(),
                "-C",
                folder.resolve("broken").toString(),
                ".");
    }

    @Test
    void onTheClassPath() throws Exception {
        assertThat(Jvm.java(Jvm.HOME, "-cp", Jvm.path(JARS, classes), MAIN)).isEqualTo(EXPECTED);
    }

    @Test
    void onTheModulePath() throws Exception {
        assertThat(Jvm.java(Jvm.HOME, "-p", Jvm.path(JARS, module), "-m", "org.example.consumer/" + MAIN))
                .isEqualTo(EXPECTED);
    }

    @Test
    void inAnImageWithOnlyJavaBase() throws Exception {
        Path image = folder.resolve("image");
        Jvm.tool(
                "jlink",
                "-p",
                Jvm.path(JARS, module),
                "--output",
                image.toString(),
                "--add-modules",
                "org.example.consumer,io.github.psionics.all,io.github.psionics.voidpirates");

        assertThat(Jvm.java(image, "--list-modules").lines().filter(name -> name.matches("(java|jdk)\\..*")))
                .singleElement()
                .asString()
                .startsWith("java.base");
        assertThat(Jvm.java(image, "-m", "org.example.consumer/" + MAIN)).isEqualTo(EXPECTED);
    }

    @Test
    void inAShadedJar() throws Exception {
        assertThat(Jvm.java(Jvm.HOME, "-cp", Jvm.path(List.of(SHADED), classes), MAIN))
                .isEqualTo(EXPECTED);
    }

    @Test
    void theRunnableJarHasTheNoticesOfItsLibraries() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(SHADED))) {
            assertThat(Files.readString(jar.getPath("META-INF/NOTICE")))
                    .contains("Knowm Inc.", "Apache Software Foundation");
        }
    }

    @Test
    void withPlugInsInAChildClassLoaderOfWhichOneIsBroken() throws Exception {
        String output = Jvm.java(
                Jvm.HOME,
                "-cp",
                Jvm.path(JARS, classes),
                MAIN,
                plugIns.resolve("broken.jar").toString(),
                plugIns.resolve("examples.jar").toString());

        assertThat(output)
                .containsSubsequence(
                        "systems [house-saga, hyperlite-guardian",
                        "resonance, saga",
                        "problems [",
                        "org.example.Missing");
    }

    @Test
    void aPlugInGetsEveryCommandWithNoCodeOfItsOwn() throws Exception {
        assertThat(command("systems")).contains("resonance", "house-saga", "org.example.Missing");
        assertThat(command("rules resonance shatter")).contains("1 breath", "Who wins a tie?");
        assertThat(command("roll resonance shatter --seed 1")).contains("the song");
        assertThat(command("replay resonance shatter --dice 5,5,1,1,4")).contains("damage 4");
        assertThat(command("odds resonance shatter --of outcome")).contains("555/1024");
        assertThat(command("dispute resonance shatter --dice 5,5,5,5,4")).contains("A tie does nothing.");
        assertThat(command("odds house-saga trip --of target.prone")).contains("575/1296");
    }

    private static String command(String words) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-jar", SHADED, "--plugins", plugIns.toString()));
        arguments.addAll(List.of(words.split(" ")));
        return Jvm.java(Jvm.HOME, arguments.toArray(new String[0]));
    }
}
