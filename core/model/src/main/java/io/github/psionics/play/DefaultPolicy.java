package io.github.psionics.play;

import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.vavr.control.Option;

/** The policy that takes every default. There is one, so that the engine can recognise it and build no question. */
final class DefaultPolicy<S extends Sheet<S>> implements Policy<S> {
    static final Policy<?> INSTANCE = new DefaultPolicy<>();

    private DefaultPolicy() {}

    @Override
    public Option<String> answer(Scene<S> scene, Request.ForChoice question) {
        return Option.some(question.fallback());
    }
}
