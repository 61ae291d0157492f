package io.github.psionics.all.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Systems;
import io.github.psionics.mystic.Mystic;
import io.github.psionics.saga.Saga;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FatJarTest {
    private static final String SERVICES = "META-INF/services/" + PsionicSystem.class.getName();

    @TempDir
    Path folder;

    @Test
    void everySystemShipsItsMarker() {
        assertThat(ServiceLoader.load(PsionicSystem.class))
                .hasSize(7)
                .allSatisfy(system -> assertThat(getClass().getClassLoader().getResource(marker(system.getClass())))
                        .isNotNull());
    }

    @Test
    void oneThatKeptTheFirstServicesFileIsReported() throws IOException {
        Systems systems = discover(Saga.class.getName());

        assertThat(systems.ids()).containsExactly("saga");
        assertThat(systems.problems())
                .singleElement()
                .asString()
                .contains("fat.jar", Mystic.class.getName(), "must merge");
        assertThatThrownBy(() -> systems.get("mystic")).hasMessageContaining("must merge");
    }

    @Test
    void oneThatMergedThemIsNot() throws IOException {
        Systems systems = discover(Saga.class.getName() + "\n" + Mystic.class.getName());

        assertThat(systems.ids()).containsExactly("mystic", "saga");
        assertThat(systems.problems()).isEmpty();
    }

    private static String marker(Class<?> system) {
        return "META-INF/psionics/" + system.getName();
    }

    /** The classes come from the tests' own loader, and the resources from the jar alone. */
    private Systems discover(String services) throws IOException {
        Path file = folder.resolve("fat.jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of(marker(Saga.class), marker(Mystic.class), SERVICES)) {
                jar.putNextEntry(new JarEntry(name));
            }
            jar.write(services.getBytes(UTF_8));
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {file.toUri().toURL()}, getClass().getClassLoader()) {
                    @Override
                    public Enumeration<URL> getResources(String name) throws IOException {
                        return findResources(name);
                    }
                }) {
            return Systems.discover(loader);
        }
    }
}
