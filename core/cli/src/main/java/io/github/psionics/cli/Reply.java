package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Typed;
import io.github.psionics.json.SavedGame;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Request;
import io.github.psionics.play.Tape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a player types in {@code play}. */
final class Reply {
    private static final String TOTAL = "total";

    private Reply() {}

    /** Returns the paused game as plain data, with the reply added. */
    static Map<String, Object> to(Request request, String reply, SavedGame<?> game) {
        if (request instanceof Request.ForChoice choice) {
            return with(
                    game,
                    Switch.CHOICES,
                    List.of(reply.isEmpty() ? choice.fallback() : Names.pick("answer", reply, choice.options())));
        }
        Request.ForDice roll = (Request.ForDice) request;
        String words = Names.fold(reply);
        if (words.isEmpty() || words.equals("roll")) {
            return rolled(roll, game);
        }
        if (words.startsWith(TOTAL)) {
            return with(game, Switch.TOTALS, List.of(new Typed(words.substring(TOTAL.length()))));
        }
        List<Typed> faces = Switch.numbers(List.of(words));
        if (faces.size() != roll.missing().count()) {
            throw new BadInputException(
                    "give a face for each die of " + roll.missing() + ", or 'total N', 'roll' or 'quit'");
        }
        return with(game, Switch.DICE, faces);
    }

    private static Map<String, Object> with(SavedGame<?> game, Switch option, List<?> values) {
        Map<String, Object> data = new LinkedHashMap<>(game.toData());
        data.put(option.key(), values);
        return data;
    }

    /** Given as dice, the faces would be logged as thrown by hand, so they go straight on the paused step's tape. */
    private static Map<String, Object> rolled(Request.ForDice roll, SavedGame<?> game) {
        SeededDice dice = game.generator().get();
        List<Integer> faces = new ArrayList<>(roll.given());
        faces.addAll(roll.missing().rollFaces(dice));
        Map<String, Object> data = new LinkedHashMap<>(game.withGenerator(dice).toData());
        Map<String, Object> paused = Assignment.open(data, "paused");
        List<Object> tape = new ArrayList<>(Plain.list(paused.get("tape")));
        List<Tape.Entry> entries = game.paused().get().tape().entries();
        if (!entries.isEmpty()
                && entries.get(entries.size() - 1) instanceof Tape.Rolled last
                && last.faces().size() < last.dice().count()) {
            tape.remove(tape.size() - 1);
        }
        tape.add(Map.of(
                "who", roll.who(),
                "dice", roll.dice().toString(),
                "purpose", roll.purpose().key(),
                "faces", faces,
                "method", Names.of(DiceSource.Method.GENERATED)));
        paused.put("tape", tape);
        return data;
    }
}
