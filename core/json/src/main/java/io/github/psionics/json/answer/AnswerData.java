package io.github.psionics.json.answer;

import io.github.psionics.Sheet;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.LargeNumbers;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Wording;
import java.util.List;
import java.util.Map;

/** Answers as plain data. */
public final class AnswerData {
    private AnswerData() {}

    public static <S extends Sheet<S>> Map<String, Object> write(Answer<S> answer, Wording wording) {
        Data data = new Data();
        answer.scenario().id().ifPresent(id -> data.with(Key.ID, id));
        if (!(answer instanceof Answer.Viewed<S>)) {
            data.withAny("notices", Data.each(answer.scenario().game().notices(), wording::of));
        }
        PlayData play = new PlayData(answer.scenario().scene().rulebook(), wording);
        if (answer instanceof Answer.Played<S> played) {
            data.with("values", played.values()).withAny(Key.SEED, played.seed().map(LargeNumbers::write));
            play.writeTo(data, played.results(), Tape.EMPTY, List.of())
                    .with("next", played.next().toData());
        } else if (answer instanceof Answer.Pending<S> pending) {
            data.with("pending", play.request(pending.request()))
                    .withAny(Key.SEED, pending.seed().map(LargeNumbers::write));
            Tape unfinished = pending.next().paused().get().tape();
            play.writeTo(data, pending.results(), unfinished, pending.soFar().lines())
                    .with("next", pending.next().toData());
        } else if (answer instanceof Answer.Viewed<S> viewed) {
            data.with("views", Data.each(viewed.views(), play::view)).withAny("winner", viewed.winner());
            viewed.unfinished().forEach(view -> data.with("unfinished", play.view(view)));
            viewed.awaited().forEach(who -> data.with("pending", Map.of("who", who)));
            viewed.request().forEach(request -> data.with("pending", play.request(request)));
        } else if (answer instanceof Answer.Odds<S> odds) {
            ChanceData.writeTo(data, odds);
        } else if (answer instanceof Answer.Simulated<S> simulated) {
            ChanceData.writeTo(data, simulated);
        } else if (answer instanceof Answer.Estimated<S> estimated) {
            ChanceData.writeTo(data, estimated);
        } else if (answer instanceof Answer.Advised<S> advised) {
            ChanceData.writeTo(data, advised);
        } else if (answer instanceof Answer.Disputed<S> disputed) {
            new DisputeData<>(disputed, play).writeTo(data);
        } else if (answer instanceof Answer.Options<S> options) {
            data.with(Key.ACTOR, options.actor()).with("options", Data.each(options.options(), play::option));
        }
        return data;
    }
}
