package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.shortform.Phrase;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What an answer says of its question, leaving out what the axes of a table change. */
public record ScenarioReport<S extends Sheet<S>>(ParsedScenario<S> parsed, List<Axis> axes) {
    /** Returns the steps in a few words. */
    public String title() {
        Scenario<S> scenario = parsed.scenario();
        String system = scenario.scene().rulebook().id();
        if (isVaried("action")) {
            return system;
        }
        List<String> steps = Data.each(Data.joined(scenario.first(), scenario.steps()), this::describe);
        for (Fight<S> fight : scenario.game().fight()) {
            String rounds = fight.rounds().isEmpty() || isVaried("rounds")
                    ? ""
                    : ", for at most " + DataText.count(fight.rounds().get(), "round");
            steps.add(String.join(" against ", fight.sides().keySet()) + rounds);
        }
        String times = scenario.repeat().isEmpty() || isVaried("repeat")
                ? ""
                : ", at most " + DataText.count(scenario.repeat().get(), "time");
        String until = scenario.until().isEmpty() ? "" : ", until " + String.join(" or ", scenario.until());
        return system + ": " + (steps.size() > 3 ? steps.size() + " steps" : String.join(", then ", steps)) + times
                + until;
    }

    private String describe(Action<S> action) {
        String by = action.actor().isEmpty() || action.actor().equals(Phrase.ACTOR) ? "" : " by " + action.actor();
        return action.type().id() + by + (isVaried("target") || isVaried("targets") ? "" : PlayReport.at(action));
    }

    /** Adds what opening the game set aside, the tactics, the sheet values that the user did not give, and the rulings that are set. */
    public void assumptions(Page page) {
        SavedGame<S> game = parsed.scenario().game();
        Scene<S> scene = game.scene();
        String where = axes.isEmpty() ? "" : " in the first cell";
        game.notices().forEach(page::paragraph);
        if (scene.fight().isEmpty()) {
            game.fight().forEach(fight -> new TacticsReport<>(fight, scene).tell(page, where));
        }
        Map<String, List<String>> assumed = grouped(scene.names(), name -> DataText.pairs(parsed.assumed(name)));
        assumed.remove("");
        if (!assumed.isEmpty()) {
            page.paragraph("Assumed" + where + " (other fields not given are 0, false or empty):");
            assumed.forEach((values, names) -> page.item(DataText.few(names) + ": " + values));
        }
        Map<String, String> rulings = new TreeMap<>(scene.rulings().write());
        rulings.keySet().removeIf(this::isVaried);
        if (!rulings.isEmpty()) {
            page.paragraph("Rulings set: " + DataText.pairs(rulings));
        }
    }

    /** Returns the creatures by what is said of them, so that each thing is said once. */
    static Map<String, List<String>> grouped(List<String> creatures, Function<String, String> said) {
        return creatures.stream().collect(Collectors.groupingBy(said, LinkedHashMap::new, Collectors.toList()));
    }

    private boolean isVaried(String key) {
        return Names.has(key, Data.each(axes, Axis::key));
    }
}
