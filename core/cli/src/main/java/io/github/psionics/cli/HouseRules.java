package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Typed;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.rule.Rulings;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.Map;

/** A table's rulings. Their file is a saved game with no creatures, so any saved game serves as one too. */
final class HouseRules {
    private HouseRules() {}

    /** Returns the rulings of {@code --house}, and over them those of {@code --ruling}. */
    static Rulings chosen(Call call, Rulebook<?> rules) {
        Rulings house = Rulings.DEFAULTS;
        for (String file : call.arguments().value(Switch.HOUSE)) {
            try {
                house = SavedGame.read(Json.compact(call.readObject(file)), rules)
                        .scene()
                        .rulings();
            } catch (BadInputException error) {
                throw new BadInputException(Switch.HOUSE.id() + ": " + error.getMessage());
            }
        }
        try {
            Map<String, Typed> typed = new LinkedHashMap<>();
            for (String item : call.arguments().items(Switch.RULING)) {
                Assignment word = Assignment.parse(item);
                if (typed.put(word.key(), new Typed(word.value())) != null) {
                    throw Plain.twice(word.key());
                }
            }
            return house.and(Rulings.read(typed, rules));
        } catch (BadInputException error) {
            throw new BadInputException(Switch.RULING.id() + ": " + error.getMessage());
        }
    }

    static void save(Call call, String file, Rulings rulings, Rulebook<?> rules) {
        if (holdsCreatures(call, file)) {
            throw new BadInputException(
                            file + " holds a game, which house rules would wipe out; save them in a file of their own")
                    .at(Switch.SAVE.id());
        }
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("format", SavedGame.FORMAT);
        data.put("system", rules.id());
        data.put("rulings", rulings.write());
        Disk.replace(file, Json.indented(data) + "\n");
    }

    /** A saved game can be read as house rules, so someone is bound to write them back to it. */
    private static boolean holdsCreatures(Call call, String file) {
        try {
            return Files.exists(Disk.path(file))
                    && Assignment.get(call.readObject(file), "creatures").isDefined();
        } catch (BadInputException noScenario) {
            return false;
        }
    }
}
