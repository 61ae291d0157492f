package io.github.psionics.saga;

import static io.github.psionics.saga.SagaFields.DEATH_CAUSE;
import static io.github.psionics.saga.SagaFields.HP;
import static io.github.psionics.saga.SagaFields.LEVEL;
import static io.github.psionics.saga.SagaFields.PSICRAFT;
import static io.github.psionics.saga.SagaFields.SPENT;
import static io.github.psionics.saga.SagaFields.STATUS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.saga.action.Learning;
import io.github.psionics.saga.power.BattleStrike;
import io.github.psionics.saga.power.Biostasis;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.Rage;
import io.github.psionics.saga.power.Sever;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.power.Surge;
import io.github.psionics.saga.power.VitalTransfer;
import io.github.psionics.text.Line;
import io.github.psionics.text.Origin;
import io.vavr.control.Option;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A GM quotes these lines, so each must give its step, and claim the text only where the text says so. */
class ExplanationTest extends Encounter {
    private Origin originOfRefusal(Action<SagaSheet> action) {
        return peek(action).refusal().get().clause().origin();
    }

    @Test
    void aBurnIsSaidBeforeItsCheckAndANaturalTwelveAfter() {
        set("kira", SPENT, List.of("surge"));
        assertThat(text(play(Surge.by("kira").with(SagaPower.BURN), 12, 9)))
                .containsSubsequence(
                        "burns out to fuel it", "for the Psicraft check", "natural 12", "the Burn Out die");
    }

    @Test
    void severIsNamedAsTheCauseOfAStunAndOfADie() {
        set("rival", PSICRAFT, Option.some(8));
        play(Sever.by("rival").at("kira"), 7, 2, 1);
        play(Sever.by("rival").at("kira").with(SagaPower.BURN), 9, 2, 1, 9);
        assertThat(said(play(Surge.by("kira"), 10, 9))).contains("sever.stuns", "sever.burns");
    }

    @Test
    void sumsAreShown() {
        set("guard", LEVEL, 3);
        set("guard", HP, 1);
        set("kira", LEVEL, 3);
        assertThat(text(peek(VitalTransfer.by("kira").at("guard"), 10)))
                .contains(
                        "guard is at level 3, and 3 hp for each level make 9",
                        "half of 9 hp, rounded down, which is 4");
        assertThat(text(peek(Learning.learn("kira", Rage.POWER), 2))).contains("The DC is 29: a base of 7, plus 22");
        assertThat(text(peek(Stun.by("kira").at("guard"), 11, 4))).contains("is 7 above the roll of guard", "make 3");
        assertThat(text(play(Rage.by("kira"), 10))).contains("rage bonus of 4");
        assertThat(text(play(Attack.by("kira").with(Attack.MELEE)))).contains("Rage adds 4");
    }

    @Test
    void aSecondEffectThatChangesNothingSaysSo() {
        play(BattleStrike.by("kira"), 10);
        Result<SagaSheet> second = play(BattleStrike.by("kira").with(SagaPower.BURN), 7, 9);
        assertThat(second.explain().lines())
                .anyMatch(line -> line.topic() == Line.Topic.NOTE && line.text().contains("striking"));
    }

    @Test
    void aRefusalClaimsTheTextOnlyWhereTheTextSaysSo() {
        Action<SagaSheet> succor = PsychicSuccor.by("kira").at("guard");
        Action<SagaSheet> revive = Biostasis.by("kira").at("guard");
        Action<SagaSheet> learn = Learning.learn("kira", Rage.POWER);
        set("guard", STATUS, Status.DEAD);
        set("guard", DEATH_CAUSE, DeathCause.BURN_OUT);
        assertThat(Stream.of(succor, succor.with(Aim.DISTANCE, 10), revive, learn)
                        .map(this::originOfRefusal))
                .containsOnly(Origin.READING);
        set("guard", DEATH_CAUSE, DeathCause.AGE);
        set("kira", LEVEL, 2);
        assertThat(Stream.of(
                                VitalTransfer.by("kira").at("guard"),
                                Stun.by("kira").at("rival").with(Aim.DISTANCE, 35),
                                revive,
                                learn)
                        .map(this::originOfRefusal))
                .containsOnly(Origin.TEXT);
    }

    @Test
    void anEffectWhoseMeaningOrEndIsOursIsAReading() {
        assertThat(Stream.of(SagaEffects.STUNNED, SagaEffects.STRIKING, SagaEffects.PRONE, SagaEffects.DISTRACTED)
                        .map(kind -> kind.clause().origin()))
                .containsOnly(Origin.READING);
    }

    @Test
    void aCountOfOneReadsRight() {
        assertThat(text(play(Host.harm("guard", 19)))).contains("guard takes 19 damage, and has 1 hp.");
        assertThat(text(play(Host.mend("guard", 1)))).contains("guard regains 1 hp, and has 2.");
        assertThat(text(play(VitalTransfer.by("kira").at("guard"), 7)))
                .contains("guard is at level 1, and 2 hp for each level make 2.");
    }
}
