package io.github.psionics.js.teavm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JacksonStandInsTest {
    @ParameterizedTest
    @ValueSource(strings = {"plain", "(%s) of %d", "'%c' is 0x%x", "0x%04X and 0x%02x.", "%d%s"})
    void formatsAsTheJdkDoes(String pattern) {
        Object[] arguments = {0xE9, 10};

        assertThat(JacksonStandIns.format(pattern, arguments))
                .isEqualTo(String.format(Locale.ROOT, pattern, arguments));
    }
}
