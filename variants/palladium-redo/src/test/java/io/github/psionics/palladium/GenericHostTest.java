package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.PASS;
import static io.github.psionics.palladium.Scenes.PUSH;
import static io.github.psionics.palladium.Scenes.casting;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a host that knows no system learns from the rulebook, and what it may show to whom. */
class GenericHostTest {
    @Test
    void eachSpellOnTheSheetHasARowWithItsRange() {
        Rulebook<PalladiumSheet> rules = Palladium.standard();
        assertThat(rules.candidates("kira", rules.psion()).stream()
                        .map(row -> row.label()
                                + row.usage().range().map(range -> ", " + range).getOrElse("")))
                .containsExactly("push, 20 metres", "scorch, 15 metres", "interrupt");
        assertThat(rules.candidates("kira", rules.psion()).stream()
                        .map(row -> row.usage().purpose()))
                .containsExactly(Usage.Purpose.CONTROL, Usage.Purpose.ATTACK, Usage.Purpose.OTHER);
        assertThat(rules.sheetKind().read(rules.sheetKind().write(rules.psion(), rules), rules))
                .isEqualTo(rules.psion());
    }

    @Test
    void noOtherPlayerLearnsASpellsLevelOrBoost() {
        Result<PalladiumSheet> plain = casting(Level.D4).replay(PUSH.at("guard"), PASS, 1);
        Result<PalladiumSheet> boosted =
                casting(Level.D6).replay(PUSH.at("guard").with(Cast.BOOST, 2), PASS, 9);
        assertThat(boosted.viewFor("guard")).isEqualTo(plain.viewFor("guard"));
        assertThat(boosted.viewFor("crate")).isEqualTo(plain.viewFor("crate"));
        assertThat(boosted.viewFor("kira").explanation().toString()).contains("from d6 to d10");
    }

    @Test
    void aCasterCannotTellATargetThatDeclinesFromOneWithoutKi() {
        Scene<PalladiumSheet> scene = casting(Level.D6);
        assertThat(scene.replay(PUSH.at("guard"), PASS, 1).viewFor("kira"))
                .isEqualTo(scene.with("guard", PalladiumSheet.BLANK)
                        .replay(PUSH.at("guard"), PASS, 1)
                        .viewFor("kira"));
    }

    @Test
    void aHousePowerCanStopASpellBeforeNegationIsOffered() {
        Citation house = Palladium.SOURCE.heading("House");
        Power<PalladiumSheet> ward = Power.<PalladiumSheet>passive("ward", house, "Stops a d2.")
                .addHooks(IncomingSpell.ARRIVES.hook(
                        (target, spell) -> spell.paidLevel() == Level.D2 ? spell.stopped() : spell))
                .build();
        Scene<PalladiumSheet> scene = Palladium.standard()
                .withPower(ward)
                .scene()
                .with("kira", casting(Level.D2).sheet("kira"))
                .with("guard", Scenes.adept(9, 9));
        Result<PalladiumSheet> warded = scene.replay(PUSH.at("guard").facing(Negate.POWER), PASS, 1);
        assertThat(List.of(warded.get(Cast.LANDED), (long) warded.sheet("guard").pp()))
                .containsExactly(0L, 9L);
        assertThat(scene.replay(PUSH.at("guard").with(Cast.BOOST, 1), PASS, 1).get(Cast.LANDED))
                .isEqualTo(1);
    }
}
