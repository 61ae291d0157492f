package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Tape;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * What happened at the table: each step's rolls and answers, and the numbers and answers that the verdict left unused.
 */
record RecordedPlay(List<Tape> steps, List<Integer> spareNumbers, boolean totals, List<String> spareAnswers) {
    static RecordedPlay of(Progress<?> verdict, List<Integer> spareNumbers, boolean totals, List<String> spareAnswers) {
        List<Tape> steps = new ArrayList<>();
        verdict.results().forEach(result -> steps.add(result.tape()));
        if (verdict instanceof Progress.Awaiting<?> awaiting) {
            steps.add(awaiting.paused().tape());
        }
        return new RecordedPlay(steps, List.copyOf(spareNumbers), totals, List.copyOf(spareAnswers));
    }

    /** Returns the policy that answers each choice as its player first did, in whichever step. */
    <S extends Sheet<S>> Policy<S> habits() {
        List<Tape.Answered> answers = steps.stream()
                .flatMap(tape -> tape.entries().stream())
                .filter(Tape.Answered.class::isInstance)
                .map(Tape.Answered.class::cast)
                .distinct()
                .toList();
        return answers.isEmpty()
                ? Policy.defaults()
                : (scene, question) -> Option.ofOptional(answers.stream()
                        .filter(answered -> answered.isFor(question))
                        .map(Tape.Answered::answer)
                        .findFirst());
    }
}
