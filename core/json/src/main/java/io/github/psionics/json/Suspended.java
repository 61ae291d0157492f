package io.github.psionics.json;

import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Tape;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code paused} key of a saved game.
 *
 * @param paused the unfinished plan
 * @param later the plans that wait behind it
 * @param given what was supplied and not yet used
 */
record Suspended<S extends Sheet<S>>(Paused<S> paused, List<Plan<S>> later, Given given) {
    private static final List<String> KEYS =
            List.of("plan", "played", "tape", "later", "dice", "totals", "choices", "pause", "byHand");
    private static final List<String> ROLL_KEYS = List.of("who", "dice", "purpose", "faces", "method");
    private static final List<String> ANSWER_KEYS = List.of("who", "choice", "answer");

    static <S extends Sheet<S>> Suspended<S> read(@Nullable Object data, Scene<S> scene) {
        Members members = new Members(data, KEYS);
        Cast cast = new Cast(scene);
        Members.Reader<Plan<S>> plan = each -> PlanData.read(each, scene.rulebook(), cast);
        Paused<S> paused = new Paused<>(
                members.get("plan", plan),
                members.get("played", played -> Plain.whole(played, 0, Long.MAX_VALUE / 2)),
                new Tape(members.list("tape", Suspended::entry)));
        return new Suspended<>(paused, members.list("later", plan), Given.NOTHING.then(members, Plain::text));
    }

    private static Tape.Entry entry(@Nullable Object data) {
        if (Names.find("choice", Plain.object(data).keySet()).isDefined()) {
            Members answer = new Members(data, ANSWER_KEYS);
            return new Tape.Answered(
                    answer.get("who", Plain::text),
                    answer.get("choice", Plain::text),
                    answer.get("answer", Members::answer));
        }
        Members roll = new Members(data, ROLL_KEYS);
        return new Tape.Rolled(
                roll.get("who", Plain::text),
                roll.get("dice", dice -> Dice.parse(Plain.text(dice))),
                roll.get("purpose", Plain::text),
                roll.get("faces", faces -> Members.items(faces, Members::anyInt)),
                roll.get(
                        "method",
                        method -> Names.pick("method", Plain.text(method), List.of(DiceSource.Method.values()))));
    }

    Map<String, Object> write(Rulebook<S> rules) {
        return given.writeTo(Data.of("plan", PlanData.write(paused.plan(), rules))
                        .with("played", paused.played())
                        .with("tape", Data.each(paused.tape().entries(), Suspended::write))
                        .withAny("later", Data.each(later, plan -> PlanData.write(plan, rules))))
                .map();
    }

    private static Map<String, Object> write(Tape.Entry entry) {
        Data data = Data.of("who", entry.who());
        if (entry instanceof Tape.Rolled roll) {
            return data.with("dice", roll.dice().toString())
                    .with("purpose", roll.purpose())
                    .with("faces", roll.faces())
                    .with("method", Names.of(roll.method()))
                    .map();
        }
        Tape.Answered answered = (Tape.Answered) entry;
        return data.with("choice", answered.choice())
                .with("answer", answered.answer())
                .map();
    }
}
