package io.github.psionics;

import java.util.function.Supplier;

/** Input that is malformed, as opposed to an action that the rules refuse. The message names the place and the cause. */
public sealed class BadInputException extends IllegalArgumentException permits LimitException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String problem;

    /** Creates the exception with its cause, in words that a user can act on. */
    public BadInputException(String problem) {
        this("", problem);
    }

    BadInputException(String path, String problem) {
        super(path.isEmpty() ? problem : path + ": " + problem);
        this.path = path;
        this.problem = problem;
    }

    /** Returns the same error, placed inside a field such as {@code wis} or an item such as {@code [2]}. */
    public BadInputException at(String place) {
        String within = place + (path.isEmpty() || path.startsWith("[") ? "" : ".") + path;
        BadInputException placed = this instanceof LimitException
                ? new LimitException(within, problem)
                : new BadInputException(within, problem);
        placed.setStackTrace(getStackTrace());
        return placed;
    }

    /** Does some reading, and places any error that it meets {@linkplain #at inside} a field or an item. */
    public static <T> T within(String place, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException error) {
            throw error.at(place);
        }
    }

    /** Returns where the error is, such as {@code creatures.kira.wis}; empty if it has no place. */
    public String path() {
        return path;
    }

    /** Returns what is wrong, without the place. */
    public String problem() {
        return problem;
    }
}
