package io.github.psionics.testkit;

import org.jspecify.annotations.Nullable;

/** A way in which a system fails the contract. */
final class Breach extends AssertionError {
    private static final long serialVersionUID = 1;

    Breach(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
