package io.github.psionics.engine.view;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.built.ImmutableForDice;
import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.field.Quantity;
import io.github.psionics.field.Shape;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Fact;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Timing;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out where some players stand towards a step, and builds their view from what they may know of it. */
public final class PlayerViews {
    private static final Clause UNTOLD =
            Source.LIBRARY.heading("Dice").host("request.untold", "a reason that the GM keeps");
    private static final Explanation NO_FACTS = new Explanation(List.of());

    private PlayerViews() {}

    public static <S extends Sheet<S>> PlayerView forGm(Result<S> result) {
        return StepAccount.forGm(result, SceneChanges.all(result.before(), result.scene()))
                .toView(Option.none(), Option.none());
    }

    public static PlayerView forGm(Progress.Awaiting<?> awaiting) {
        Request request = awaiting.request();
        return StepAccount.unfinished(awaiting, true, awaiting.soFar())
                .toView(Option.some(request), Option.some(request.who()));
    }

    public static <S extends Sheet<S>> PlayerView forSide(Result<S> result, List<String> side) {
        Scene<S> before = result.before();
        Scene<S> after = result.scene();
        Set<String> own = new HashSet<>();
        side.forEach(name -> own.add(Names.pick("creature", name, (before.has(name) ? before : after).names())));
        for (String name : before.names()) {
            String later = result.nameAfter(name);
            if (own.contains(name) || own.contains(later)) {
                own.addAll(List.of(name, later));
            }
        }
        Action<S> action = result.action();
        boolean refused = result.refusal().isDefined();
        FactFilter filter =
                filter(before.rulebook(), action, own, refused, !refused && wasAsked(own, result.explain()));
        Explanation facts = refused && !filter.witnesses() ? NO_FACTS : filter.seen(result.explain());
        SceneChanges changes = SceneChanges.between(
                before, after, own::contains, !filter.secretAction(), PlayerViews::asItsPlayerKnows, field -> true);
        // A fight reports a turn's start or end when dice fell or a sheet changed, and those may be hidden.
        boolean uneventful = before.fight().isDefined()
                && action.type().timing() == Timing.NONE
                && facts.facts().isEmpty()
                && changes.fields().isEmpty()
                && changes.nowDown().isEmpty();
        boolean witnesses = filter.witnesses() && !uneventful;
        Map<Quantity, Long> values = isTheirs(action, own) ? result.values() : Map.of();
        return new StepAccount(
                        before.rulebook(),
                        action,
                        witnesses,
                        Option.when(witnesses, result.outcome()),
                        values,
                        facts,
                        changes)
                .toView(Option.none(), Option.none());
    }

    /** Passes over a name that is not in the scene. */
    public static <S extends Sheet<S>> PlayerView forSide(Progress.Awaiting<S> awaiting, List<String> side) {
        Set<String> own = new HashSet<>();
        side.forEach(name -> Names.find(name, awaiting.scene().names()).forEach(own::add));
        Request request = awaiting.request();
        boolean theirs = own.contains(request.who());
        boolean asked = (theirs && request instanceof Request.ForChoice) || wasAsked(own, awaiting.soFar());
        FactFilter filter = filter(awaiting.scene().rulebook(), awaiting.action(), own, false, asked);
        boolean hiddenRoll = request instanceof Request.ForDice roll
                && isHidden(roll, awaiting.action().type());
        if (!theirs && (filter.secretAction() || hiddenRoll)) {
            // That it has paused at all would tell that someone is there to roll or to choose.
            return StepAccount.unfinished(awaiting, false, NO_FACTS).toView(Option.none(), Option.none());
        }
        return StepAccount.unfinished(awaiting, filter.witnesses(), filter.seen(awaiting.soFar()))
                .toView(Option.when(theirs, () -> seenThrough(filter, request)), Option.some(request.who()));
    }

    /** A roll that a system makes as turns or time pass would tell of the state that calls for it. */
    private static boolean isHidden(Request.ForDice roll, ActionType<?> step) {
        Clause purpose = roll.purpose();
        boolean passesTime = HostSteps.movesTurnsOrCreatures(step) || step.rule() instanceof FightRule;
        return purpose.audience() == Clause.Audience.GM
                || (passesTime
                        && purpose.audience() != Clause.Audience.EVERYONE
                        && !purpose.citation().source().equals(Source.LIBRARY));
    }

    /** Keeping up a secret power is as secret as using it. */
    private static <S extends Sheet<S>> boolean namesASecretUpkeep(Rulebook<S> rules, Action<S> action) {
        return rules.powers().stream()
                .filter(power -> power.upkeep().isDefined() && !power.uses().isEmpty())
                .filter(power -> power.uses().stream().allMatch(ActionType::secret))
                .anyMatch(power -> action.given().stream()
                        .anyMatch(param -> param.kind().shape(rules) instanceof Shape.OneOf
                                && action.get(param).equals(power.id())));
    }

    private static Request seenThrough(FactFilter filter, Request request) {
        return request instanceof Request.ForDice roll && !filter.mayKnow(roll.who(), roll.purpose())
                ? ImmutableForDice.of(roll.who(), roll.dice(), UNTOLD, roll.given())
                : request;
    }

    /** Nothing comes of a refused action, so it is as secret as a secret one. */
    private static <S extends Sheet<S>> FactFilter filter(
            Rulebook<S> rules, Action<S> action, Set<String> own, boolean refused, boolean asked) {
        ActionType<S> type = action.type();
        boolean secret =
                refused || type.secret() || type.secretWhen().test(action) || namesASecretUpkeep(rules, action);
        boolean theirs = isTheirs(action, own);
        boolean witnesses = !secret
                || theirs
                || (action.actor().isEmpty() && action.targets().isEmpty());
        return new FactFilter(own, theirs && rules.ownActions().contains(type), witnesses, witnesses || asked, secret);
    }

    /** A step of the host's that has no actor belongs to its target. */
    private static boolean isTheirs(Action<?> action, Set<String> own) {
        List<String> owners = action.actor().isEmpty() ? action.targets() : List.of(action.actor());
        return owners.stream().anyMatch(name -> Names.find(name, own).isDefined());
    }

    private static boolean wasAsked(Set<String> own, Explanation explanation) {
        return explanation.facts(Fact.ChoiceMade.class).stream().anyMatch(choice -> own.contains(choice.who()));
    }

    /** A read-only field may follow from an effect that its bearer does not know of. */
    public static <S extends Sheet<S>> S asItsPlayerKnows(S sheet) {
        return sheet.withEffects(
                sheet.effects().minus(effect -> effect.kind().clause().audience() == Clause.Audience.GM));
    }
}
