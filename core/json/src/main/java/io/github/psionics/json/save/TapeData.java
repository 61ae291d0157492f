package io.github.psionics.json.save;

import io.github.psionics.dice.Dice;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Tape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rolls and answers of one action as plain data. */
public final class TapeData {
    private static final List<String> ROLL_KEYS = List.of("who", "dice", "purpose", "faces", "method");
    private static final List<String> ANSWER_KEYS = List.of("who", "choice", "answer");

    private TapeData() {}

    public static Tape read(@Nullable Object data) {
        return new Tape(Members.items(data, TapeData::entry));
    }

    private static Tape.Entry entry(@Nullable Object data) {
        if (Names.find("choice", Plain.object(data).keySet()).isDefined()) {
            Members answer = new Members(data, ANSWER_KEYS);
            return new Tape.Answered(
                    answer.get("who", Plain::text),
                    answer.get("choice", Plain::text),
                    answer.get("answer", Plain::name));
        }
        Members roll = new Members(data, ROLL_KEYS);
        return new Tape.Rolled(
                roll.get("who", Plain::text),
                roll.get("dice", dice -> Dice.parse(Plain.text(dice))),
                roll.get("purpose", Plain::text),
                roll.get("faces", faces -> Members.items(faces, Members::anyInt)),
                roll.get("method", Members.oneOf("method", List.of(DiceSource.Method.values()))));
    }

    public static List<Object> write(Tape tape) {
        return Data.each(tape.entries(), TapeData::write);
    }

    private static Data write(Tape.Entry entry) {
        Data data = Data.of("who", entry.who());
        if (entry instanceof Tape.Rolled roll) {
            return data.with("dice", roll.dice().toString())
                    .with("purpose", roll.purpose())
                    .with("faces", roll.faces())
                    .with("method", Names.of(roll.method()));
        }
        Tape.Answered answered = (Tape.Answered) entry;
        return data.with("choice", answered.choice()).with("answer", answered.answer());
    }
}
