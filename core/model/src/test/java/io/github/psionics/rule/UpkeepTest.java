package io.github.psionics.rule;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.play.Prospect;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.List;
import org.junit.jupiter.api.Test;

class UpkeepTest {
    private static final Param<String> POWER = Param.of("power", "Which.", Kind.power());
    private static final Upkeep HELD = Upkeep.of(
                    Toy.BRAVE.lasting(Duration.keptUpEachRound()),
                    Toy.CITED.text("idle", "{0} holds nothing."),
                    Toy.CITED.text("other", "{0} does not hold {1}."))
            .including(Toy.DAZED, "zap");
    private static final ActionType<ToySheet> GRIP = Toy.type("grip", (table, action) -> {
                HELD.start(
                        table.actor(),
                        HELD.effect("grip").aimedAt(table.target().name()));
                return Outcome.SUCCESS;
            })
            .toBuilder()
            .addRequired(Param.TARGET)
            .build();
    private static final ActionType<ToySheet> MAINTAIN = Toy.type("maintain", HELD.maintain(POWER)).toBuilder()
            .addRequired(POWER)
            .rows(HELD.rows(POWER))
            .build();
    private static final ActionType<ToySheet> RELEASE = Toy.type("release", HELD.release(POWER)).toBuilder()
            .addOptional(POWER)
            .build();
    private static final Rulebook<ToySheet> RULES = Toy.RULES
            .withPower(Power.activated(GRIP).keptUpBy((table, action) -> Outcome.PARTIAL))
            .withAction(MAINTAIN)
            .withAction(RELEASE);
    private static final Scene<ToySheet> IDLE =
            RULES.scene().with("kira", ToySheet.BLANK).with("guard", ToySheet.BLANK);
    private static final Scene<ToySheet> BUSY = IDLE.with(
                    "kira", ToySheet.BLANK.withEffects(Effects.NONE.plus(Toy.DAZED.lasting(Duration.seconds(99)))))
            .replay(GRIP.by("kira").at("guard"))
            .scene();

    private static List<EffectKind> kindsAfter(Action<ToySheet> action) {
        return BUSY.replay(action).sheet("kira").effects().toList().stream()
                .map(Effect::kind)
                .toList();
    }

    @Test
    void maintainRunsTheUpkeepOfAPowerThatIsHeld() {
        Action<ToySheet> grip = MAINTAIN.by("kira").with(POWER, "GRIP");

        assertThat(BUSY.replay(grip).outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(IDLE.replay(grip).refusal().get()).hasToString("kira holds nothing.");
        assertThat(BUSY.replay(grip.with(POWER, "ward")).refusal().get()).hasToString("kira does not hold ward.");
        assertThat(BUSY.options("kira"))
                .filteredOn(Prospect::isReady)
                .extracting(Prospect::label)
                .containsExactly("maintain grip", "release");
    }

    @Test
    void releaseLetsGoOfOneOrAll() {
        assertThat(kindsAfter(RELEASE.by("kira").with(POWER, "grip"))).containsExactly(Toy.DAZED);
        assertThat(kindsAfter(RELEASE.by("kira").with(POWER, "zap"))).containsExactly(Toy.BRAVE);
        assertThat(kindsAfter(RELEASE.by("kira"))).isEmpty();
        assertThat(BUSY.replay(RELEASE.by("kira").with(POWER, "ward")).outcome())
                .isEqualTo(Outcome.REFUSED);
    }

    @Test
    void aSecondUseReplacesTheFirstWhateverItsTarget() {
        Effects effects = BUSY.replay(GRIP.by("kira").at("kira")).sheet("kira").effects();

        assertThat(effects.toList())
                .filteredOn(effect -> effect.is(Toy.BRAVE))
                .extracting(Effect::creature)
                .containsExactly("kira");
    }

    @Test
    void anEffectEndsAsTheRulebookInUseSays() {
        Rulebook<ToySheet> rules = RULES.toBuilder()
                .effects(List.of(Toy.DAZED))
                .addEffect(Toy.BRAVE, (bearer, effect) -> Toy.hurt(bearer, 3))
                .build();
        Scene<ToySheet> scene = rules.scene().with("guard", ToySheet.BLANK).with("kira", BUSY.sheet("kira"));

        assertThat(scene.replay(Host.waitFor(100)).sheet("kira")).isEqualTo(ToySheet.BLANK.withHp(7));
        assertThat(scene.replay(Host.exit("guard")).sheet("kira").hp()).isEqualTo(7);
        assertThat(BUSY.replay(Host.waitFor(100)).sheet("kira")).isEqualTo(ToySheet.BLANK);
    }

    @Test
    void aPowerIsHeldOnItsOwnTargetAlone() {
        Effects effects = BUSY.sheet("kira").effects();
        assertThat(List.of(
                        HELD.holds(effects, "grip", "guard"),
                        HELD.holds(effects, "grip", ""),
                        HELD.holds(effects, "grip", "kira"),
                        HELD.holds(effects, "ward", "")))
                .containsExactly(true, true, false, false);
    }

    @Test
    void maintainingTakesTheParametersOfAPowerThatIsAddedLater() {
        Param<Integer> force = Param.number("force", "How hard.", 0, 9);
        ActionType<ToySheet> maintain = MAINTAIN.toBuilder()
                .optionalForPower(power ->
                        power.upkeep().isDefined() ? power.uses().get(0).optional() : List.of())
                .build();
        Rulebook<ToySheet> rules = RULES.withAction(maintain)
                .withPower(Power.activated(GRIP.toBuilder().addOptional(force).build())
                        .keptUpBy((table, action) -> Outcome.of(action.get(force) > 4)));
        Scene<ToySheet> holding = rules.scene().with("kira", BUSY.sheet("kira")).with("guard", ToySheet.BLANK);
        Action<ToySheet> keepUp = maintain.by("kira").with(POWER, "grip");

        assertThat(holding.replay(keepUp.with(force, 5)).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(holding.replay(keepUp.with(force, 4)).outcome()).isEqualTo(Outcome.FAILURE);
    }
}
