package io.github.psionics;

import io.github.psionics.engine.table.ResolvedAction;
import io.github.psionics.engine.view.StepAccount;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.odds.Ending;
import io.github.psionics.play.Borne;
import io.github.psionics.play.Change;
import io.github.psionics.play.Cost;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Message;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;

/**
 * The result of one action. The outcome, the numbers and the new scene are ready at once; the explanation and the rest
 * come from replaying the same dice when first asked for. It is immutable.
 */
public sealed interface Result<S extends Sheet<S>> extends Ending<S> permits ResolvedAction {
    /** Returns the scene that the action started from. */
    Scene<S> before();

    Action<S> action();

    /** Returns the scene afterwards; the starting one if the action was refused. */
    Scene<S> scene();

    @Override
    default Option<FightProgress> fight() {
        return scene().fight();
    }

    /** Returns why the action was not allowed, if it was not. */
    Option<Refusal> refusal();

    /** Returns the refusal, or else the new scene. */
    default Either<Refusal, Scene<S>> toEither() {
        return refusal().<Scene<S>>toEither(this::scene).swap();
    }

    /** Returns the numbers that the action reported, in order. */
    Map<Quantity, Long> values();

    /** Returns the account of it, step by step, with citations. */
    Explanation explain();

    /** Returns every roll and answer, with whose it was and what it was for. */
    Tape tape();

    /** Returns every face, in the order rolled; {@link Scene#replay} takes the same list. */
    default List<Integer> faces() {
        return tape().faces();
    }

    /** Returns the rulings that the rule read. */
    List<Ruling<?>> consulted();

    List<Cost> costs();

    List<Borne> started();

    /** Returns the effects that ran out or were used up. */
    List<Borne> expired();

    /** Returns each sheet field that differs afterwards, effects aside. */
    default List<Change> changes() {
        return Change.between(before(), scene());
    }

    /** Returns what a creature is called afterwards, which is another name only if this action renamed it. */
    default String nameAfter(String name) {
        List<String> earlier = before().names();
        boolean renamed =
                before().has(name) && !scene().has(name) && scene().names().size() == earlier.size();
        return renamed ? scene().names().get(earlier.indexOf(Named.pick("creature", name, earlier))) : name;
    }

    /**
     * Returns one line for the GM, such as {@code kira: lightning at guard: success, damage 9}. Whatever else happened to
     * anyone follows, as in {@code failure; adept uses rebuke; kira loses 9 hp}.
     */
    default Message summary() {
        return StepAccount.summaryOf(this);
    }

    /** Returns two to four lines for the GM: the outcome, the dice, what came of it, and the cost. */
    default List<Message> brief() {
        return PlayerView.ofGm(this).brief();
    }

    /** Returns what the players of these creatures may know of it; with none, what a bystander sees. */
    default PlayerView viewFor(String... side) {
        return PlayerView.of(this, List.of(side));
    }
}
