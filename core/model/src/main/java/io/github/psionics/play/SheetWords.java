package io.github.psionics.play;

import static io.github.psionics.words.MessageArguments.COMMA;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.view.FieldChange;
import io.github.psionics.engine.view.PlayerViews;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.EffectWords;
import io.github.psionics.words.MessageArguments;
import java.util.ArrayList;
import java.util.List;

/**
 * How one creature stands, in words that can be translated.
 *
 * @param headline its name and health, and whether it is down or on its turn
 * @param fields each other field that is a number but 0, or differs from the blank sheet's, book-keeping aside
 * @param effects each effect, with its time left and what it does
 */
public record SheetWords(Message headline, List<Message> fields, List<Message> effects) {
    private static final Citation CITED = Source.LIBRARY.heading("Sheets");
    private static final Clause HEADLINE = CITED.host("sheet.headline", "{0}{1}");
    private static final Clause ALL = CITED.host("sheet.fields", "Sheet: {0}.");
    private static final Clause EFFECT = CITED.host("sheet.effect", "Effect: {0}.");
    private static final Clause ON_TURN = CITED.host("sheet.on-turn", "on its turn");

    public SheetWords {
        fields = List.copyOf(fields);
        effects = List.copyOf(effects);
    }

    /**
     * Returns all of a creature, for the GM.
     *
     * @throws BadInputException if it is not in the scene
     */
    public static <S extends Sheet<S>> SheetWords of(Scene<S> scene, String name) {
        return of(scene, name, scene.sheet(name));
    }

    /** Returns a creature for its own player, without the effects that only the GM knows of. */
    public static <S extends Sheet<S>> SheetWords forItsPlayer(Scene<S> scene, String name) {
        return of(scene, name, PlayerViews.asItsPlayerKnows(scene.sheet(name)));
    }

    private static <S extends Sheet<S>> SheetWords of(Scene<S> scene, String name, S sheet) {
        Rulebook<S> rules = scene.rulebook();
        HostRules<S> host = rules.hostRules();
        String who = Names.pick("creature", name, scene.names());
        List<Message> state = new ArrayList<>();
        host.health().forEach(health -> state.add(COMMA.with(MessageArguments.field(health.id(), health.get(sheet)))));
        if (host.isDown(sheet)) {
            state.add(COMMA.with(Message.word(host.isDead(sheet) ? "dead" : "down")));
        }
        if (scene.turn().contains(who)) {
            state.add(COMMA.with(ON_TURN.with()));
        }
        List<Message> fields = rules.sheetFields().stream()
                .filter(field -> FieldChange.isWorthTelling(field)
                        && !host.health().exists(health -> health.id().equals(field.id())))
                .filter(field -> !field.get(sheet).equals(field.get(rules.blank()))
                        || (field.get(sheet) instanceof Number number && number.longValue() != 0))
                .map(field -> MessageArguments.field(field.id(), field.write(sheet, rules)))
                .toList();
        return new SheetWords(
                HEADLINE.with(who, state),
                fields,
                sheet.effects().toList().stream()
                        .map(effect -> EffectWords.describe(effect, who))
                        .toList());
    }

    /** Returns it for a chat: the headline, a line of fields, and a line for each effect. */
    public List<Message> lines() {
        List<Message> lines = new ArrayList<>(List.of(headline));
        if (!fields.isEmpty()) {
            lines.add(ALL.with(MessageArguments.joined(fields, COMMA)));
        }
        effects.forEach(effect -> lines.add(EFFECT.with(effect)));
        return List.copyOf(lines);
    }
}
