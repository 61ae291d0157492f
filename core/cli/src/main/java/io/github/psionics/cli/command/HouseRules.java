package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.cli.shortform.Assignment;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.field.Typed;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.Key;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.rule.Rulings;
import java.nio.file.Files;

/** A table's rulings. Their file is a saved game with no creatures, so any saved game serves as one too. */
final class HouseRules {
    private HouseRules() {}

    /** Returns the rulings of {@code --house}, and over them those of {@code --ruling}. */
    static Rulings chosen(Invocation call, Rulebook<?> rules) {
        Rulings house = call.value(CommandOption.HOUSE)
                .map(file -> Members.at(CommandOption.HOUSE, () -> {
                    ScenarioReader reader = call.readScenario(file);
                    return reader.savedGame(reader.system(rules)).scene().rulings();
                }))
                .getOrElse(Rulings.DEFAULTS);
        Typed typed = new Typed(String.join(",", call.all(CommandOption.RULING)));
        return house.and(Members.at(CommandOption.RULING, () -> {
            typed.items().forEach(item -> Assignment.parse(item.text()));
            return Rulings.read(typed, rules);
        }));
    }

    static void save(Invocation call, String file, Rulings rulings, Rulebook<?> rules) {
        if (holdsCreatures(call, file)) {
            throw new BadInputException(
                            file + " holds a game, which house rules would wipe out; save them in a file of their own")
                    .at(CommandOption.SAVE.id());
        }
        Data data = Data.of(Key.FORMAT, SavedGame.FORMAT)
                .with(Key.SYSTEM, rules.id())
                .with(Key.RULINGS, rulings.write());
        UserFiles.replace(file, Json.indented(data.map()) + "\n");
    }

    /** A saved game can be read as house rules, so someone is bound to write them back to it. */
    private static boolean holdsCreatures(Invocation call, String file) {
        try {
            return Files.exists(UserFiles.path(file)) && call.readScenario(file).has(Key.CREATURES);
        } catch (BadInputException noScenario) {
            return false;
        }
    }
}
