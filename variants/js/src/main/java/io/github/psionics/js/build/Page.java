package io.github.psionics.js.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DependencyOptions;
import com.google.javascript.jscomp.ModuleIdentifier;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Puts the page's modules, styles and libraries into one HTML file, which is all that works from {@code file://}. */
record Page(Path sources) {
    String html(String library, String firstSystem, String notices) throws IOException, NoSuchAlgorithmException {
        StringBuilder style = new StringBuilder();
        for (Path sheet : Assemble.filesIn(sources.resolve("style"))) {
            style.append(Files.readString(sheet));
        }
        String rules = inScript(library);
        String page = inScript(String.join(
                "\n",
                Preact.script("dist/preact.umd.js"),
                Preact.script("hooks/dist/hooks.umd.js"),
                bundle("main.js")));
        String policy =
                "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; worker-src blob:; style-src "
                        + hash(style) + "; script-src " + hash(rules) + " " + hash(page);
        return Template.fill(
                Files.readString(sources.resolve("index.html")),
                Map.of(
                        "policy",
                        policy,
                        "system",
                        firstSystem,
                        "style",
                        style.toString(),
                        "library",
                        rules,
                        "page",
                        page,
                        "worker",
                        inScript(bundle("engine/worker.js")),
                        "notices",
                        inScript(notices)));
    }

    /** Returns one classic script of a module and all that it imports. */
    private String bundle(String entry) throws IOException {
        List<SourceFile> modules = new ArrayList<>();
        for (Path file : Assemble.filesIn(sources)) {
            String name = sources.relativize(file).toString().replace('\\', '/');
            if (name.endsWith(".js")) {
                modules.add(SourceFile.fromCode(name, Files.readString(file)));
            }
        }
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguage(CompilerOptions.LanguageMode.ECMASCRIPT_NEXT);
        options.setDependencyOptions(DependencyOptions.pruneForEntryPoints(List.of(ModuleIdentifier.forFile(entry))));
        Compiler compiler = new Compiler();
        if (!compiler.compile(List.of(), modules, options).success) {
            throw new IllegalStateException("the page's scripts could not be bundled: " + compiler.getErrors());
        }
        return "(()=>{" + compiler.toSource() + "})();";
    }

    /** Hides what would end a script element early, such as a plug-in's text that holds a tag. */
    static String inScript(String script) {
        return script.replaceAll("(?i)<(?=/script|!--)", "\\\\x3C");
    }

    private static String hash(CharSequence inline) throws NoSuchAlgorithmException {
        return "'sha256-"
                + Base64.getEncoder()
                        .encodeToString(MessageDigest.getInstance("SHA-256")
                                .digest(inline.toString().getBytes(UTF_8)))
                + "'";
    }
}
