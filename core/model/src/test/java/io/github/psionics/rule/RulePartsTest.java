package io.github.psionics.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Prospect;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class RulePartsTest {
    @Test
    void aTallyDecidesAtZeroAndCanBeMapped() {
        Staged staged = Staged.of(3, (table, action) -> {
            Tally sixes = table.each(Toy.names(3), member -> member.roll(Dice.die(6), Toy.HURT))
                    .count(face -> face == 6);
            table.report(Quantity.DAMAGE, sixes.map(count -> 10 * count + 1));
            return sixes.ifPositive(Outcome.SUCCESS, Outcome.FAILURE);
        });

        assertThat(staged.replay(1, 2, 3)).hasToString("kira: test: failure, damage 1");
        assertThat(staged.replay(1, 6, 3)).hasToString("kira: test: success, damage 11");
        assertThat(staged.odds().of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS)).isEqualTo(BigFraction.of(91, 216));
    }

    @Test
    void anyHoldsForOneOrMore() {
        Staged staged = Staged.of(
                2,
                (table, action) -> Outcome.of(table.each(Toy.names(2), member -> member.roll(Dice.die(6), Toy.HURT))
                        .any(face -> face == 6)));
        assertThat(Stream.of(staged.replay(1, 2), staged.replay(1, 6), staged.replay(6, 6))
                        .map(Result::outcome))
                .containsExactly(Outcome.FAILURE, Outcome.SUCCESS, Outcome.SUCCESS);
    }

    @Test
    void aReactionThatIsFacedTakesItsFollowUpToo() {
        Choice harder = Toy.WARDING.followUp("harder", Toy.CITED.text("harder", "Does {0} ward harder?"));
        Staged staged = Staged.of((table, action) -> Outcome.of(table.actor().accepts(harder)));

        assertThat(staged.replay().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(staged.scene().replay(staged.action().facing(Toy.WARD)).outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void eachSortOfPowerHasItsCase() {
        List<Power<ToySheet>> powers = List.of(
                Power.activated(Toy.ZAP),
                Toy.WARD,
                Power.<ToySheet>passive("calm", Toy.CITED, "Always on.").build());
        assertThat(powers.stream()
                        .map(power -> power.fold(used -> "activated", held -> "reaction", always -> "passive")))
                .containsExactly("activated", "reaction", "passive");
    }

    @Test
    void aSettingRebuildsTheRulesOnlyForAnotherValue() {
        Setting<ToySheet, Integer> setting = new Setting<>(Toy.BONUS, 2, (rules, bonus) -> rules.withId("toy" + bonus));

        assertThat(setting.id()).isEqualTo("bonus");
        assertThat(setting.read(setting.write(Toy.RULES), Toy.RULES)).isSameAs(Toy.RULES);
        assertThat(setting.read(3, Toy.RULES).id()).isEqualTo("toy3");
    }

    @Test
    void optionsAimAtAllTheTargetsOrAtTheFirst() {
        ActionType<ToySheet> blast = Toy.type("blast", (table, action) -> Outcome.SUCCESS).toBuilder()
                .addRequired(Param.TARGETS)
                .build();
        Scene<ToySheet> scene = Toy.scene(2, List.of(blast));

        assertThat(scene.options("kira", Toy.names(2)).stream()
                        .map(option -> option.action().targets()))
                .containsExactly(List.of("c0"), List.of("c0", "c1"));
        assertThat(scene.options("kira").stream().map(Prospect::needs))
                .containsExactly(List.of(Param.TARGET), List.of(Param.TARGETS));
    }

    @Test
    void aHousePowerBringsItsRulingsAndItsEffects() {
        EffectKind singed = new EffectKind("singed", Toy.CITED.text("singed", "smells of smoke"));
        Ruling<Boolean> smoke = Ruling.<Boolean>of("smoke", Toy.CITED, "Is there smoke?", "There is fire.")
                .value(true, "Yes.")
                .value(false, "No.");
        Rulebook<ToySheet> rules = Toy.RULES.withPower(
                Power.activated(Toy.ZAP.toBuilder().addRulings(smoke).build()));
        ToySheet burnt = ToySheet.BLANK.withEffects(Effects.NONE.plus(singed.lasting(Duration.seconds(9))));

        assertThat(rules.rulings()).containsExactly(Toy.HALF, smoke);
        assertThatThrownBy(() -> rules.sheetKind().write(burnt, rules)).hasMessageContainingAll("singed", "withEffect");
        assertThat(rules.withEffect(singed).scene().with("kira", burnt).sheet("kira"))
                .isEqualTo(burnt);
    }

    @Test
    void aPoolLosesPointsDownToTheBottomOfItsFieldWithNoCost() {
        Staged staged = Staged.of((table, action) -> {
            table.report(Quantity.DAMAGE, Pool.of(ToySheet.FOCUS, "focus").lose(table.actor(), Long.MAX_VALUE / 2));
            return Outcome.SUCCESS;
        });
        assertThat(staged.replay().get(Quantity.DAMAGE)).isEqualTo(ToySheet.FOCUS.min());
        assertThat(staged.replay().sheet("kira").focus()).isEqualTo(ToySheet.FOCUS.min());
        assertThat(staged.replay().costs()).isEmpty();
    }
}
