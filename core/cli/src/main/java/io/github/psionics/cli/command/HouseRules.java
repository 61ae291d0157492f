package io.github.psionics.cli.command;

import io.github.psionics.Rulebook;
import io.github.psionics.cli.shortform.Assignment;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.plain.Typed;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;

/** A table's rulings. Their file is a saved game with no creatures, so any saved game serves as one too. */
record HouseRules(Option<ScenarioFile> file, Rulings rulings) {
    /** Reads the rulings of {@code --house}, and over them those of {@code --ruling}. */
    static HouseRules read(Invocation call, Rulebook<?> rules) {
        Option<ScenarioFile> file = Option.none();
        Rulings rulings = Rulings.DEFAULTS;
        for (String name : call.all(CommandOption.HOUSE)) {
            file = Option.some(Members.at(CommandOption.HOUSE, () -> ScenarioFile.read(name, call)));
            ScenarioReader reader = file.get().reader();
            rulings = Members.at(CommandOption.HOUSE, () -> reader.savedGame(reader.system(rules)))
                    .scene()
                    .rulings();
        }
        Typed typed = new Typed(String.join(",", call.all(CommandOption.RULING)));
        return new HouseRules(file, rulings.and(Members.at(CommandOption.RULING, () -> {
            typed.items().forEach(item -> Assignment.parse(item.text()));
            return Rulings.read(typed, rules);
        })));
    }

    void save(SaveTarget target, Rulebook<?> rules) {
        // A saved game can be read as house rules, so someone is bound to write them back to it.
        file.forEach(read -> target.hasRead(
                read, read.reader().has(Key.CREATURES), "it holds a game, which house rules would wipe out"));
        Data data = Data.of(Key.FORMAT, SavedGame.FORMAT)
                .with(Key.SYSTEM, rules.id())
                .with(Key.RULINGS, rulings.write());
        target.write(Json.indented(data) + "\n");
    }
}
