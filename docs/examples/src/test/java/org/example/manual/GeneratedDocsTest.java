package org.example.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Rulebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratedDocsTest {
    private static final String MARK = "<!-- The rest of this page is generated from the code. -->\n";

    @ParameterizedTest
    @MethodSource("org.example.manual.Manual#systems")
    void eachReferencePageIsFresh(Rulebook<?> rules) throws IOException {
        Path file = Manual.DOCS.resolve("systems/" + rules.id() + ".md");
        String page = Files.readString(file);
        assertThat(page).contains(MARK);
        Manual.requireFresh(file, page.substring(0, page.indexOf(MARK)) + MARK + ReferencePage.of(rules));
    }

    @Test
    void theEnglishBundleIsFresh() throws Exception {
        Manual.requireFresh(Manual.DOCS.resolve("messages.properties"), EnglishBundle.write());
    }

    @ParameterizedTest
    @MethodSource("org.example.manual.Manual#pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        List<Path> targets = Pattern.compile("]\\((?!https?:)([^)#]+)")
                .matcher(Files.readString(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1)))
                .toList();
        assertThat(targets).allSatisfy(target -> assertThat(target).exists());
    }
}
