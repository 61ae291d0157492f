package io.github.psionics.saga;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.saga.SagaFields.DEX;
import static io.github.psionics.saga.SagaFields.FEARLESS;
import static io.github.psionics.saga.SagaFields.FLEEING;
import static io.github.psionics.saga.SagaFields.LEVEL;
import static io.github.psionics.saga.SagaFields.MINDLESS;
import static io.github.psionics.saga.SagaFields.MIND_IMMUNE;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.WIS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.saga.power.MindTrick;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MindTrickTest extends Encounter {
    private static Action<SagaSheet> trick(MindTrick.Trick trick) {
        return MindTrick.by("kira", trick).at("guard");
    }

    private final Action<SagaSheet> suggest = trick(MindTrick.Trick.SUGGEST);
    private final Action<SagaSheet> terror = trick(MindTrick.Trick.TERROR);

    @Test
    void aTieWithWisdomIsEnough() {
        set("guard", WIS, 14);
        assertThat(peek(suggest, 7, 7).outcome()).isEqualTo(FAILURE);
        assertThat(said(play(suggest, 8, 7))).contains("trick.persuaded");
    }

    @Test
    void isWastedOnTheMindlessAndTheImmune() {
        set("guard", MINDLESS, true);
        set("rival", MIND_IMMUNE, true);
        assertThat(peek(suggest.at("rival"), 11).outcome()).isEqualTo(FAILURE);
        assertThat(outcome(suggest, 11)).isEqualTo(FAILURE);
        assertThat(kira(SPENT)).containsExactly("mind-trick");
    }

    @Test
    void aSuggestionMustBeUnderstoodAndNotDeadly() {
        assertThat(refusal(suggest.with(MindTrick.UNDERSTOOD, false))).isEqualTo("trick.unheard");
        assertThat(refusal(suggest.with(MindTrick.DEADLY))).isEqualTo("trick.deadly");
    }

    @Test
    void aDistractionIsTheOnlyEffectAndIsFleeting() {
        assertThat(play(trick(MindTrick.Trick.DISTRACT), 7, 7).started()).hasSize(1);
        assertThat(scene.sheet("guard").effects().hasAimedAt(SagaEffects.DISTRACTED, "kira"))
                .isTrue();
        play(Host.endTurn("kira"));
        assertThat(scene.sheet("guard").effects().isEmpty()).isTrue();
    }

    @Test
    void aFeintWaitsForTheNextAttackOnThatCreature() {
        set("guard", DEX, 18);
        set("rival", DEX, 18);
        play(trick(MindTrick.Trick.FEINT), 7, 7);
        play(Host.waitFor(DAY));
        assertThat(Stream.of("rival", "guard", "guard")
                        .map(name -> play(Attack.by("kira").at(name)).get(Attack.IGNORED_DEX)))
                .containsExactly(0L, 2L, 0L);
    }

    @Test
    void aFeintLeavesAPenaltyInPlace() {
        set("guard", DEX, 3);
        play(trick(MindTrick.Trick.FEINT), 7, 7);
        assertThat(play(Attack.by("kira").at("guard")).get(Attack.IGNORED_DEX)).isZero();
    }

    @Test
    void terrorLastsAMinuteOrUntilAWound() {
        set("kira", LEVEL, 2);
        play(terror, 7, 7);
        play(Host.waitFor(59));
        play(Host.harm("guard", 0));
        assertThat(guard(FLEEING)).isTrue();
        assertThat(FLEEING.get(peek(Host.waitFor(1)).sheet("guard"))).isFalse();
        assertThat(FLEEING.get(peek(Host.harm("guard", 1)).sheet("guard"))).isFalse();
    }

    @Test
    void terrorFailsOnAnEqualLevelAndOnTheFearless() {
        assertThat(peek(terror, 11, 2).outcome()).isEqualTo(FAILURE);
        set("kira", LEVEL, 2);
        set("guard", FEARLESS, true);
        assertThat(outcome(terror, 11, 2)).isEqualTo(FAILURE);
    }

    @Test
    void spendingAFeintLeavesAnother() {
        set("rival", DEX, 18);
        play(trick(MindTrick.Trick.FEINT), 7, 7);
        play(trick(MindTrick.Trick.FEINT).at("rival").with(SagaPower.BURN), 7, 7, 9);
        play(Attack.by("kira").at("guard"));
        assertThat(play(Attack.by("kira").at("rival")).get(Attack.IGNORED_DEX)).isEqualTo(2);
    }

    @Test
    void aTrickThatCannotWorkSaysWhy() {
        assertThat(said(peek(terror, 11, 2))).contains("trick.unafraid");
        set("guard", MINDLESS, true);
        assertThat(said(peek(terror, 11))).contains("mind-affecting");
    }
}
