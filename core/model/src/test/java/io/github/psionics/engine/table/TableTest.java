package io.github.psionics.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.dice.Dice;
import io.github.psionics.rule.Creature;
import io.github.psionics.toy.Errors;
import io.github.psionics.toy.Staged;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void creaturesComeInTheOrderAskedAndAreTheTablesOwn() {
        Staged staged = Staged.doing(8, table -> {
            List<? extends Creature<ToySheet>> party = table.creatures(List.of("C7", "kira", "c2", "c0", "c5", "c1"));
            assertThat(party.stream().map(Creature::name)).containsExactly("c7", "kira", "c2", "c0", "c5", "c1");
            party.forEach(member -> assertThat(table.creature(member.name())).isSameAs(member));
            assertThatThrownBy(party::clear).isInstanceOf(UnsupportedOperationException.class);
            Toy.hurt(party.get(0), 3);
        });
        assertThat(staged.replay().sheet("c7").hp()).isEqualTo(7);
    }

    @Test
    void aListThatChangesBetweenCallsIsReadAgain() {
        Staged staged = Staged.doing(2, table -> {
            List<String> names = new ArrayList<>(List.of("c0"));
            table.creatures(names).forEach(member -> Toy.hurt(member, 1));
            names.set(0, "c1");
            table.creatures(names).forEach(member -> Toy.hurt(member, 2));
        });
        assertThat(Toy.names(2).stream().map(staged.replay()::sheet).map(ToySheet::hp))
                .containsExactly(9, 8);
    }

    @Test
    void creaturesThatWereCheckedFirstCanThenBeTreatedAlike() {
        List<String> names = List.of("c0", "c1", "c2");
        Staged staged = Staged.doing(3, table -> {
            table.creatures(names).forEach(member -> Toy.hurt(member, 1));
            table.each(names, member -> {
                Toy.hurt(member, member.roll(Dice.die(2), Toy.HURT));
                return true;
            });
        });
        assertThat(staged.odds().of(ToySheet.HP.of("c1")).chances())
                .isEqualTo(Map.of(7L, BigFraction.of(1, 2), 8L, BigFraction.of(1, 2)));
    }

    @Test
    void aCreatureThatIsAbsentOrListedTwiceIsBadInput() {
        Errors.assertBadInput(
                Staged.doing(2, table -> table.creatures(List.of("c0", "c1", "C0")))::replay,
                "the target \"C0\" is listed twice");
        Errors.assertBadInput(
                Staged.doing(2, table -> table.creatures(List.of("c0", "kiar")))::replay,
                "unknown creature \"kiar\"; did you mean \"kira\"?");
    }
}
