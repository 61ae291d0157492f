package io.github.psionics.mystic;

import static io.github.psionics.mystic.Scenes.HOUR;
import static io.github.psionics.mystic.Scenes.after;
import static io.github.psionics.mystic.Scenes.chance;
import static io.github.psionics.mystic.Scenes.psion;
import static io.github.psionics.mystic.Scenes.with;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Scene;
import io.github.psionics.field.KnownPowers;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class ConcentrationTest {
    private static final BigFraction ATTEMPT = BigFraction.of(3, 20);
    private final Scene<MysticSheet> scene =
            with(psion(2).knowing(Abilities.DOMINATION)).with("clerk", MysticSheet.BLANK);
    private final Scene<MysticSheet> held =
            scene.replay(dominate("guard"), 10, 1).scene();

    private static Action<MysticSheet> dominate(String target) {
        return Use.against("kira", Abilities.DOMINATION, target, 15);
    }

    private static List<String> active(Scene<MysticSheet> scene) {
        return scene.sheet("kira").active();
    }

    @Test
    void aNewTargetTakesANewAttempt() {
        assertThat(chance(held, dominate("guard"), Outcome.FUMBLE)).isEqualTo(BigFraction.ZERO);
        assertThat(chance(held, dominate("clerk"), Outcome.FUMBLE)).isEqualTo(ATTEMPT);
        Scene<MysticSheet> idle =
                scene.replay(Use.by("kira", Abilities.DOMINATION), 10).scene();
        assertThat(chance(idle, dominate("guard"), Outcome.FUMBLE)).isEqualTo(ATTEMPT);
    }

    @Test
    void itEndsWithItsTargetAndANewcomerInheritsNothing() {
        Scene<MysticSheet> replaced = after(held, Host.exit("guard"), Host.enter("guard", MysticSheet.BLANK));
        assertThat(active(replaced)).isEmpty();
        assertThat(chance(replaced, dominate("guard"), Outcome.FUMBLE)).isEqualTo(ATTEMPT);
    }

    @Test
    void oneOfTwoTargetsLeavingEndsOnlyItsOwnHold() {
        Scene<MysticSheet> one = after(held.replay(dominate("clerk"), 10, 1).scene(), Host.exit("guard"));
        assertThat(chance(one, dominate("clerk"), Outcome.FUMBLE)).isEqualTo(BigFraction.ZERO);
    }

    @Test
    void itFollowsANewName() {
        assertThat(chance(after(held, Host.rename("guard", "bo")), dominate("bo"), Outcome.FUMBLE))
                .isEqualTo(BigFraction.ZERO);
    }

    @Test
    void itEndsWithTheSceneOrTheUsersOwnRest() {
        assertThat(active(after(held, Host.endScene()))).isEmpty();
        assertThat(active(after(held, Host.startCombat(), Host.endScene()))).isEmpty();
        assertThat(active(after(held, Host.rest(8 * HOUR)))).isEmpty();
        assertThat(active(after(
                        held,
                        Host.<MysticSheet>rest(HOUR).by("guard"),
                        Host.startCombat(),
                        Host.endRound(),
                        Host.endCombat())))
                .containsExactly("domination");
    }

    @Test
    void itEndsWhenTheAbilityOrTheSkillIsLost() {
        assertThat(active(after(held, Host.set("kira", MysticFields.ABILITIES.to(KnownPowers.of("telepathy"))))))
                .isEmpty();
        assertThat(active(after(held, Host.set("kira", MysticFields.RANKS.to(0)))))
                .isEmpty();
        assertThat(active(after(held, Host.set("kira", MysticFields.WILL.to(3)))))
                .containsExactly("domination");
    }

    @Test
    void aTimedAbilityRunsApartOnEachTarget() {
        Scene<MysticSheet> first = after(
                scene.replay(Use.against("kira", Abilities.TELEPATHY, "guard", 15), 10, 1)
                        .scene(),
                Host.waitFor(300));
        Scene<MysticSheet> one = after(
                first.replay(Use.against("kira", Abilities.TELEPATHY, "clerk", 15), 10, 1)
                        .scene(),
                Host.exit("clerk"));
        assertThat(active(after(one, Host.waitFor(299)))).containsExactly("telepathy");
        assertThat(active(after(one, Host.waitFor(300)))).isEmpty();
    }
}
