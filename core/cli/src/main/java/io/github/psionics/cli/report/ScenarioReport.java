package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.shortform.Phrase;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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
        scenario.game()
                .fight()
                .forEach(fight ->
                        steps.add(String.join(" against ", fight.sides().keySet())
                                + fight.rounds()
                                        .filter(most -> !isVaried("rounds"))
                                        .map(most -> ", for at most " + most + " rounds")
                                        .getOrElse("")));
        return system + ": " + (steps.size() > 3 ? steps.size() + " steps" : String.join(", then ", steps))
                + scenario.repeat()
                        .filter(passes -> !isVaried("repeat"))
                        .map(passes -> ", at most " + passes + " times")
                        .orElse("")
                + (scenario.until().isEmpty() ? "" : ", until " + String.join(" or ", scenario.until()));
    }

    private String describe(Action<S> action) {
        boolean aimed = !action.targets().isEmpty() && !isVaried("target") && !isVaried("targets");
        return action.type().id()
                + (action.actor().isEmpty() || action.actor().equals(Phrase.ACTOR) ? "" : " by " + action.actor())
                + (aimed ? " at " + Figures.few(action.targets()) : "");
    }

    /** Adds what opening the game set aside, the tactics, the sheet values that the user did not give, and the rulings that are set. */
    public void assumptions(Page page) {
        parsed.scenario().game().notices().forEach(notice -> page.paragraph(notice.toString()));
        Scene<S> scene = parsed.scenario().scene();
        parsed.scenario()
                .game()
                .fight()
                .filter(fight -> scene.fight().isEmpty())
                .forEach(fight ->
                        new FightReport<>(fight, scene).tellTactics(page, axes.isEmpty() ? "" : " in the first cell"));
        Map<String, List<String>> creaturesByValues = new LinkedHashMap<>();
        for (String name : parsed.asGiven().names()) {
            creaturesByValues
                    .computeIfAbsent(Figures.pairs(parsed.assumed(name)), values -> new ArrayList<>())
                    .add(name);
        }
        creaturesByValues.remove("");
        if (!creaturesByValues.isEmpty()) {
            page.paragraph("Assumed" + (axes.isEmpty() ? "" : " in the first cell")
                    + " (other fields not given are 0, false or empty):");
            creaturesByValues.forEach((values, names) -> page.item(Figures.few(names) + ": " + values));
        }
        Map<String, String> rulings = new TreeMap<>(parsed.asGiven().rulings().write());
        rulings.keySet().removeIf(this::isVaried);
        if (!rulings.isEmpty()) {
            page.paragraph("Rulings set: " + Figures.pairs(rulings));
        }
    }

    private boolean isVaried(String key) {
        return Names.find(key, axes.stream().map(Axis::key).toList()).isDefined();
    }
}
