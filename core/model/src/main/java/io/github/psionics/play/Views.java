package io.github.psionics.play;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.fact.ChoiceMade;
import io.github.psionics.field.Field;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Timing;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Works out where some players stand towards an action, and picks out what they may know of it. */
final class Views {
    private static final Clause UNTOLD =
            Source.LIBRARY.heading("Dice").host("request.untold", "a reason that the GM keeps");

    private Views() {}

    /** Returns the GM's digest, with the changes in the wanted fields alone. */
    static <S extends Sheet<S>> Digest whole(Result<S> result, Predicate<Field<S, ?>> wanted) {
        return new Digest(
                result.scene().rulebook(),
                result.action(),
                true,
                Option.some(result.outcome()),
                result.values(),
                result.explain(),
                Change.between(result.before(), result.scene(), who -> true, sheet -> sheet, wanted),
                nowDown(result, name -> true));
    }

    static PlayerView wholeSoFar(Progress.Awaiting<?> awaiting) {
        Digest digest = new Digest(
                awaiting.scene().rulebook(),
                awaiting.action(),
                true,
                Option.none(),
                Map.of(),
                awaiting.soFar(),
                List.of(),
                Map.of());
        return PlayerView.of(
                digest,
                Option.some(awaiting.request()),
                Option.some(awaiting.request().who()));
    }

    static <S extends Sheet<S>> PlayerView finished(Result<S> result, List<String> side) {
        Scene<S> before = result.before();
        Scene<S> after = result.scene();
        Set<String> own = new HashSet<>();
        for (String name : side) {
            own.add(Names.pick("creature", name, (before.has(name) ? before : after).names()));
        }
        for (String name : before.names()) {
            String later = result.nameAfter(name);
            if (own.contains(name) || own.contains(later)) {
                own.addAll(List.of(name, later));
            }
        }
        Action<S> action = result.action();
        boolean refused = result.refusal().isDefined();
        Viewer viewer = viewer(before.rulebook(), action, own, refused, !refused && wasAsked(own, result.explain()));
        Explanation facts = refused && !viewer.witnesses() ? Explanation.of(List.of()) : viewer.seen(result.explain());
        // Who comes and goes is plain to all.
        Predicate<String> seen = name -> own.contains(name) || !before.has(name) || !after.has(name);
        List<Change> changes = Change.between(before, after, seen, Views::asItsPlayerKnows, field -> true);
        // A fight reports a turn's start or end only when it changed a sheet, and that change may be a hidden one.
        boolean uneventful = before.fight().isDefined()
                && action.type().timing() == Timing.NONE
                && facts.lines().isEmpty()
                && changes.isEmpty();
        boolean witnesses = viewer.witnesses() && !uneventful;
        Digest digest = new Digest(
                before.rulebook(),
                action,
                witnesses,
                Option.when(witnesses, result.outcome()),
                isTheirs(action, own) ? result.values() : Map.of(),
                facts,
                changes,
                nowDown(result, own::contains));
        return PlayerView.of(digest, Option.none(), Option.none());
    }

    static <S extends Sheet<S>> PlayerView unfinished(Progress.Awaiting<S> awaiting, List<String> side) {
        Scene<S> scene = awaiting.scene();
        Set<String> own = new HashSet<>();
        side.forEach(name -> own.add(Names.pick("creature", name, scene.names())));
        Request request = awaiting.request();
        boolean theirs = own.contains(request.who());
        boolean asked = (theirs && request instanceof Request.ForChoice) || wasAsked(own, awaiting.soFar());
        Viewer viewer = viewer(scene.rulebook(), awaiting.action(), own, false, asked);
        Digest digest = new Digest(
                scene.rulebook(),
                awaiting.action(),
                viewer.witnesses(),
                Option.none(),
                Map.of(),
                viewer.seen(awaiting.soFar()),
                List.of(),
                Map.of());
        Option<Request> known =
                Option.when(theirs, () -> request instanceof Request.ForDice roll ? seenBy(viewer, roll) : request);
        return PlayerView.of(digest, known, Option.when(theirs || !viewer.secretAction(), request.who()));
    }

    private static <S extends Sheet<S>> Map<String, Boolean> nowDown(Result<S> result, Predicate<String> shown) {
        HostRules<S> host = result.scene().rulebook().hostRules();
        Map<String, Boolean> changed = new LinkedHashMap<>();
        for (String name : result.scene().names()) {
            boolean down = host.isDown(result.sheet(name));
            if (shown.test(name)
                    && result.before().has(name)
                    && host.isDown(result.before().sheet(name)) != down) {
                changed.put(name, down);
            }
        }
        return changed;
    }

    private static Request seenBy(Viewer viewer, Request.ForDice roll) {
        return new Request.ForDice(
                roll.who(),
                roll.dice(),
                viewer.mayKnow(roll.who(), roll.purpose()) ? roll.purpose() : UNTOLD,
                roll.given());
    }

    /** Nothing comes of a refused action, so it is as secret as a secret one. */
    private static <S extends Sheet<S>> Viewer viewer(
            Rulebook<S> rules, Action<S> action, Set<String> own, boolean refused, boolean asked) {
        ActionType<S> type = action.type();
        boolean secret = refused || type.secret() || type.secretWhen().test(action);
        boolean theirs = isTheirs(action, own);
        boolean witnesses = !secret
                || theirs
                || (action.actor().isEmpty() && action.targets().isEmpty());
        return new Viewer(own, theirs && rules.ownActions().contains(type), witnesses, witnesses || asked, secret);
    }

    /** A step of the host's that has no actor belongs to its target. */
    private static boolean isTheirs(Action<?> action, Set<String> own) {
        List<String> owners = action.actor().isEmpty() ? action.targets() : List.of(action.actor());
        return owners.stream().anyMatch(name -> Names.find(name, own).isDefined());
    }

    private static boolean wasAsked(Set<String> own, Explanation explanation) {
        return explanation.facts(ChoiceMade.class).stream().anyMatch(choice -> own.contains(choice.who()));
    }

    /** A read-only field may follow from an effect that its bearer does not know of. */
    static <S extends Sheet<S>> S asItsPlayerKnows(S sheet) {
        return sheet.withEffects(
                sheet.effects().minus(effect -> effect.kind().clause().audience() == Clause.Audience.GM));
    }
}
