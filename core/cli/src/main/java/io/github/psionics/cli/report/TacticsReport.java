package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.shortform.Phrase;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.field.Param;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.json.scenario.AssumedPowers;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/** Tells who fights, and how. */
record TacticsReport<S extends Sheet<S>>(Fight<S> fight, Scene<S> scene) {
    /** Returns an action much as the short form takes it, without its actor. */
    static String describe(Action<?> action, Rulebook<?> rules) {
        Map<String, Object> words = PlanData.partial(action, rules);
        words.keySet().removeAll(List.of("do", Phrase.ACTOR, Param.TARGET.id(), Param.TARGETS.id()));
        return (action.type().id() + " " + DataText.pairs(words)).strip() + PlayReport.at(action);
    }

    void tell(Page page, String where) {
        String order = fight.order().isEmpty() ? "a shuffled order" : "the order " + DataText.few(fight.order());
        page.paragraph("Tactics" + where + ", in " + order + ":");
        fight.sides()
                .forEach((side, members) -> ScenarioReport.grouped(members, this::conduct)
                        .forEach((conduct, names) -> page.item(DataText.few(names) + " (" + side + "): " + conduct)));
    }

    private String conduct(String name) {
        Option<List<Tactic<S>>> tactics = AssumedPowers.givenTo(name, fight, fight.tactics());
        List<String> deeds = Data.each(tactics.getOrElse(List.of()), entry -> describe(entry, name));
        String otherwise = tactics.isEmpty() ? "its best attack, if it has one" : "nothing";
        Option<List<String>> reactions = AssumedPowers.givenTo(name, fight, fight.reactions());
        String reacts = String.join(", ", reactions.getOrElse(List.of()));
        return (deeds.isEmpty() ? otherwise : String.join(", then ", deeds))
                + (reacts.isEmpty() ? "" : "; reacts with " + reacts);
    }

    private String describe(Tactic<S> entry, String name) {
        Rulebook<S> rules = scene.rulebook();
        boolean unable = scene.has(name)
                && !scene.sheet(name).equals(AssumedPowers.ableToFollow(entry, name, scene.sheet(name), rules));
        String aim = entry.aim() == Tactic.Aim.SELF ? "" : " at " + Names.of(entry.aim());
        String tests = String.join(" and ", Data.each(entry.conditions(), Object::toString));
        return describe(entry.action(), rules)
                + aim
                + (tests.isEmpty() ? "" : " if " + tests)
                + (unable ? " (which its sheet does not allow)" : "");
    }
}
