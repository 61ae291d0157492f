package io.github.psionics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Profile;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ActionTest {
    private static final Param<List<String>> STUDIED =
            Param.of("studied", "The powers studied.", Kind.power().list());
    private static final ActionType<ToySheet> STUDY = Toy.type("study", (table, action) -> Outcome.SUCCESS).toBuilder()
            .addRequired(STUDIED)
            .build();
    private static final Rulebook<ToySheet> SCHOOL = Toy.RULES.withAction(STUDY);

    @Test
    void aPowerNamedInJavaMustBeOneOfTheRulesInUse() {
        Rulebook<ToySheet> wider = SCHOOL.withPower(Power.reaction("wart", Toy.CITED, "Itches.", Toy.ZAPPED)
                .question(Toy.WARDING.prompt())
                .response((target, warded) -> warded)
                .build());
        Action<ToySheet> study = STUDY.by("kira").with(STUDIED, List.of("zap", "wart"));

        assertThat(duel(wider).replay(study).outcome()).isEqualTo(Outcome.SUCCESS);
        for (int attempt = 0; attempt < 2; attempt++) {
            Errors.assertBadInput(
                    () -> duel(SCHOOL).replay(study), "studied[1]: unknown power \"wart\"; did you mean \"ward\"?");
        }
    }

    @Test
    void aPowerNamedOnASheetMustBeOneOfTheRulesInUse() {
        Profile profile = new Profile(Profile.Mood.CALM, false, Option.none(), List.of("zip"), Map.of(), "");
        Errors.assertBadInput(
                () -> Toy.DUEL.with("cat", ToySheet.BLANK.withProfile(profile)),
                "cat.profile.known[0]: unknown power \"zip\"; did you mean \"zap\"?");
    }

    @Test
    void oneActionFollowsWhicheverRulesItIsResolvedUnder() {
        Scene<ToySheet> house = duel(Toy.RULES.withPower(Power.activated(
                Toy.ZAP.toBuilder().rule((table, action) -> Outcome.PARTIAL).build())));
        Action<ToySheet> zap = Toy.ZAP.by("kira").at("guard").with(Toy.BONUS, 20);

        assertThat(Stream.of(Toy.DUEL, house, house, Toy.DUEL, Toy.DUEL, house)
                        .map(scene -> scene.roll(zap, SeededDice.of(1)).outcome() == Outcome.PARTIAL))
                .containsExactly(false, true, true, false, false, true);
    }

    @Test
    void anActionThatSuitedOneRulebookIsCheckedAgainstTheNext() {
        Action<ToySheet> warded = Toy.ZAP_GUARD.facing(Toy.WARD);
        Scene<ToySheet> wardless = duel(
                Toy.RULES.toBuilder().powers(List.of(Power.activated(Toy.ZAP))).build());

        assertThat(Toy.DUEL.replay(warded, 6, 6, 4).outcome()).isEqualTo(Outcome.PARTIAL);
        Errors.assertBadInput(() -> wardless.replay(warded, 6, 6, 4), "unknown reaction \"ward\"; there are none");
    }

    @Test
    void aChangedCopyOfACheckedActionIsCheckedAgain() {
        Action<ToySheet> checked = Toy.ZAP_GUARD.under(Toy.RULES);
        Errors.assertBadInput(() -> checked.by("").under(Toy.RULES), "zap needs an actor");
        Errors.assertBadInput(
                () -> checked.with(STUDIED, List.of()).under(Toy.RULES),
                "unknown parameter of zap \"studied\"; expected one of: target, bonus");
    }

    @Test
    void parametersWithOneHashAreKeptApart() {
        Param<Integer> first = Param.number("AaAa", "One.", 0, 9);
        Param<Integer> second = Param.number("AaBB", "Another.", 0, 9);
        Param<Integer> absent = Param.number("BBBB", "A third.", 0, 9);
        Action<ToySheet> action =
                STUDY.by("kira").with(first, 1).with(second, 2).with(first, 3).with(second, 4);

        assertThat(action.given()).containsExactly(first, second);
        assertThat(Stream.of(first, second, absent, absent.orElse(5)).map(action::find))
                .isEqualTo(List.of(Option.some(3), Option.some(4), Option.none(), Option.some(5)));
        Errors.assertBadInput(() -> action.get(absent), "BBBB: missing, but study needs it. A third.");
    }

    @Test
    void actionsAreValuesWhateverTheOrderOfTheirParameters() {
        Action<ToySheet> zap = Toy.ZAP_GUARD.with(Toy.BONUS, 1);
        Action<ToySheet> reordered = Toy.ZAP.by("kira").with(Toy.BONUS, 1).at("guard");

        assertThat(zap).isEqualTo(reordered).hasSameHashCodeAs(reordered);
        assertThat(List.of(
                        zap.by("guard"),
                        zap.at("kira"),
                        zap.with(Toy.BONUS, 2),
                        zap.facing(Toy.WARD),
                        STUDY.by("kira").at("guard").with(Toy.BONUS, 1)))
                .doesNotContain(zap);
        assertThat(zap.facing(Toy.WARD).facing(Toy.WARD))
                .hasToString("zap by kira {bonus=1, target=guard} facing [ward]");
        assertThat(Host.endRound().toString()).isEqualTo("end-round");
    }

    @Test
    void targetsAreTheOneOrTheMany() {
        ActionType<ToySheet> blast =
                STUDY.toBuilder().addOptional(Param.TARGETS).build();

        assertThat(Toy.ZAP_GUARD.targets()).containsExactly("guard");
        assertThat(blast.by("kira").targets()).isEmpty();
        assertThat(blast.by("kira").at("a").given()).containsExactly(Param.TARGETS);
        assertThat(blast.by("kira").at("b", "a").targets()).containsExactly("b", "a");
    }

    private static Scene<ToySheet> duel(Rulebook<ToySheet> rules) {
        return rules.scene().with("kira", ToySheet.BLANK).with("guard", ToySheet.BLANK);
    }

    @Test
    void aFlagIsFalseUntilItIsSet() {
        Param<Boolean> quick = Param.flag("quick", "Whether it is hurried.");
        assertThat(STUDY.by("kira").get(quick)).isFalse();
        assertThat(STUDY.by("kira").with(quick).get(quick)).isTrue();
    }

    @Test
    void aRuleSeesAPowerAsItsRulebookSpellsIt() {
        Param<String> favourite = Param.of("favourite", "The power studied most.", Kind.power());
        ActionType<ToySheet> cram = STUDY.toBuilder()
                .addRequired(favourite)
                .rule((table, action) -> Outcome.of(action.get(favourite).equals("zap")
                        && action.get(STUDIED).equals(List.of("ward", "zap"))))
                .build();
        Action<ToySheet> shouted = cram.by("kira").with(favourite, "ZAP").with(STUDIED, List.of("Ward", "zap"));
        Scene<ToySheet> scene = duel(Toy.RULES.withAction(cram));

        assertThat(Stream.of(scene.replay(shouted), scene.replay(shouted)).map(Result::outcome))
                .containsOnly(Outcome.SUCCESS);
    }
}
