package io.github.psionics.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.psionics.Host;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class FieldsTest {
    private static final Kind<KnownPowers> RANKS = KnownPowers.ranksOf(Kind.power(), 5);
    private static final Kind<KnownPowers> LIST = KnownPowers.listOf(Kind.power());

    @Test
    void everyFieldIsListedInItsFinalForm() {
        Fields<ToySheet> fields = new Fields<>();
        NumberField<ToySheet> hp = fields.number("hp", "Health.", 0, 99, ToySheet::hp, ToySheet::withHp)
                .orElse(ToySheet::focus)
                .bookkeeping();
        Field<ToySheet, Boolean> dazed = Toy.DAZED.flag(fields, "Whether it is dazed.");
        NumberField<ToySheet> focus = fields.part(ToySheet::focus, ToySheet::withFocus)
                .number("focus", "Points.", 0, old -> old, (old, value) -> value);

        assertThat(fields).containsExactly(hp, dazed, focus);
        assertThat(hp.isBookkeeping()).isTrue();
        assertThat(Kind.struct(ToySheet.BLANK, fields.toList())
                        .parse("focus:7", Toy.RULES)
                        .hp())
                .isEqualTo(7);
        assertThat(hp.required()).isNotIn(fields);
        assertThatIllegalStateException().isThrownBy(() -> fields.readOnlyNumber("late", "Too late.", ToySheet::hp));
    }

    @Test
    void aFormsTextIsReadAsTheFieldsKind() {
        assertThat(ToySheet.FOCUS.parse(ToySheet.BLANK, " 7 ", Toy.RULES).focus())
                .isEqualTo(7);
        Errors.assertBadInput(
                () -> ToySheet.FOCUS.parse(ToySheet.BLANK, "many", Toy.RULES),
                "focus: expected a whole number, but found \"many\"");
    }

    @Test
    void knownPowersAreEqualHoweverTheyWereBuilt() {
        KnownPowers known = KnownPowers.of(Map.of("Zap", 2, "WARD", 1, "none", 0));

        assertThat(known)
                .isEqualTo(
                        KnownPowers.of("zap", "ward", "Zap").withRank("ZAP", 2).plus("Zap"))
                .isEqualTo(RANKS.parse("zap:2,Ward:1", Toy.RULES));
        assertThat(known.ids()).containsExactly("ward", "zap");
        assertThat(RANKS.read(List.of("Zap"), Toy.RULES))
                .isEqualTo(LIST.read(Map.of("zap", 3), Toy.RULES))
                .isEqualTo(KnownPowers.of("zap"));
        assertThat(LIST.write(known, Toy.RULES)).isEqualTo(List.of("ward", "zap"));
        Errors.assertBadInput(
                () -> RANKS.checked(known.withRank("zap", 6)),
                "expected a whole number within the limits of 0 to 5, but found 6");
        Errors.assertBadInput(
                () -> KnownPowers.of(new TreeMap<>(Map.of("Zap", 1, "zap", 2))), "\"zap\" is given twice");
    }

    @Test
    void namesInASheetBuiltInJavaAreSpeltAsTheRulesSpellThem() {
        Profile loud = new Profile(Profile.Mood.CALM, false, Option.none(), List.of("ZAP"), Map.of(), "");
        ToySheet spelt = ToySheet.BLANK.withProfile(
                new Profile(Profile.Mood.CALM, false, Option.none(), List.of("zap"), Map.of(), ""));

        assertThat(Toy.DUEL.with("kira", ToySheet.BLANK.withProfile(loud)).sheet("kira"))
                .isEqualTo(spelt);
        assertThat(Toy.DUEL.replay(Host.set("kira", ToySheet.PROFILE.to(loud))).sheet("kira"))
                .isEqualTo(spelt);
        assertThat(Toy.DUEL
                        .replay(Host.enter("new", ToySheet.BLANK.withProfile(loud)))
                        .sheet("new"))
                .isEqualTo(spelt);
    }

    @Test
    void changingOneRankGivesWhatBuildingAfreshWould() {
        Map<String, Integer> start = Map.of("b", 2, "d", 1);
        for (String id : List.of("a", "b", "c", "d", "e")) {
            for (int rank = 0; rank <= 2; rank++) {
                Map<String, Integer> ranks = new TreeMap<>(start);
                ranks.put(id, rank);
                assertThat(KnownPowers.of(start).withRank(id, rank))
                        .as("%s at %d", id, rank)
                        .isEqualTo(KnownPowers.of(ranks))
                        .hasSameHashCodeAs(KnownPowers.of(ranks));
            }
        }
    }

    @Test
    void aSharedPartHidesNoChangeInAnotherPart() {
        Fields<List<String>> fields = new Fields<>();
        Field<List<String>, String> first = textAt(0, fields);
        Field<List<String>, String> second = textAt(1, fields);

        assertThat(Field.differing(List.of("a", "b"), List.of("a", "c"), fields.toList(), field -> true))
                .containsExactly(second);
        assertThat(Field.differing(List.of("a", "b"), List.of("c", "b"), fields.toList(), field -> true))
                .containsExactly(first);
        assertThat(Field.differing(List.of("a", "b"), List.of("c", "d"), fields.toList(), second::equals))
                .containsExactly(second);
    }

    private static Field<List<String>, String> textAt(int place, Fields<List<String>> fields) {
        return fields.part(list -> list.get(place), (list, text) -> list)
                .field("text" + place, "Text.", Kind.text(), text -> text, (old, text) -> text);
    }
}
