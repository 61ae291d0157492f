package io.github.psionics.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.rule.Rulings;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PlainDataTest {
    private static Profile profile(String field, Object value) {
        return Profile.KIND.read(Collections.singletonMap(field, value), Toy.RULES);
    }

    private static void assertRejected(String field, Object value, String message) {
        Errors.assertBadInput(() -> profile(field, value), message);
    }

    private static void assertBadStep(Map<String, ?> step, String message) {
        Errors.assertBadInput(() -> ActionData.read(new TreeMap<>(step), Toy.RULES), message);
    }

    @Test
    void everyKindReadsTypedTextAndItsOwnData() {
        Profile typed = Profile.KIND.read(
                Map.of(
                        "Mood",
                        new Typed("WORN-OUT"),
                        "veteran",
                        new Typed("Yes"),
                        "rank",
                        new Typed(" +5"),
                        "known",
                        new Typed("zap, WARD"),
                        "skills",
                        new Typed("run:0, hide = 9"),
                        "motto",
                        new Typed("7")),
                Toy.RULES);

        assertThat(typed)
                .isEqualTo(new Profile(
                        Profile.Mood.WORN_OUT,
                        true,
                        Option.some(5),
                        List.of("zap", "ward"),
                        Map.of("run", 0, "hide", 9),
                        "7"));
        assertThat(Profile.KIND.write(typed, Toy.RULES))
                .hasToString(
                        "{mood=worn-out, veteran=true, rank=5, known=[zap, ward], skills={hide=9, run=0}, motto=7}");
        assertThat(Profile.KIND.read(Profile.KIND.write(typed, Toy.RULES), Toy.RULES))
                .isEqualTo(typed);
        assertThat(Profile.KIND.write(Profile.BLANK, Toy.RULES)).isEqualTo(Map.of("mood", "calm"));
        assertThat(List.of(
                        profile("rank", null),
                        profile("rank", new Typed("None")),
                        profile("known", new Typed(" ")),
                        profile("veteran", new Typed("no"))))
                .containsOnly(Profile.BLANK);
        assertThat(((Shape.Struct) Profile.KIND.shape(Toy.RULES))
                        .members().stream().map(member -> member.shape().toString()))
                .containsExactly(
                        "calm, irate, worn-out",
                        "true or false",
                        "1 to 5, or none",
                        "a list of: zap, ward",
                        "(0 to 9) for each of: text",
                        "text");
    }

    @Test
    void anErrorNamesThePlaceAndTheCause() {
        assertRejected("modo", "calm", "unknown field \"modo\"; did you mean \"mood\"?");
        assertRejected("vet", true, "unknown field \"vet\"; did you mean \"veteran\"?");
        assertRejected("mood", "jubilant", "mood: unknown value \"jubilant\"; expected one of: calm, irate, worn-out");
        assertRejected("veteran", "yes", "veteran: expected true or false, but found the text \"yes\"");
        assertRejected("rank", 0L, "rank: expected a whole number within the limits of 1 to 5, but found 0");
        assertRejected(
                "rank",
                new Typed("18446744073709551617"),
                "rank: expected a whole number within the limits of 1 to 5, but found 18446744073709551617");
        assertRejected("rank", new BigDecimal("1.5"), "rank: expected a whole number, but found 1.5");
        assertRejected("known", List.of("zap", "zop"), "known[1]: unknown power \"zop\"; did you mean \"zap\"?");
        assertRejected("known", Map.of(), "known: expected a list, but found an object");
        assertRejected("skills", List.of(), "skills: expected an object, but found a list");
        assertRejected("skills", new Typed("run"), "skills: expected name:value, but found \"run\"");
        assertRejected("skills", new Typed("run:1,run:2"), "skills: \"run\" is given twice");
        assertRejected("skills", new Typed("run:1,RUN:2"), "skills: \"RUN\" is given twice");
        assertRejected("skills", new Typed("run:x"), "skills.run: expected a whole number, but found \"x\"");
        assertRejected("motto", null, "motto: expected text, but found null");
        Errors.assertPastLimit(
                () -> profile("known", Collections.nCopies(10_001, "zap")),
                "known: the limit is 10000 items in a list, and 10001 is past it");
        Errors.assertBadInput(
                () -> Profile.KIND.read(Map.of("rank", 1, "RANK", 1), Toy.RULES), "\"rank\" is given twice");
        assertThat(Names.quote("x".repeat(61)))
                .isEqualTo(Names.quote("x".repeat(60)).replace("x\"", "x...\""));
    }

    @Test
    void aValueGivenInJavaIsCheckedToo() {
        Errors.assertBadInput(
                () -> Kind.oneOf(List.of(Profile.Mood.CALM)).checked(Profile.Mood.IRATE),
                "\"irate\" is not one of the values allowed here");
        Errors.assertBadInput(
                () -> ToySheet.PROFILE.set(
                        ToySheet.BLANK, new Profile(Profile.Mood.CALM, false, Option.some(6), List.of(), Map.of(), "")),
                "profile.rank: expected a whole number within the limits of 1 to 5, but found 6");
    }

    @Test
    void aDependentDefaultFillsOnlyWhatWasOmitted() {
        Field<ToySheet, Boolean> keen = Field.<ToySheet, Boolean>of(
                        "keen",
                        "Whether it has focus.",
                        Kind.flag(),
                        sheet -> sheet.focus() > 0,
                        (sheet, yes) -> sheet.withFocus(yes ? 1 : 0))
                .orElse(sheet -> sheet.hp() > 0);
        ToySheet dull = ToySheet.BLANK.withFocus(0);
        Kind<ToySheet> kind = Kind.struct(dull, List.of(ToySheet.HP.required(), keen));

        assertThat(kind.read(Map.of("hp", 10), Toy.RULES).focus()).isEqualTo(1);
        assertThat(kind.read(kind.write(dull, Toy.RULES), Toy.RULES)).isEqualTo(dull);
        Errors.assertBadInput(() -> kind.read(Map.of(), Toy.RULES), "\"hp\" is missing");
    }

    @Test
    void stepsReadBack() {
        Action<ToySheet> zap = Toy.ZAP_GUARD.with(Toy.BONUS, -2).facing(Toy.WARD);
        for (Action<ToySheet> step : List.of(
                zap,
                Host.set("kira", ToySheet.HP.to(3)),
                Host.enter("cat", ToySheet.BLANK.withHp(1)),
                Host.<ToySheet>endRound())) {
            assertThat(ActionData.read(ActionData.write(step, Toy.RULES), Toy.RULES))
                    .isEqualTo(step)
                    .hasSameHashCodeAs(step)
                    .isNotEqualTo(Toy.ZAP_GUARD);
        }
        assertThat(zap).hasToString("zap by kira {bonus=-2, target=guard} facing [ward]");
        assertThat(ActionData.write(zap, Toy.RULES))
                .hasToString("{do=zap, actor=kira, target=guard, bonus=-2, reactions=[ward]}");
        assertThat(ActionData.creatures(zap.at("a", "b"), Toy.RULES)).containsExactly("kira", "guard", "a", "b");
    }

    @Test
    void badStepsAndRulingsAreExplained() {
        assertBadStep(Map.of(), "a step needs \"do\", the name of its action");
        assertBadStep(Map.of("do", "zpa"), "do: unknown action \"zpa\"; did you mean \"zap\"?");
        assertBadStep(Map.of("do", "zap"), "zap needs an actor");
        assertBadStep(
                Map.of("do", "zap", "actor", "kira"),
                "target: missing, but zap needs it. The creature that it is aimed at.");
        assertBadStep(Map.of("do", "zap", "bonsu", 1), "unknown parameter of zap \"bonsu\"; did you mean \"bonus\"?");
        assertBadStep(
                Map.of("do", "zap", "bonus", 21),
                "bonus: expected a whole number within the limits of -20 to 20, but found 21");
        assertBadStep(Map.of("do", "zap", "bonus", 1, "BONUS", 1), "\"bonus\" is given twice");
        assertBadStep(
                Map.of("do", "zap", "reactions", List.of("wadr")),
                "reactions: unknown reaction \"wadr\"; did you mean \"ward\"?");
        assertThat(Rulings.read(new Typed("HALF=Up"), Toy.RULES).get(Toy.HALF)).isEqualTo(Toy.Rounding.UP);
        Errors.assertBadInput(
                () -> Rulings.read(new Typed("half=dwon"), Toy.RULES),
                "half: unknown value \"dwon\"; did you mean \"down\"?");
        Errors.assertBadInput(() -> Rulings.read(new Typed("half=up,HALF=up"), Toy.RULES), "\"half\" is given twice");
    }
}
