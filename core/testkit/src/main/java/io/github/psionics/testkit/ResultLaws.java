package io.github.psionics.testkit;

import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What must hold of what a move reports. */
final class ResultLaws {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d+}");
    private static final int OTHER_ROLLS = 6;

    private ResultLaws() {}

    /** The engine itself undoes a refused rule's changes, but cannot take back what it asked of a player. */
    static <S extends Sheet<S>> void refusalsCostNothing(Move<S> move) {
        Result<S> result = move.roll();
        move.require(
                result.refusal().isEmpty()
                        || (result.faces().isEmpty() && result.scene().equals(move.scene())),
                "refused after rolling dice");
    }

    static <S extends Sheet<S>> void whatIsUsedIsDeclared(Move<S> move) {
        Result<S> result = move.roll();
        Rulebook<S> rules = move.rules();
        ActionType<S> type = result.action().type();
        // A system cannot add declarations to the host's steps.
        boolean own = rules.ownActions().contains(type);
        for (Quantity quantity : result.values().keySet()) {
            move.require((own ? type.results() : rules.results()).contains(quantity), "undeclared result " + quantity);
        }
        for (Ruling<?> ruling : result.consulted()) {
            boolean ofReaction = rules.reactions().stream()
                    .anyMatch(reaction -> reaction.rulings().contains(ruling));
            move.require(
                    ofReaction || (own ? type.rulings() : rules.rulings()).contains(ruling),
                    "undeclared ruling " + ruling);
        }
        for (String name : result.scene().names()) {
            for (Effect effect : result.sheet(name).effects().toList()) {
                move.require(rules.effects().contains(effect.kind()), "undeclared effect " + effect.kind());
            }
        }
    }

    static <S extends Sheet<S>> void placeholdersAreFilled(Move<S> move) {
        move.roll().explain().lines().forEach(line -> requireFilled(move, line.message()));
    }

    static void requireFilled(Move<?> move, Message message) {
        move.require(!PLACEHOLDER.matcher(message.toString()).find(), "a placeholder is left in: " + message);
    }

    static <S extends Sheet<S>> void everySuccessRollIsACheck(Move<S> move) {
        Set<Outcome> unchecked = new HashSet<>();
        for (int attempt = 0; attempt < OTHER_ROLLS; attempt++) {
            SeededDice dice = SeededDice.of(move.seed() + attempt);
            RandomPlay.wellFormed(() -> move.scene().roll(move.action(), dice))
                    .filter(result ->
                            result.explain().lines().stream().noneMatch(line -> line.topic() == Line.Topic.CHECK))
                    .forEach(result -> unchecked.add(result.outcome()));
        }
        move.require(
                unchecked.size() < 2 || !(unchecked.contains(Outcome.FAILURE) || unchecked.contains(Outcome.FUMBLE)),
                "a roll that is not a Check decides success");
    }

    static <S extends Sheet<S>> void optionsNeverThrow(Move<S> move) {
        List<String> names = move.scene().names();
        for (String actor : names.subList(0, Math.min(1, names.size()))) {
            for (List<String> targets : List.of(List.<String>of(), names.subList(1, names.size()))) {
                try {
                    move.scene().options(actor, targets);
                } catch (BadInputException error) {
                    move.require(false, "the options of " + actor + " at " + targets + " threw " + error);
                }
            }
        }
        move.require(
                move.roll().refusal().isDefined()
                        || move.scene().prospect(move.action()).isAllowed(),
                "an action that is allowed is listed as refused");
    }
}
