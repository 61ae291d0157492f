package io.github.psionics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class SystemsTest {
    public static class Sound implements PsionicSystem<ToySheet> {
        @Override
        public String id() {
            return "toy";
        }

        @Override
        public Rulebook<ToySheet> rulebook() {
            return Toy.RULES;
        }
    }

    public static final class Twin extends Sound {}

    public static final class Misnamed extends Sound {
        @Override
        public String id() {
            return "alias";
        }
    }

    public static final class Unborn extends Sound {
        public Unborn() {
            throw new IllegalStateException("no start");
        }
    }

    public static final class Unfinished extends Sound {
        @Override
        public String id() {
            return "unfinished";
        }

        @Override
        public Rulebook<ToySheet> rulebook() {
            throw new NoClassDefFoundError("Lost");
        }
    }

    @Test
    void brokenAndDuplicateProvidersAreReportedAndTheRestLoad(@TempDir Path plugins) throws IOException {
        Files.write(
                Files.createDirectories(plugins.resolve("META-INF/services")).resolve(PsionicSystem.class.getName()),
                Stream.of("Absent", "Unborn", "Unfinished", "Sound", "Twin", "Misnamed")
                        .map(name -> SystemsTest.class.getName() + "$" + name)
                        .toList());
        try (URLClassLoader child =
                new URLClassLoader(new URL[] {plugins.toUri().toURL()}, SystemsTest.class.getClassLoader())) {
            Systems systems = Systems.discover(child);

            assertThat(systems.ids()).containsExactly("alias", "toy", "unfinished");
            assertThat(systems.all()).containsExactly(Toy.RULES);
            assertThat(systems.get("TOY")).isSameAs(Toy.RULES);
            assertThat(systems.problems())
                    .hasSize(5)
                    .endsWith(
                            Twin.class.getName() + " was left out: " + Sound.class.getName()
                                    + " already has the id \"toy\"",
                            "the system \"alias\" is broken: its rulebook is called \"toy\"",
                            "the system \"unfinished\" is broken: java.lang.NoClassDefFoundError: Lost");
            assertThat(systems.problems().get(1))
                    .startsWith("a plug-in could not be loaded: ")
                    .endsWith(", from java.lang.IllegalStateException: no start");
            Errors.assertBadInput(() -> systems.get("alias"), systems.problems().get(3));
            Errors.assertBadInput(
                    () -> systems.get("tyo"),
                    "unknown system \"tyo\"; did you mean \"toy\"? ("
                            + systems.problems().get(0) + ")");
        }
    }

    @Test
    void systemsCanBeRegisteredDirectly() {
        assertThat(Systems.of(new Sound(), Toy.RULES.withId("house"))
                        .with(new Twin())
                        .ids())
                .containsExactly("house", "toy");
        Errors.assertBadInput(() -> Systems.of().get("toy"), "unknown system \"toy\"; there are none");
    }
}
