package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.EffectWords;
import io.github.psionics.words.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
    private static final Clause PART = CITED.host("sheet.part", ", {0}");
    private static final Clause FIELD = CITED.host("sheet.field", "{0} {1}");
    private static final Clause ALL = CITED.host("sheet.fields", "Sheet: {0}.");
    private static final Clause EFFECT = CITED.host("sheet.effect", "Effect: {0}.");
    private static final Clause GROUP = CITED.host("sheet.group", "({0})");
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
        return of(scene, name, Views.asItsPlayerKnows(scene.sheet(name)));
    }

    private static <S extends Sheet<S>> SheetWords of(Scene<S> scene, String name, S sheet) {
        Rulebook<S> rules = scene.rulebook();
        HostRules<S> host = rules.hostRules();
        String who = Names.pick("creature", name, scene.names());
        List<Message> state = new ArrayList<>();
        host.health().forEach(health -> state.add(PART.with(field(health.id(), health.get(sheet)))));
        if (host.isDown(sheet)) {
            state.add(PART.with(Message.word(host.isDead(sheet) ? "dead" : "down")));
        }
        if (scene.turn().contains(who)) {
            state.add(PART.with(ON_TURN.with()));
        }
        List<Message> fields = rules.sheetFields().stream()
                .filter(field -> !field.isReadOnly()
                        && !field.isBookkeeping()
                        && !host.health().exists(health -> health.id().equals(field.id())))
                .filter(field -> !field.get(sheet).equals(field.get(rules.blank()))
                        || (field.get(sheet) instanceof Number number && number.longValue() != 0))
                .map(field -> field(field.id(), field.write(sheet, rules)))
                .toList();
        return new SheetWords(
                HEADLINE.with(who, state),
                fields,
                sheet.effects().toList().stream()
                        .map(effect -> EffectWords.describe(effect, who))
                        .toList());
    }

    private static Message field(String name, @Nullable Object value) {
        return FIELD.with(value(name), value(value));
    }

    /** Returns plain data as a message's argument. */
    static Object value(@Nullable Object data) {
        if (data instanceof Map<?, ?> map) {
            return GROUP.with(Lists.joined(
                    map.entrySet().stream()
                            .map(entry -> field(entry.getKey().toString(), entry.getValue()))
                            .toList(),
                    PART));
        } else if (data instanceof List<?> list && !list.isEmpty()) {
            return GROUP.with(values(list));
        } else if (data instanceof Boolean flag) {
            return Message.word(flag ? "yes" : "no");
        } else if (data instanceof String text) {
            // A word is not escaped, so anything but a plain id stays the user's own text.
            return isPlainId(text) ? Message.word(text) : text;
        }
        return data instanceof Number ? data : Message.word("none");
    }

    static List<Object> values(List<?> items) {
        return Lists.joined(items.stream().map(SheetWords::value).toList(), PART);
    }

    /** Returns it for a chat: the headline, a line of fields, and a line for each effect. */
    public List<Message> lines() {
        List<Message> lines = new ArrayList<>(List.of(headline));
        if (!fields.isEmpty()) {
            lines.add(ALL.with(Lists.joined(fields, PART)));
        }
        effects.forEach(effect -> lines.add(EFFECT.with(effect)));
        return List.copyOf(lines);
    }

    private static boolean isPlainId(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (!Character.isLetterOrDigit(text.charAt(index)) && text.charAt(index) != '-') {
                return false;
            }
        }
        return true;
    }
}
