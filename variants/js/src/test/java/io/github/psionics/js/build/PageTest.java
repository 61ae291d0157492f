package io.github.psionics.js.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void textInAScriptCannotEndIt() {
        assertThat(Page.inScript("a<b; s=\"</SCRIPT><!--\"")).isEqualTo("a<b; s=\"\\x3C/SCRIPT>\\x3C!--\"");
    }

    @Test
    void whatIsPutIntoATemplateIsNotFilledInTurn() {
        assertThat(Template.fill("{{a}} {{b}}", Map.of("a", "{{b}} $1 \\", "b", "2")))
                .isEqualTo("{{b}} $1 \\ 2");
    }
}
