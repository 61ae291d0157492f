package io.github.psionics;

/** Input that is well formed but past one of the {@link Limits}, or past the budget for exact odds. */
public final class LimitException extends BadInputException {
    private static final long serialVersionUID = 1;

    public LimitException(String problem) {
        super(problem);
    }

    LimitException(String path, String problem) {
        super(path, problem);
    }
}
