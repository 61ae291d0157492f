package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.ActionData;
import io.github.psionics.json.Json;
import io.github.psionics.play.Fact.ChoiceMade;
import io.github.psionics.rule.HostRules;
import java.util.List;

/** What must hold of creatures that fall, leave or change their names. */
final class CreatureLaws {
    private static final String NEW_NAME = "Zed on the Wall";

    private CreatureLaws() {}

    /** Plays the move as it is, and again with each creature in it struck down beforehand. */
    static <S extends Sheet<S>> void theDownDoNotAct(Move<S> move) {
        requireStillness(move);
        for (String name : ActionData.creatures(move.action(), move.rules())) {
            if (move.scene().has(name)) {
                move.withDown(name).stream().limit(1).forEach(CreatureLaws::requireStillness);
            }
        }
    }

    private static <S extends Sheet<S>> void requireStillness(Move<S> move) {
        Rulebook<S> rules = move.rules();
        HostRules<S> host = rules.hostRules();
        for (Result<S> result : RandomPlay.wellFormed(move::roll)) {
            for (String name : move.scene().names()) {
                S sheet = move.scene().sheet(name);
                move.require(host.isDown(sheet) || !host.isDead(sheet), () -> name + " is dead, but not down");
                boolean isActor = name.equals(move.action().actor());
                if (!host.isDown(sheet) || (isActor && result.action().type().whileDown())) {
                    continue;
                }
                move.require(
                        !isActor
                                || !rules.ownActions().contains(result.action().type())
                                || result.refusal().isDefined(),
                        () -> name + " is down, but took an action");
                // A step that gets a creature back on its feet may go on to ask it something.
                boolean staysDown = result.scene().has(name) && host.isDown(result.sheet(name));
                for (ChoiceMade choice : result.explain().facts(ChoiceMade.class)) {
                    move.require(
                            !staysDown || !choice.who().equals(name),
                            () -> name + " is down, but was asked: " + choice.question());
                }
            }
        }
    }

    /** Renaming before the move and renaming after it must come to the same. */
    static <S extends Sheet<S>> void renamingChangesOnlyTheName(Move<S> move) {
        Result<S> original = move.roll();
        String step = Json.compact(ActionData.write(move.action(), move.rules()));
        for (String name : Generators.CREATURES) {
            if (!move.scene().has(name) || !original.scene().has(name)) {
                continue;
            }
            Action<S> rename = Host.rename(name, NEW_NAME);
            Object data = Json.read(step.replace(Json.compact(name), Json.compact(NEW_NAME)));
            Result<S> renamedFirst =
                    move.then(move.then(move.scene(), rename).scene(), ActionData.read(data, move.rules()));
            Scene<S> renamedLast = move.then(original.scene(), rename).scene();
            move.require(
                    renamedFirst.scene().equals(renamedLast)
                            && renamedFirst.outcome() == original.outcome()
                            && renamedFirst.values().equals(original.values())
                            && renamedFirst.faces().equals(original.faces()),
                    () -> "renaming " + name + " changed more than the name\n  before the step: " + renamedFirst.scene()
                            + "\n  after it: " + renamedLast);
        }
    }

    static <S extends Sheet<S>> void noEffectWaitsOnTheAbsent(Move<S> move) {
        Scene<S> scene = move.roll().scene();
        requireAllPresent(move, scene, "after the step");
        for (String name : scene.names()) {
            requireAllPresent(
                    move, move.then(scene, Host.exit(name)).scene(), "after the step and the exit of " + name);
        }
    }

    private static <S extends Sheet<S>> void requireAllPresent(Move<S> move, Scene<S> scene, String when) {
        for (String bearer : scene.names()) {
            for (Effect effect : scene.sheet(bearer).effects().toList()) {
                String whoseTurn = effect.duration() instanceof Duration.TurnBound turns ? turns.who() : "";
                String subject = Generators.CREATURES.contains(effect.subject()) ? effect.subject() : "";
                for (String name : List.of(effect.creature(), whoseTurn, subject)) {
                    move.require(
                            name.isEmpty() || scene.has(name),
                            () -> bearer + "'s effect " + effect + " waits on " + name + ", who is absent " + when);
                }
            }
        }
    }
}
