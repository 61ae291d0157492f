package io.github.psionics.play;

import io.github.psionics.Named;
import io.github.psionics.fact.ChoiceMade;
import io.github.psionics.fact.CostPaid;
import io.github.psionics.fact.EffectChanged;
import io.github.psionics.field.Quantity;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an action did to anyone, in short phrases: "kira loses 9 hp", "guard gains stunned". */
final class Consequences {
    private static final Citation CITED = Source.LIBRARY.heading("Results");
    private static final Clause REACTS = CITED.host("result.reacts", "{0} uses {1}");
    private static final Clause GAINS = CITED.host("result.gains", "{0} gains {2} {1}");
    private static final Clause LOSES = CITED.host("result.loses", "{0} loses {2} {1}");
    private static final Clause NOW = CITED.host("result.now", "{0} (now {1})");
    private static final Clause BECOMES = CITED.host("result.becomes", "{0}'s {1} becomes {2}");
    private static final Clause ADDED = CITED.host("result.added", "{0}'s {1} gains {2}");
    private static final Clause REMOVED = CITED.host("result.removed", "{0}'s {1} loses {2}");
    private static final Clause BEGINS = CITED.host("result.effect-begins", "{0} gains {1}");
    private static final Clause ENDS = CITED.host("result.effect-ends", "{1} ends on {0}");
    private static final Clause ONE_ENDS =
            CITED.host("result.one-effect-ends", "one {1} effect ends on {0}, and another remains");
    private static final Clause RENAMED = CITED.host("result.renamed", "{0} is now called {1}");
    private static final Clause REGAINS = CITED.host("result.regains", "{0} regains {2} {1}");
    private static final Clause FALLS = CITED.host("result.falls", "{0} goes down");
    private static final Clause RISES = CITED.host("result.rises", "{0} is back in action");

    private final Digest digest;
    private final boolean inFull;
    private final List<Message> phrases = new ArrayList<>();

    private Consequences(Digest digest, boolean inFull) {
        this.digest = digest;
        this.inFull = inFull;
    }

    /** Lists them. In full, each number has its new value, and one that the headline has already given is told again. */
    static List<Message> of(Digest digest, boolean inFull) {
        Consequences told = new Consequences(digest, inFull);
        told.reactions();
        told.fields();
        digest.nowDown().forEach((who, down) -> told.phrases.add((down ? FALLS : RISES).with(who)));
        told.effects();
        told.renaming();
        return told.phrases;
    }

    private void reactions() {
        for (ChoiceMade choice : digest.facts().facts(ChoiceMade.class)) {
            if (choice.takesReaction()) {
                phrases.add(
                        REACTS.with(choice.who(), Message.word(choice.choice().offered())));
            }
        }
    }

    private void fields() {
        for (Change change : digest.changes()) {
            if (change.isWorthTelling()) {
                value(change.who(), change.field(), change.before(), change.after());
            }
        }
    }

    private void value(String who, String name, @Nullable Object before, @Nullable Object after) {
        if (after instanceof Number now && before instanceof Number was) {
            long rise = now.longValue() - was.longValue();
            boolean health = digest.rules()
                    .hostRules()
                    .health()
                    .exists(field -> field.id().equals(name));
            if (rise != 0 && (inFull || (!isInHeadline(who, name, rise) && (health || !isTheCost(who, name, rise))))) {
                Message phrase =
                        (rise < 0 ? LOSES : health ? REGAINS : GAINS).with(who, SheetWords.value(name), Math.abs(rise));
                phrases.add(inFull ? NOW.with(phrase, now) : phrase);
            }
        } else if (after instanceof Map || before instanceof Map) {
            // Plain data leaves out what is at its default, so either side may lack a part.
            Map<?, ?> was = before instanceof Map<?, ?> map ? map : Map.of();
            Map<?, ?> now = after instanceof Map<?, ?> map ? map : Map.of();
            Stream.concat(now.keySet().stream(), was.keySet().stream())
                    .distinct()
                    .filter(key -> !Objects.equals(was.get(key), now.get(key)))
                    .forEach(key -> value(who, key.toString(), was.get(key), now.get(key)));
        } else if (after instanceof List || before instanceof List) {
            List<?> was = before instanceof List<?> list ? list : List.of();
            List<?> now = after instanceof List<?> list ? list : List.of();
            List<String> added = beyond(now, was);
            added.removeIf(item -> isBeingUsed(who, item));
            items(ADDED, who, name, added);
            items(REMOVED, who, name, beyond(was, now));
        } else {
            phrases.add(BECOMES.with(who, SheetWords.value(name), SheetWords.value(after)));
        }
    }

    private void items(Clause phrase, String who, String field, List<String> items) {
        if (!items.isEmpty()) {
            phrases.add(phrase.with(who, SheetWords.value(field), Lists.few(SheetWords.values(items))));
        }
    }

    /** Returns the names that one list holds more often than another. */
    private static List<String> beyond(List<?> more, List<?> fewer) {
        List<String> names = new ArrayList<>();
        Map<Object, Integer> surplus = new LinkedHashMap<>();
        more.forEach(item -> surplus.merge(item, 1, Integer::sum));
        fewer.forEach(item -> surplus.merge(item, -1, Integer::sum));
        surplus.forEach((item, count) -> {
            if (count > 0 && item instanceof String name) {
                names.add(name);
            }
        });
        return names;
    }

    /** That a power is marked as spent by using it goes without saying. */
    private boolean isBeingUsed(String who, String power) {
        return (power.equals(digest.action().type().id())
                        && Named.same(who, digest.action().actor()))
                || digest.facts().facts(ChoiceMade.class).stream()
                        .anyMatch(choice -> choice.takesReaction()
                                && choice.who().equals(who)
                                && choice.choice().offered().equals(power));
    }

    /** What the actor paid goes without saying. */
    private boolean isTheCost(String who, String field, long rise) {
        long paid = 0;
        for (CostPaid fact : digest.facts().facts(CostPaid.class)) {
            paid += fact.who().equals(who) && Named.same(fact.cost().resource(), field)
                    ? fact.cost().amount()
                    : 0;
        }
        return Math.abs(rise) == paid && Named.same(who, digest.action().actor());
    }

    /** The reported damage or healing of a lone target needs no second telling. */
    private boolean isInHeadline(String who, String field, long rise) {
        List<String> targets = digest.action().targets();
        return targets.size() == 1
                && Named.same(targets.get(0), who)
                && digest.rules()
                        .hostRules()
                        .health()
                        .forAll(health -> health.id().equals(field))
                && Math.abs(rise) == digest.values().getOrDefault(rise < 0 ? Quantity.DAMAGE : Quantity.HEALED, 0L);
    }

    /** Of several things that happen to one kind of effect on one creature, the last is how it stands. */
    private void effects() {
        Map<List<String>, Message> last = new LinkedHashMap<>();
        for (EffectChanged fact : digest.facts().facts(EffectChanged.class)) {
            String kind = fact.effect().kind().id();
            List<String> key = List.of(fact.who(), kind);
            if (fact.othersRemain()) {
                last.putIfAbsent(key, ONE_ENDS.with(fact.who(), Message.word(kind)));
            } else {
                last.put(key, (fact.began() ? BEGINS : ENDS).with(fact.who(), Message.word(kind)));
            }
        }
        phrases.addAll(last.values());
    }

    /** Joining and leaving are in the headline, and one action does both only by giving a new name. */
    private void renaming() {
        List<String> names = new ArrayList<>();
        for (Change change : digest.changes()) {
            if (change.field().equals(Change.PRESENT)) {
                names.add(change.who());
            }
        }
        if (names.size() == 2) {
            phrases.add(RENAMED.with(names.get(0), names.get(1)));
        }
    }
}
