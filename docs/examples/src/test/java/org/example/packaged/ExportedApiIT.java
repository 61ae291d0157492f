package org.example.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program on the module path must be able to name every type that the API takes or gives. */
class ExportedApiIT {
    private static final Pattern OUR_TYPE = Pattern.compile("io\\.github\\.psionics[.a-z]*\\.[A-Z][\\w$]*");
    private static final Set<ModuleReference> MODULES = ModuleFinder.of(Jvm.classPath().stream()
                    .map(Path::of)
                    .filter(jar -> jar.getFileName().toString().matches("psionics-(?!examples).*\\.jar"))
                    .toArray(Path[]::new))
            .findAll();
    private static final Set<String> EXPORTED = MODULES.stream()
            .flatMap(module -> module.descriptor().exports().stream())
            .filter(export -> !export.isQualified())
            .map(export -> export.source())
            .collect(Collectors.toSet());

    @Test
    void noSignatureNamesAHiddenType() throws Exception {
        List<String> signatures = new ArrayList<>();
        for (ModuleReference module : MODULES) {
            try (ModuleReader reader = module.open()) {
                reader.list()
                        .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                        .map(file -> file.replace(".class", "").replace('/', '.'))
                        .filter(ExportedApiIT::isApi)
                        .forEach(name -> signatures.addAll(signaturesOf(load(name))));
            }
        }

        assertThat(signatures).anyMatch(signature -> signature.contains("SavedGame.read("));
        assertThat(signatures)
                .filteredOn(signature -> !OUR_TYPE.matcher(signature)
                        .results()
                        .map(MatchResult::group)
                        .allMatch(ExportedApiIT::isApi))
                .isEmpty();
    }

    private static List<String> signaturesOf(Class<?> type) {
        return Stream.concat(
                        Stream.<Executable[]>of(type.getDeclaredMethods(), type.getDeclaredConstructors())
                                .flatMap(Stream::of)
                                .filter(code -> isOpen(code.getModifiers()) && !code.isSynthetic())
                                .map(Executable::toGenericString),
                        Stream.of(type.getDeclaredFields())
                                .filter(field -> isOpen(field.getModifiers()))
                                .map(field -> field.toGenericString()))
                .toList();
    }

    private static boolean isApi(String name) {
        if (!EXPORTED.contains(name.substring(0, name.lastIndexOf('.')))) {
            return false;
        }
        Class<?> type = load(name);
        Class<?> outer = type.getEnclosingClass();
        return isOpen(type.getModifiers()) && (outer == null || isApi(outer.getName()));
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, ExportedApiIT.class.getClassLoader());
        } catch (ClassNotFoundException missing) {
            throw new AssertionError(missing);
        }
    }
}
