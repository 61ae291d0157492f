package io.github.psionics.testkit;

import static io.github.psionics.testkit.BrokenSystemsTest.assertBreach;
import static io.github.psionics.testkit.BrokenSystemsTest.charge;

import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.testkit.Spark.Mind;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Each law of time, creatures and views fails on a system that is broken in its way. */
class BrokenBetweenActionsTest {
    private static final Clause FEELS = Spark.CITED.text("feels", "{0} feels {1} sparks.");
    private static final Clause HIDDEN =
            Spark.CITED.text("hidden", "a hidden roll").gmOnly();

    private static Rulebook<Mind> hosted(HostRules<Mind> host) {
        return Spark.RULES.toBuilder().hostRules(host).build();
    }

    private static Rulebook<Mind> aimed(BiConsumer<Creature<Mind>, Creature<Mind>> deed) {
        return Spark.RULES.withAction(ActionType.<Mind>builder("odd", Spark.CITED, "Something is wrong with it.")
                .addRequired(Param.TARGET)
                .rule((table, action) -> {
                    deed.accept(table.actor(), table.target());
                    return Outcome.SUCCESS;
                })
                .build());
    }

    private static void recharge(Creature<Mind> creature, long amount) {
        charge(creature, Limits.saturate(creature.sheet().charge() + amount));
    }

    @Test
    void recoveryThatDropsTheOddSeconds() {
        Rulebook<Mind> rules = hosted(new HostRules<>() {
            @Override
            public void timePasses(Creature<Mind> creature, long seconds, boolean resting) {
                recharge(creature, resting ? seconds / 60 : 0);
            }
        });
        assertBreach(rules, PsionicSystemContract::timeAddsUp, "splitting time changed the odds", "rest");
    }

    @Test
    void restThatRecoversLessThanWaiting() {
        Rulebook<Mind> rules = hosted(new HostRules<>() {
            @Override
            public void timePasses(Creature<Mind> creature, long seconds, boolean resting) {
                recharge(creature, resting ? 0 : seconds);
            }
        });
        assertBreach(rules, PsionicSystemContract::restingRecoversNoLess, "less charge than waiting");
    }

    @Test
    void anEffectThatWaitsOnATurnAfterTheCombat() {
        Rulebook<Mind> rules = hosted(new HostRules<>() {
            @Override
            public void eventHappens(Creature<Mind> creature, String event) {
                creature.renew(Spark.LIT.lasting(Duration.untilTurnStarts(creature.name())));
            }
        });
        assertBreach(rules, PsionicSystemContract::turnBoundEffectsEnd, "still bears", "end-combat");
    }

    @Test
    void theDeadWhoAreNotDown() {
        Rulebook<Mind> rules = hosted(new HostRules<>() {
            @Override
            public boolean isDead(Mind sheet) {
                return sheet.charge() == 0;
            }

            @Override
            public boolean isDown(Mind sheet) {
                return false;
            }
        });
        assertBreach(rules, PsionicSystemContract::theDownDoNotAct, "is dead, but not down");
    }

    @Test
    void aChoiceForOneWhoIsDown() {
        Choice side = Choice.of("side", Spark.CITED.text("side", "Which way does {0} jump?"));
        Rulebook<Mind> rules = aimed((actor, target) -> target.choose(side, List.of("left", "right"))).toBuilder()
                .hostRules(new HostRules<>() {
                    @Override
                    public boolean isDown(Mind sheet) {
                        return sheet.charge() == 0;
                    }
                })
                .build();
        assertBreach(rules, PsionicSystemContract::theDownDoNotAct, "is down, but was asked");
    }

    @Test
    void aCreatureThatIsNamedAsASubject() {
        Rulebook<Mind> rules = aimed((actor, target) ->
                actor.renew(Spark.LIT.lasting(Duration.untilUsed()).about(target.name())));

        assertBreach(rules, PsionicSystemContract::renamingChangesOnlyTheName, "changed more than the name");
        assertBreach(rules, PsionicSystemContract::noEffectWaitsOnTheAbsent, "who is absent");
    }

    @Test
    void anotherCreaturesNumberInANoteThatIsNotMarked() {
        assertBreach(
                aimed((actor, target) -> target.note(FEELS, actor.sheet().charge())),
                PsionicSystemContract::viewsKeepSecrets,
                "gives away");
        new PsionicSystemContract<>(
                aimed((actor, target) -> target.note(FEELS.open(), actor.sheet().charge()))) {}.viewsKeepSecrets();
    }

    @Test
    void anotherCreaturesDieInANoteThatIsNotMarked() {
        assertBreach(
                aimed((actor, target) -> target.note(FEELS, actor.roll(Dice.die(6), Spark.TRY))),
                PsionicSystemContract::viewsKeepSecrets,
                "gives away");
    }

    private static Rulebook<Mind> scrying(BiConsumer<Creature<Mind>, Creature<Mind>> deed) {
        return Spark.RULES.withAction(ActionType.<Mind>builder("scry", Spark.CITED, "No one notices.")
                .secret(true)
                .addRequired(Param.TARGET)
                .rule((table, action) -> {
                    if (table.target().equals(table.actor())) {
                        return table.actor().refuse(Spark.EMPTY);
                    }
                    deed.accept(table.actor(), table.target());
                    return Outcome.SUCCESS;
                })
                .build());
    }

    @Test
    void aHiddenRollWhoseDiceTellOfAnotherCreature() {
        Rulebook<Mind> rules = scrying(
                (actor, target) -> actor.roll(Dice.die(2 + target.sheet().charge() % 3), HIDDEN));

        assertBreach(rules, PsionicSystemContract::viewsKeepSecrets, "the pauses tell");
    }

    @Test
    void aSecretActionMayAskOnlySomeTargetsToRoll() {
        Rulebook<Mind> rules = scrying((actor, target) -> {
            if (target.sheet().charge() % 3 == 2) {
                target.roll(Dice.die(6), HIDDEN);
            }
        });

        new PsionicSystemContract<>(rules) {}.viewsKeepSecrets();
    }
}
