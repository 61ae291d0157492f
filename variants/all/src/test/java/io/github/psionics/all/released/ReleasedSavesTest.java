package io.github.psionics.all.released;

import static io.github.psionics.all.released.ReleasedSave.object;
import static io.github.psionics.all.released.ReleasedSave.objects;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Field;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.Scenario;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every game that 0.1.0 saved opens whole, plays on, and can be saved and opened again. */
class ReleasedSavesTest {
    private static final Systems SYSTEMS = Systems.discover();

    // Their dice all still fit, but the rule has no offer to rebuke a failed power, or no roll for one who is down.
    // Format 1 does not record what was awaited, so no notice can tell these from any other pause.
    private static final Set<String> AWAITED_WHAT_IS_NOT_ASKED = Set.of(
            "saga/augment-organism paused 2",
            "saga/biostasis paused 3",
            "saga/invincible-stand paused",
            "saga/move-object paused 6",
            "saga/no-rebuke-for-a-failed-power paused 2",
            "saga/purge-toxin paused 3",
            "saga/sever paused",
            "saga/vital-transfer paused 3",
            "void-pirates/energy-bolt paused 2");

    @Test
    void theSampleHasEverySystemAndEveryKindOfPause() throws IOException {
        List<ReleasedSave> saves = ReleasedSave.all();

        assertThat(saves.stream().map(save -> save.game().get("system")).distinct())
                .hasSize(7);
        assertThat(saves).allMatch(save -> save.game().get("format").equals(1L));
        assertThat(saves).anyMatch(save -> save.awaits().containsKey("dice"));
        assertThat(saves).anyMatch(save -> save.awaits().containsKey("choice"));
    }

    @TestFactory
    Stream<DynamicTest> opensWhole() throws IOException {
        return each(ReleasedSave.all().stream(), save -> {
            SavedGame<?> opened = open(save.game());
            Map<String, ?> written = object(Json.read(opened.toJson()));

            assertThat(opened.scene().names())
                    .containsExactlyElementsOf(
                            object(save.game().get("creatures")).keySet());
            assertThat(opened.scene().inCombat()).isEqualTo(save.game().containsKey("combat"));
            assertThat(object(written.get("rulings")))
                    .isEqualTo(object(save.game().get("rulings")));
            assertHolds(
                    "settings",
                    object(written.get("settings")),
                    object(save.game().get("settings")));
            assertThat(opened.generator()
                            .map(dice -> Map.of("seed", dice.seed(), "position", dice.position()))
                            .getOrNull())
                    .isEqualTo(save.game().get("generator"));
            object(save.game().get("creatures"))
                    .forEach((name, sheet) -> assertSheetIsWhole(name, object(sheet), fields(opened.scene(), name)));
            save.derived().forEach((key, value) -> {
                int dot = key.lastIndexOf('.');
                Map<String, ?> sheet = fields(opened.scene(), key.substring(0, dot));
                String field = key.substring(dot + 1);
                assertHolds(key, sheet.get(field), fallsWithItsBearer(field, sheet) ? false : value);
            });
        });
    }

    @TestFactory
    Stream<DynamicTest> waitsForTheSameRollOrChoiceOrSaysWhyNot() throws IOException {
        return each(ReleasedSave.all().stream().filter(save -> !save.awaits().isEmpty()), save -> {
            Map<String, ?> answer = answer(save.game(), Map.of("ask", "replay", "pause", true));

            Map<String, ?> pending = object(answer.get("pending"));
            boolean same = Stream.of("who", "dice", "choice")
                    .allMatch(key ->
                            Objects.equals(pending.get(key), save.awaits().get(key)));
            boolean nothingWasGiven =
                    objects(object(save.game().get("paused")).get("tape")).isEmpty();

            assertThat(same
                            || nothingWasGiven
                            || AWAITED_WHAT_IS_NOT_ASKED.contains(save.id())
                            || answer.containsKey("notices"))
                    .as("it awaited %s and awaits %s, with no notice", save.awaits(), pending)
                    .isTrue();
        });
    }

    @TestFactory
    Stream<DynamicTest> playsOnTheSameAfterAnotherSave() throws IOException {
        return each(ReleasedSave.all().stream(), save -> {
            SavedGame<?> opened = open(save.game());
            Map<String, ?> savedAgain = object(Json.read(opened.toJson()));
            Map<String, ?> finished = finish(save.game());

            assertThat(open(savedAgain).toJson()).isEqualTo(opened.toJson());
            assertThat(finish(savedAgain)).isEqualTo(finished);
            playARoundAndANight(open(finished).scene());
        });
    }

    private static void assertSheetIsWhole(String name, Map<String, ?> old, Map<String, ?> opened) {
        old.forEach((field, value) -> {
            if (!field.equals("effects")) {
                assertHolds(name + "." + field, opened.get(field), value);
            }
        });
        List<Map<String, ?>> unmatched = new ArrayList<>(objects(opened.get("effects")));
        for (Map<String, ?> effect : objects(old.get("effects"))) {
            if (fallsWithItsBearer(effect.get("id"), opened)) {
                continue;
            }
            List<Map<String, ?>> same = unmatched.stream()
                    .filter(candidate -> carriesOver(name, corrected(effect), candidate))
                    .toList();
            assertThat(same)
                    .as("%s's effect %s among %s", name, effect, opened.get("effects"))
                    .isNotEmpty();
            unmatched.remove(same.get(0));
        }
    }

    /** One who is down keeps nothing up. */
    private static boolean fallsWithItsBearer(Object effect, Map<String, ?> sheet) {
        return effect.equals("levitating") && sheet.get("down").equals(true);
    }

    /** Burning lasts a round by the clock, and a reflected Crush counted the turn in progress as a second one. */
    private static Map<String, ?> corrected(Map<String, ?> old) {
        Map<String, Object> effect = new HashMap<>(old);
        if (old.get("id").equals("burning")) {
            effect.remove("of");
            effect.putAll(Map.of("lasts", "seconds", "left", 6L));
        } else if (old.get("id").equals("held")) {
            effect.put("left", 1L);
        }
        return effect;
    }

    /** Format 1 joined a power and its victim in one subject, as "crush on guard". */
    private static boolean carriesOver(String bearer, Map<String, ?> old, Map<String, ?> opened) {
        List<Object> mentioned = new ArrayList<>();
        if (old.get("subject") instanceof String subject && !subject.isEmpty()) {
            mentioned.addAll(List.of(subject.split(" on ", 2)));
        }
        boolean counted = List.of("seconds", "turn-starts", "turn-ends").contains(old.get("lasts"));
        return old.get("id").equals(opened.get("id"))
                && number(old, "amount", 0) == number(opened, "amount", 0)
                && opened.values().containsAll(mentioned)
                && (!counted || old.get("lasts").equals(opened.get("lasts")))
                && (!counted || Objects.equals(whoseTurn(old, bearer), whoseTurn(opened, bearer)))
                && (!counted || number(old, "left", 1) == number(opened, "left", 1));
    }

    private static String whoseTurn(Map<String, ?> effect, String bearer) {
        return effect.get("of") instanceof String who && !who.isEmpty() ? who : bearer;
    }

    private static long number(Map<String, ?> effect, String key, long whenAbsent) {
        return effect.get(key) instanceof Long number ? number : whenAbsent;
    }

    /** An object may have gained members since. */
    private static void assertHolds(String place, Object actual, Object old) {
        if (old instanceof Map<?, ?> members) {
            assertThat(actual).as(place).isInstanceOf(Map.class);
            members.forEach((key, value) ->
                    assertHolds(place + "." + key, object(actual).get(key), value));
        } else if (old instanceof List<?> items && actual instanceof List<?> found && found.size() == items.size()) {
            for (int index = 0; index < items.size(); index++) {
                assertHolds(place + "[" + index + "]", found.get(index), items.get(index));
            }
        } else {
            assertThat(actual).as(place).isEqualTo(old);
        }
    }

    /** Gives a seeded face for each die and the default for each choice, until nothing is pending. */
    private static Map<String, ?> finish(Map<String, ?> game) {
        SeededDice faces = SeededDice.of(1);
        Map<String, ?> answer = answer(game, Map.of("ask", "replay"));
        for (int given = 0; answer.containsKey("pending"); given++) {
            assertThat(given).as("the dice and choices asked for").isLessThan(500);
            Map<String, ?> pending = object(answer.get("pending"));
            answer = answer(
                    object(answer.get("next")),
                    pending.get("dice") instanceof String dice
                            ? Map.of(
                                    "ask",
                                    "replay",
                                    "dice",
                                    List.of(1 + faces.nextInt(Dice.parse(dice).sides())))
                            : Map.of("ask", "replay", "choices", List.of(pending.get("default"))));
        }
        return object(answer.get("next"));
    }

    private static <S extends Sheet<S>> void playARoundAndANight(Scene<S> start) {
        List<Action<S>> steps = new ArrayList<>();
        start.names().forEach(name -> steps.addAll(List.of(Host.startTurn(name), Host.endTurn(name))));
        steps.addAll(List.of(Host.endRound(), Host.endCombat(), Host.rest(28_800), Host.endScene()));
        Scene<S> scene = start;
        SeededDice dice = SeededDice.of(1);
        for (Action<S> step : steps) {
            Result<S> result = scene.roll(step, dice);
            scene = result.scene();

            assertThat(result.refusal()).as(step.toString()).isEmpty();
            assertThat(SavedGame.read(SavedGame.of(scene).toJson(), scene.rulebook())
                            .scene())
                    .isEqualTo(scene);
        }
    }

    private static <S extends Sheet<S>> Map<String, ?> fields(Scene<S> scene, String name) {
        Rulebook<S> rules = scene.rulebook();
        Map<String, Object> values = new LinkedHashMap<>();
        for (Field<S, ?> field : rules.fields()) {
            values.put(field.id(), field.write(scene.sheet(name), rules));
        }
        return object(Json.read(Json.compact(values)));
    }

    private static SavedGame<?> open(Map<String, ?> game) {
        return SavedGame.read(Json.compact(game), SYSTEMS);
    }

    private static Map<String, ?> answer(Map<String, ?> game, Map<String, ?> question) {
        Map<String, Object> scenario = new LinkedHashMap<>(game);
        scenario.putAll(question);
        return object(Json.read(Json.compact(
                Scenario.read(Json.compact(scenario), SYSTEMS).answer().toData())));
    }

    private static Stream<DynamicTest> each(Stream<ReleasedSave> saves, Consumer<ReleasedSave> check) {
        return DynamicTest.stream(saves, ReleasedSave::id, check::accept);
    }
}
