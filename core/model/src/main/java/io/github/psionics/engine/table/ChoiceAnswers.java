package io.github.psionics.engine.table;

import io.github.psionics.BadInputException;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Request;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers choices: first from a plan's list, in order, and then from a policy. */
public final class ChoiceAnswers<S extends Sheet<S>> {
    private final List<String> script;
    private final Policy<S> policy;
    private final List<String> given = new ArrayList<>(0);
    private int used;

    ChoiceAnswers(List<String> script, Policy<S> policy) {
        this.script = script;
        this.policy = Objects.requireNonNull(policy, "policy");
    }

    /** Returns null where every choice would take its default. */
    public static <S extends Sheet<S>> @Nullable ChoiceAnswers<S> orNull(List<String> script, Policy<S> policy) {
        return Policy.<S>defaults().equals(policy) && script.isEmpty() ? null : new ChoiceAnswers<>(script, policy);
    }

    /** Returns the index of the answer among the options, if there is one. */
    Option<Integer> answer(Supplier<Scene<S>> scene, Request.ForChoice question) {
        Option<String> answer =
                used < script.size() ? Option.some(script.get(used++)) : policy.answer(scene.get(), question);
        Option<Integer> index = answer.map(name -> indexOf(name, question));
        given.add(index.map(question.options()::get).getOrElse(question.fallback()));
        return index;
    }

    /** An error may be shown to anyone, and the options can tell what a roll came to, so it does not list them. */
    static int indexOf(String answer, Request.ForChoice question) {
        String advice =
                question.options().equals(List.of("yes", "no")) ? "answer yes or no" : "pause there to see them";
        return question.options()
                .indexOf(Names.find(answer, question.options())
                        .getOrElseThrow(() -> new BadInputException(Names.quote(answer)
                                + " is not one of the options of the choice that is asked; " + advice)));
    }

    /** Returns the answers so far, defaults included, which replay the same choices. */
    List<String> given() {
        return List.copyOf(given);
    }

    public List<String> unused() {
        return script.subList(used, script.size());
    }
}
