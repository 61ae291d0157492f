package io.github.psionics.all.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import net.jqwik.api.Example;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The Java programs in the manual of 0.1.0 compile against this library and still work. Change one only together with
 * an upgrade step in the changelog.
 */
class ReleasedProgramsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/released/manual/programs");

    @TempDir
    static Path classes;

    private static URLClassLoader loader;

    @BeforeAll
    static void compile() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
        try (Stream<Path> files = Files.walk(PROGRAMS)) {
            files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(new String[0]));
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        Path services = Path.of("META-INF/services/io.github.psionics.PsionicSystem");
        Files.createDirectories(classes.resolve(services).getParent());
        Files.copy(PROGRAMS.resolve(services), classes.resolve(services));
        loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, ReleasedProgramsTest.class.getClassLoader());
    }

    @AfterAll
    static void closeLoader() throws IOException {
        if (loader != null) {
            loader.close();
        }
    }

    @TestFactory
    Stream<DynamicTest> eachPageGivesTheValuesThatItStates() throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS.resolve("pages"))) {
            List<String> pages = files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .filter(name -> name.endsWith("Page"))
                    .sorted()
                    .toList();
            assertThat(pages).hasSize(10);
            return DynamicTest.stream(pages.stream(), page -> page, page -> printedBy("pages." + page, "run"));
        }
    }

    @Test
    void theGenericHostActsInAllSevenSystems() throws Exception {
        Method tryAll = loader.loadClass("org.example.any.AnySystem").getDeclaredMethod("tryAll");
        tryAll.setAccessible(true);

        assertThat(tryAll.invoke(null))
                .asInstanceOf(InstanceOfAssertFactories.list(String.class))
                .hasSize(7)
                .allSatisfy(line -> assertThat(line)
                        .startsWith("kira: ")
                        .contains("SUCCESS=")
                        .doesNotContain("REFUSED"));
    }

    @Test
    void theSkirmishResumesInTheMiddleOfAReaction(@TempDir Path folder) throws Throwable {
        String file = folder.resolve("game.json").toString();
        String whole = skirmish("whole", file);

        assertThat(skirmish("save", file) + skirmish("resume", file)).isEqualTo(whole);
        assertThat(whole).containsSubsequence("adept: lightning at kira", "guard: enter", "kira: slam at adept, guard");
    }

    @Test
    void thePlugInsWorkOnTheCommandLine() {
        String plugIns = "--plugins '" + classes + "' ";

        assertThat(Run.of(plugIns + "odds resonance shatter --of outcome").answer())
                .contains("555/1024");
        assertThat(Run.of(plugIns + "odds resonance shatter actor.pitch=2 --of damage")
                        .answer())
                .contains("damage");
        assertThat(Run.of(plugIns + "odds house-saga trip --of target.prone").answer())
                .contains("575/1296");
    }

    @TestFactory
    Stream<DynamicTest> thePlugInsPassTheContract() throws ReflectiveOperationException {
        List<DynamicTest> laws = new ArrayList<>();
        for (String name : List.of("resonance.ResonanceTest", "house.HouseSagaTest")) {
            Constructor<?> constructor = loader.loadClass("org.example." + name).getDeclaredConstructor();
            constructor.setAccessible(true);
            Object contract = constructor.newInstance();
            Stream.of(contract.getClass().getMethods())
                    .filter(law -> law.isAnnotationPresent(Example.class))
                    .sorted(Comparator.comparing(Method::getName))
                    .forEach(law ->
                            laws.add(DynamicTest.dynamicTest(name + " " + law.getName(), () -> call(law, contract))));
        }
        assertThat(laws).isNotEmpty();
        return laws.stream();
    }

    private static String skirmish(String... arguments) throws Throwable {
        return printedBy("org.example.table.Skirmish", "main", (Object) arguments);
    }

    private static String printedBy(String program, String method, Object... arguments) throws Throwable {
        Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            call(loader.loadClass(program).getMethod(method, types), null, arguments);
        } finally {
            System.setOut(console);
        }
        return printed.toString(UTF_8);
    }

    private static void call(Method method, Object receiver, Object... arguments) throws Throwable {
        try {
            method.invoke(receiver, arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
