package io.github.psionics.engine.view;

import io.github.psionics.Named;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Change;
import io.github.psionics.play.Fact;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.MessageArguments;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an action did to anyone, in short phrases: "kira loses 9 hp", "guard gains stunned". */
final class Consequences {
    private static final Citation CITED = Source.LIBRARY.heading("Results");
    private static final Clause REACTS = CITED.host("result.reacts", "{0} uses {1}");
    private static final Clause GAINS = CITED.host("result.gains", "{0} gains {2} {1}");
    private static final Clause LOSES = CITED.host("result.loses", "{0} loses {2} {1}");
    private static final Clause NOW = CITED.host("result.now", "{0} (now {1})");
    private static final Clause BECOMES = CITED.host("result.becomes", "{0}'s {1} becomes {2}");
    private static final Clause ADDED = CITED.host("result.added", "{0}'s {1} list gains {2}");
    private static final Clause REMOVED = CITED.host("result.removed", "{0}'s {1} list loses {2}");
    private static final Clause BEGINS = CITED.host("result.effect-begins", "{0} gains {1}");
    private static final Clause ENDS = CITED.host("result.effect-ends", "{1} ends on {0}");
    private static final Clause ONE_ENDS =
            CITED.host("result.one-effect-ends", "one {1} effect ends on {0}, and another remains");
    private static final Clause RENAMED = CITED.host("result.renamed", "{0} is now called {1}");
    private static final Clause REGAINS = CITED.host("result.regains", "{0} regains {2} {1}");
    private static final Clause FALLS = CITED.host("result.falls", "{0} goes down");
    private static final Clause RISES = CITED.host("result.rises", "{0} is back in action");

    private final StepAccount step;
    private final List<Fact.ChoiceMade> reactions = new ArrayList<>(0);
    private final List<Phrase> phrases = new ArrayList<>();

    /**
     * @param now the new value, if it tells of a number
     * @param obvious whether it goes without saying after the headline
     */
    private record Phrase(Message message, @Nullable Number now, boolean obvious) {}

    Consequences(StepAccount step) {
        this.step = step;
        // Of several things that happen to one kind of effect on one creature, the last is how it stands.
        Map<List<String>, Message> effects = new LinkedHashMap<>();
        for (Fact fact : step.explanation().facts()) {
            if (fact instanceof Fact.ChoiceMade choice && choice.takesReaction()) {
                reactions.add(choice);
                add(REACTS.with(choice.who(), Message.word(choice.choice().offered())));
            } else if (fact instanceof Fact.EffectChanged change) {
                effect(change, effects);
            }
        }
        List<String> cameOrWent = new ArrayList<>(0);
        for (FieldChange change : step.changes().fields()) {
            if (change.worthTelling()) {
                value(change.who(), change.field(), change.before(), change.after());
            } else if (change.field().equals(Change.PRESENT)) {
                cameOrWent.add(change.who());
            }
        }
        step.changes().nowDown().forEach((who, down) -> add((down ? FALLS : RISES).with(who)));
        effects.forEach((which, phrase) -> add(phrase));
        // Joining and leaving are in the headline, and one action does both only by giving a new name.
        if (cameOrWent.size() == 2) {
            add(RENAMED.with(cameOrWent.get(0), cameOrWent.get(1)));
        }
    }

    List<Message> beyondTheHeadline() {
        List<Message> told = new ArrayList<>();
        for (Phrase phrase : phrases) {
            if (!phrase.obvious) {
                told.add(phrase.message);
            }
        }
        return told;
    }

    /** Returns every phrase, and each number with its new value. */
    List<Message> inFull() {
        List<Message> told = new ArrayList<>();
        phrases.forEach(phrase -> told.add(phrase.now == null ? phrase.message : NOW.with(phrase.message, phrase.now)));
        return told;
    }

    private void add(Message phrase) {
        phrases.add(new Phrase(phrase, null, false));
    }

    private static void effect(Fact.EffectChanged change, Map<List<String>, Message> told) {
        String kind = change.effect().kind().id();
        List<String> which = List.of(change.who(), kind);
        if (change.othersRemain()) {
            told.putIfAbsent(which, ONE_ENDS.with(change.who(), Message.word(kind)));
        } else {
            told.put(which, (change.began() ? BEGINS : ENDS).with(change.who(), Message.word(kind)));
        }
    }

    private void value(String who, String name, @Nullable Object before, @Nullable Object after) {
        if (after instanceof Number now && before instanceof Number was) {
            number(who, name, now.longValue() - was.longValue(), now);
        } else if (after instanceof Map || before instanceof Map) {
            // Plain data leaves out what is at its default, so either side may lack a part.
            Map<?, ?> was = before instanceof Map<?, ?> map ? map : Map.of();
            Map<?, ?> now = after instanceof Map<?, ?> map ? map : Map.of();
            Set<Object> parts = new LinkedHashSet<>(now.keySet());
            parts.addAll(was.keySet());
            parts.removeIf(part -> Objects.equals(was.get(part), now.get(part)));
            parts.forEach(part -> value(who, part.toString(), was.get(part), now.get(part)));
        } else if (after instanceof List || before instanceof List) {
            List<?> was = before instanceof List<?> list ? list : List.of();
            List<?> now = after instanceof List<?> list ? list : List.of();
            List<String> added = beyond(now, was);
            added.removeIf(item -> isBeingUsed(who, item));
            items(ADDED, who, name, added);
            items(REMOVED, who, name, beyond(was, now));
        } else {
            add(BECOMES.with(who, MessageArguments.value(name), MessageArguments.value(after)));
        }
    }

    private void number(String who, String name, long rise, Number now) {
        Option<? extends NumberField<?>> healthField = step.rules().hostRules().health();
        boolean health = healthField.exists(field -> field.id().equals(name));
        boolean obvious = ((health || healthField.isEmpty()) && isInHeadline(who, rise))
                || (!health && isTheCost(who, name, rise));
        Clause up = health ? REGAINS : GAINS;
        if (rise != 0) {
            phrases.add(new Phrase(
                    (rise < 0 ? LOSES : up).with(who, MessageArguments.value(name), Math.abs(rise)), now, obvious));
        }
    }

    private void items(Clause phrase, String who, String field, List<String> items) {
        if (!items.isEmpty()) {
            add(phrase.with(who, MessageArguments.value(field), MessageArguments.few(MessageArguments.values(items))));
        }
    }

    /** Returns the names that one list holds more often than another. */
    private static List<String> beyond(List<?> more, List<?> fewer) {
        List<String> names = new ArrayList<>();
        Map<Object, Integer> surplus = new LinkedHashMap<>();
        more.forEach(item -> surplus.merge(item, 1, Integer::sum));
        fewer.forEach(item -> surplus.computeIfPresent(item, (same, count) -> count - 1));
        surplus.forEach((item, count) -> {
            if (count > 0 && item instanceof String name) {
                names.add(name);
            }
        });
        return names;
    }

    /** That a power is marked as spent by using it goes without saying. */
    private boolean isBeingUsed(String who, String power) {
        return (power.equals(step.action().type().id())
                        && Named.same(who, step.action().actor()))
                || reactions.stream()
                        .anyMatch(taken -> taken.who().equals(who)
                                && taken.choice().offered().equals(power));
    }

    private boolean isTheCost(String who, String field, long rise) {
        long paid = 0;
        for (Fact fact : step.explanation().facts()) {
            if (fact instanceof Fact.CostPaid payment
                    && fact.who().equals(who)
                    && Named.same(payment.cost().resource(), field)) {
                paid += payment.cost().amount();
            }
        }
        return Math.abs(rise) == paid && Named.same(who, step.action().actor());
    }

    /** The headline has the reported damage or healing of a lone target. */
    private boolean isInHeadline(String who, long rise) {
        List<String> targets = step.action().targets();
        return targets.size() == 1
                && Named.same(targets.get(0), who)
                && Math.abs(rise) == step.values().getOrDefault(rise < 0 ? Quantity.DAMAGE : Quantity.HEALED, 0L);
    }
}
