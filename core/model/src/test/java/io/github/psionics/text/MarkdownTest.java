package io.github.psionics.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MarkdownTest {
    private static String chat(String... lines) {
        return Markdown.chat(
                Arrays.stream(lines).map(line -> Message.of("k", "{0}", line)).toList(), Wording.english());
    }

    @Test
    void aNameStaysTextAndMentionsNoOne() {
        assertThat(chat("@everyone *hits*", "# a|b\nevil.com"))
                .isEqualTo("**\\@\u2060everyone \\*hits\\***\n\\# a\\|b\\\\`u000aevil.com`");
    }

    @Test
    void aMessageFitsAChatWhateverItsLength() {
        for (int length = 900; length < 1_100; length++) {
            String message = chat("*".repeat(length), "\uD83D\uDE00".repeat(length), "end");

            assertThat(message)
                    .hasSizeBetween(1_400, Markdown.CHAT_LIMIT)
                    .matches("\\*\\*(\\\\\\*)++(\\.\\.\\.\\*\\*|\\*\\*\\n\uD83D\uDE00*+\\.\\.\\.)");
        }
    }
}
