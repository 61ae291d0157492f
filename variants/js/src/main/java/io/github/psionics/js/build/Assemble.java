package io.github.psionics.js.build;

import io.github.psionics.Systems;
import io.github.psionics.js.Exports;
import io.github.psionics.json.Schema;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes {@code target/npm} and {@code target/psionics.html}. */
public final class Assemble {
    // One run of the compiler serves both kinds of module: its output only assigns to "exports".
    private static final String ES_MODULE = """
            {{banner}}
            const exports = {};
            (function () {
            {{compiled}}
            })();
            export const { {{names}} } = exports;
            """;
    // The brackets round the function make an engine compile it as it reads it, and not read it twice.
    private static final String UMD = """
            {{banner}}
            (function (root, make) {
              if (typeof define === 'function' && define.amd) define(['exports'], make);
              else make(typeof module === 'object' && module.exports ? module.exports : (root.Psionics = {}));
            })(globalThis, (function (exports) {
            {{compiled}}
            }));
            """;

    private Assemble() {}

    /** Takes the module's folder, the version, and the system that the page opens on. */
    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        Path module = Path.of(args[0]);
        String version = args[1];
        Systems systems = Systems.discover();
        if (!systems.problems().isEmpty()) {
            throw new IllegalStateException(String.join("\n", systems.problems()));
        }
        Path repository = module.resolve("../..");
        Path npm = Files.createDirectories(module.resolve("target/npm"));
        Map<String, String> values = Map.of(
                "version",
                version,
                "banner",
                "/*! Psionics " + version + ". Apache-2.0; see LICENSE and NOTICE. */",
                "compiled",
                Files.readString(module.resolve("target/teavm/compiled.js")),
                "names",
                exportedNames());
        String umd = Template.fill(UMD, values);
        String licence = Files.readString(repository.resolve("LICENSE"));
        String notices = Notices.ofLibrary(Files.readString(repository.resolve("docs/sources.md")));

        for (Path file : filesIn(module.resolve("src/main/npm"))) {
            Files.writeString(npm.resolve(file.getFileName()), Template.fill(Files.readString(file), values));
        }
        Files.writeString(npm.resolve("psionics.mjs"), Template.fill(ES_MODULE, values));
        Files.writeString(npm.resolve("psionics.umd.js"), umd);
        Files.writeString(npm.resolve("scenario.d.ts"), TypeScript.of(Schema.of(systems)));
        Files.writeString(npm.resolve("LICENSE"), licence);
        Files.writeString(npm.resolve("NOTICE"), notices);

        Page page = new Page(module.resolve("src/main/page"));
        Files.writeString(
                module.resolve("target/psionics.html"),
                page.html(umd, systems.get(args[2]).id(), String.join("\n\n", notices, Notices.ofPage(), licence)));
    }

    private static String exportedNames() {
        return Stream.of(Exports.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(Method::getName)
                .sorted()
                .collect(Collectors.joining(", "));
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
