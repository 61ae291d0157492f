package io.github.psionics.json;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class NamedConditionProperties {
    private static final Result<Psion> HIT = Psion.DUEL
            .with(
                    "Dr. No",
                    Psion.BLANK.withProfile(new Psion.Profile(
                            Psion.Mood.IRATE, true, Option.some(2), List.of("zap", "zap"), Map.of("Run", 4), "Onward")))
            .replay(Psion.ZAP.by("kira").at("guard"), 3);
    private static final List<String> TRUE = List.of(
            "guard.hp<=7",
            "GUARD.HP \u2265 7",
            "guard.hp<8",
            "guard.hp>6",
            "guard.hp==7",
            "guard.hp\u2260\u22127",
            "damage=3",
            "outcome=Success",
            "dr. no.profile.mood!=calm",
            "dr. no.profile.veteran=yes",
            "kira.profile.veteran=no",
            "kira.profile.rank=none",
            "dr. no.profile.rank>=2",
            "dr. no.profile.known.ZAP=2",
            "kira.profile.known.zap=0",
            "dr. no.profile.skills.run=4",
            "dr. no.profile.skills.hide=0",
            "dr. no.profile.motto=onward");

    private static boolean holds(String text) {
        return NamedCondition.parse(text, Psion.RULES, HIT.scene().names()).holds(HIT);
    }

    @Example
    void conditionsHoldUpToTheirBoundaries() {
        assertThat(TRUE).allMatch(NamedConditionProperties::holds);
        assertThat(List.of(
                        "guard.hp<7",
                        "guard.hp>7",
                        "guard.hp\u22646",
                        "guard.hp>=8",
                        "guard.hp!=7",
                        "damage=2",
                        "kira.profile.rank<9",
                        "kira.down=true"))
                .noneMatch(NamedConditionProperties::holds);
        assertThat(NamedCondition.parse("damage<=0", Psion.RULES, List.of()).holds(Psion.DUEL.asEnding()))
                .isFalse();
    }

    @Example
    void faultsAreExplained() {
        Map.of(
                        "guard.hp",
                        "\"guard.hp\" is not a condition; write it like guard.hp<=0, with <, <=, =, !=, >= or >",
                        "hp<1",
                        "\"hp\" is a sheet field, so it needs a creature: NAME.hp",
                        "damge<1",
                        "unknown result \"damge\"; did you mean \"damage\"?",
                        "gaurd.hp<1",
                        "unknown creature \"gaurd\"; did you mean \"guard\"?",
                        "kira.hp.max<1",
                        "\"hp\" has no part called \"max\"",
                        "kira.hp<x",
                        "in \"kira.hp<x\", expected a whole number, but found \"x\"",
                        "outcome<success",
                        "in \"outcome<success\", only numbers can be compared with <; use = or !=",
                        "kira.effects=1",
                        "in \"kira.effects=1\", a whole collection cannot be compared; name one entry of it after a dot")
                .forEach((text, message) -> Asking.assertBadInput(() -> holds(text), message));
    }

    @Provide
    Arbitrary<String> damaged() {
        return Combinators.combine(
                        Arbitraries.of(TRUE),
                        Arbitraries.integers().between(0, 999),
                        Arbitraries.strings().withChars(".<>=!- 9a\n\u2264").ofMaxLength(3))
                .as((text, place, scrap) -> text.substring(0, place % text.length())
                        + scrap
                        + text.substring(place % text.length() + place % 2));
    }

    @Property(seed = "61", tries = 3000)
    void damagedConditionsAreReadOrClearlyRejected(@ForAll("damaged") String text) {
        Throwable thrown = org.assertj.core.api.Assertions.catchThrowable(() -> holds(text));

        assertThat(thrown == null
                        || (thrown instanceof BadInputException error
                                && !error.problem().isBlank()))
                .as("%s", thrown)
                .isTrue();
    }
}
