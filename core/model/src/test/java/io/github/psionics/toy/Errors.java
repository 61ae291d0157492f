package io.github.psionics.toy;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Assertions on the exact class and words of an error. */
public final class Errors {
    private Errors() {}

    public static void assertBadInput(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isExactlyInstanceOf(BadInputException.class).hasMessage(message);
    }

    public static void assertPastLimit(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isExactlyInstanceOf(LimitException.class).hasMessage(message);
    }
}
