package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.shortform.Phrase;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.field.Param;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.json.scenario.AssumedPowers;
import io.github.psionics.plain.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Tells who fights, and how. */
record FightReport<S extends Sheet<S>>(Fight<S> fight, Scene<S> scene) {
    /** Returns an action much as the short form takes it, without its actor. */
    static String describe(Action<?> action, Rulebook<?> rules) {
        Map<String, Object> words = PlanData.partial(action, rules).map();
        words.keySet().removeAll(List.of("do", Phrase.ACTOR, Param.TARGET.id(), Param.TARGETS.id()));
        return (action.type().id() + " " + Figures.pairs(words)).strip()
                + (action.targets().isEmpty() ? "" : " at " + Figures.few(action.targets()));
    }

    void tellTactics(Page page, String where) {
        page.paragraph("Tactics" + where + ", "
                + (fight.order().isEmpty() ? "in a shuffled order" : "in the order " + Figures.few(fight.order()))
                + ":");
        fight.sides()
                .forEach((side, members) -> members.stream()
                        .collect(Collectors.groupingBy(this::conduct, LinkedHashMap::new, Collectors.toList()))
                        .forEach((conduct, names) -> page.item(Figures.few(names) + " (" + side + "): " + conduct)));
    }

    private String conduct(String name) {
        List<String> reactions =
                AssumedPowers.givenTo(name, fight, fight.reactions()).getOrElse(List.of());
        return AssumedPowers.givenTo(name, fight, fight.tactics())
                        .map(entries -> entries.isEmpty()
                                ? "nothing"
                                : String.join(", then ", Data.each(entries, entry -> describe(entry, name))))
                        .getOrElse("its best attack, if it has one")
                + (reactions.isEmpty() ? "" : "; reacts with " + String.join(", ", reactions));
    }

    private String describe(Tactic<S> entry, String name) {
        boolean unable = scene.has(name)
                && !AssumedPowers.ableToFollow(entry, name, scene.sheet(name), scene.rulebook())
                        .equals(scene.sheet(name));
        return describe(entry.action(), scene.rulebook())
                + (entry.aim() == Tactic.Aim.SELF ? "" : " at " + Names.of(entry.aim()))
                + (entry.conditions().isEmpty()
                        ? ""
                        : " if " + String.join(" and ", Data.each(entry.conditions(), Object::toString)))
                + (unable ? " (which its sheet does not allow)" : "");
    }
}
