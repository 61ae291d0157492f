package io.github.psionics.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effects;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KindTest {
    @Test
    void aPatchIsAppliedInTheOrderOfTheFields() {
        Field<String, String> first = Field.of("first", "One.", Kind.text(), text -> text, String::concat);
        Field<String, String> second = Field.of("second", "Two.", Kind.text(), text -> text, String::concat);
        Field<String, String> third = Field.of("third", "Three.", Kind.text(), text -> text, String::concat);
        Patch<String> patch = third.to("c").and(first.to("a")).and(second.to("b"));

        assertThat(patch.applyTo("", List.of(first, second, third))).isEqualTo("abc");
        assertThat(patch)
                .isEqualTo(first.to("a").and(second.to("b")).and(third.to("c")))
                .isNotEqualTo(patch.and(first.to("z")));
    }

    @Test
    void aMapIsOrderedByName() {
        Map<String, Integer> given = new LinkedHashMap<>();
        List.of("swim", "climb", "ride").forEach(skill -> given.put(skill, 1));
        assertThat(Kind.text().mapTo(Kind.whole(0, 9)).checked(given).keySet())
                .containsExactly("climb", "ride", "swim");
    }

    @Test
    void listsAndMapsHaveALimit() {
        List<String> tooMany = Toy.names(Limits.ITEMS + 1);
        String message = "the limit is 10000 items in a list, and 10001 is past it";

        Errors.assertPastLimit(() -> Kind.text().list().checked(tooMany), message);
        Errors.assertPastLimit(() -> Kind.text().list().read(tooMany, Toy.RULES), message);
        Errors.assertPastLimit(
                () -> Kind.text()
                        .mapTo(Kind.flag())
                        .checked(tooMany.stream().collect(Collectors.toMap(name -> name, name -> true))),
                message);
    }

    @Test
    void aValueThatIsCalledByANumberNeedsNoQuotes() {
        Kind<String> reach = Kind.oneOf(List.of("15", "30"));
        assertThat(Stream.of(30, 30L, "30").map(data -> reach.read(data, Toy.RULES)))
                .containsOnly("30");
    }

    @Test
    void aNumberOnePastALongDoesNotWrapRound() {
        Kind<Long> any = Kind.large(Long.MIN_VALUE, Long.MAX_VALUE);

        assertThat(any.read(BigInteger.valueOf(Long.MAX_VALUE), Toy.RULES)).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(() -> any.read(BigInteger.ONE.shiftLeft(63), Toy.RULES))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("but found 9223372036854775808");
    }

    @Test
    void onlyADefaultOfNothingIsLeftUnwritten() {
        Kind<ToySheet> kind =
                Kind.struct(ToySheet.BLANK.withFocus(0), List.of(ToySheet.HP, ToySheet.FOCUS, ToySheet.DOWN));
        Kind<Boolean> trueByDefault =
                Kind.struct(true, List.of(Field.of("on", "Whether it is on.", Kind.flag(), on -> on, (old, on) -> on)));

        assertThat(kind.write(ToySheet.BLANK.withFocus(0), Toy.RULES)).isEqualTo(Map.of("hp", 10L));
        assertThat(kind.write(ToySheet.BLANK.withHp(0), Toy.RULES)).isEqualTo(Map.of("hp", 0L, "focus", 2L));
        assertThat(trueByDefault.write(true, Toy.RULES)).isEqualTo(Map.of("on", true));
        assertThat(trueByDefault.write(false, Toy.RULES)).isEqualTo(Map.of("on", false));
    }

    @Test
    void aShapeSaysWhichFieldsAreRequired() {
        Kind<ToySheet> kind = Kind.struct(ToySheet.BLANK, List.of(ToySheet.HP.required(), ToySheet.FOCUS));
        assertThat(((Shape.Struct) kind.shape(Toy.RULES)).members().stream().map(Shape.Member::required))
                .containsExactly(true, false);
    }

    @Test
    void aNumberMayDefaultToAnother() {
        Kind<ToySheet> kind = Kind.struct(ToySheet.BLANK, List.of(ToySheet.HP, ToySheet.FOCUS.orElse(ToySheet::hp)));
        assertThat(kind.read(Map.of("hp", 7), Toy.RULES).focus()).isEqualTo(7);
    }

    @Test
    void anEffectKeepsItsSubjectWhenSaved() {
        ToySheet sheet = ToySheet.BLANK.withEffects(
                Effects.NONE.plus(Toy.BRAVE.lasting(Duration.untilUsed()).about("guard")));
        Kind<ToySheet> kind = Toy.RULES.sheetKind();
        assertThat(kind.read(kind.write(sheet, Toy.RULES), Toy.RULES)).isEqualTo(sheet);
    }
}
