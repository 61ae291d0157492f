package io.github.psionics.json;

import static io.github.psionics.json.Asking.ONE_ZAP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.plain.Plain;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DamageProperties {
    private static final List<String> SOUND = List.of(
            Asking.scenario(ONE_ZAP + "'ask':'odds','repeat':2,'until':['bob.hp<9'],'of':['damage','bob.hp']"),
            Asking.scenario(ONE_ZAP + "'ask':'dispute','dice':[4,2,3],'claim':'damage=5','rulings':{'needed':5}"),
            Asking.scenario(ONE_ZAP + "'ask':'simulate','trials':3,'seed':1"),
            Asking.scenario(ONE_ZAP + "'ask':'roll','seed':1,'byHand':['ann'],'totals':[4],'viewer':['bob']"),
            Asking.scenario("'ask':'options','actor':'ann','targets':['bob']"),
            "{\"ask\":\"roll\",\"dice\":[3],"
                    + Json.compact(Asking.at(
                                    Asking.ask(ONE_ZAP + "'ask':'roll','seed':1,'byHand':['ann'],'dice':[4,2]"),
                                    "next"))
                            .substring(1));
    private static final List<String> JUNK = List.of(
            "null",
            "true",
            "-1",
            "0",
            "1.5",
            "1e99999999999",
            "99999999999999999999",
            "\"\"",
            "\"ann\"",
            "[]",
            "[null]",
            "{}",
            "{\"\":0}");
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|\\d+|\\[[^\\[\\]]*]|\\{[^{}]*}");

    private static void requireClear(String scenario) {
        Map<String, ?> answer = Plain.object(Json.read(Asking.BATCH.answer(scenario)));
        if (answer.containsKey("error")) {
            assertThat(Asking.at(answer, "error", "kind"))
                    .as("%s gave %s", scenario, answer)
                    .isIn("input", "limit");
            assertThat((String) Asking.at(answer, "error", "message"))
                    .doesNotContain("Exception", "Feature", "REDACTED");
        }
    }

    @Property(seed = "1", tries = 3000)
    void aWrongValueAnywhereGetsAnAnswerOrAClearError(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String sound = SOUND.get(random.nextInt(SOUND.size()));
        Matcher value = VALUE.matcher(sound);
        String junk = JUNK.get(random.nextInt(JUNK.size()));
        requireClear(
                value.find(random.nextInt(sound.length()))
                        ? sound.substring(0, value.start()) + junk + sound.substring(value.end())
                        : junk);
    }

    @Property(seed = "2", tries = 3000)
    void damagedTextGetsAnAnswerOrAClearError(@ForAll long seed, @ForAll char stray) {
        SplittableRandom random = new SplittableRandom(seed);
        String sound = SOUND.get(random.nextInt(SOUND.size()));
        int from = random.nextInt(sound.length());
        char letter = random.nextBoolean() ? stray : (char) random.nextInt(128);
        requireClear(sound.substring(0, from)
                + letter
                + sound.substring(Math.min(sound.length(), from + random.nextInt(5))));
    }
}
