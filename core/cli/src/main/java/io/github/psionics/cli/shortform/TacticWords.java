package io.github.psionics.cli.shortform;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** Reads what a creature does in a fight: its {@code tactics}, {@code aim}, weapon and {@code reactions}. */
final class TacticWords<S extends Sheet<S>> {
    private static final String TACTICS = "tactics";
    private static final String AIM = "aim";
    private static final String WEAPON = "weapon";
    private static final String ATTACK = Strike.ATTACK.id();
    private static final String NEEDS = Strike.NEEDS.id();
    private static final String STRIKE = "strike";
    private static final String NONE = "none";
    static final List<String> KEYS = List.of(TACTICS, AIM, WEAPON, ATTACK, NEEDS, Phrase.REACTIONS);
    private static final Dice D20 = Dice.die(20);
    private static final Dice USUAL_DAMAGE = Dice.die(6);
    private static final int EVEN_CHANCE = 11;
    // A few foes tell an attack on all from an attack on one, and their odds come quickly.
    private static final int FOES_TO_RANK_BY = 5;
    private static final Set<Timing> IN_A_TURN = Set.of(Timing.FREE, Timing.STANDARD, Timing.FULL_ROUND);
    private static final List<Tactic.Aim> AT_ONE_FOE =
            List.of(Tactic.Aim.FIRST_FOE, Tactic.Aim.WEAKEST_FOE, Tactic.Aim.RANDOM_FOE);

    private final Scene<S> scene;
    private final Rulebook<S> rules;
    private final Map<List<Object>, List<Action<S>>> attacksByMatchup = new HashMap<>();

    TacticWords(Scene<S> scene) {
        this.scene = scene;
        this.rules = scene.rulebook();
    }

    /** Returns the listed tactics, or else the file's, or else the best attacks; and last the weapon, if it has one. */
    List<Tactic<S>> tactics(
            String name, List<String> foes, Map<String, String> words, Option<List<Tactic<S>>> written, boolean armed) {
        Option<Tactic.Aim> chosen = word(words, AIM, text -> Names.pick(AIM, text, AT_ONE_FOE));
        Tactic.Aim aim = chosen.getOrElse(Tactic.Aim.WEAKEST_FOE);
        List<Tactic<S>> entries = new ArrayList<>(word(
                        words, TACTICS, text -> Data.each(items(text), entry -> entry(entry, aim)))
                .orElse(written.map(own -> Data.each(
                        own,
                        entry -> AT_ONE_FOE.contains(entry.aim()) ? entry.at(chosen.getOrElse(entry.aim())) : entry)))
                .getOrElse(() -> Data.each(bestAttacks(name, foes), attack -> aimed(attack, aim))));
        if (Named.same(words.getOrDefault(WEAPON, ""), NONE)) {
            entries.removeIf(TacticWords::strikes);
        } else if (entries.stream().noneMatch(TacticWords::strikes)
                && rules.action(STRIKE).takes(Strike.ATTACK)
                && (armed || Stream.of(WEAPON, ATTACK, NEEDS).anyMatch(words::containsKey))) {
            entries.add(Tactic.of(Action.of(rules.action(STRIKE))).at(aim));
        }
        return Data.each(
                entries,
                entry -> strikes(entry)
                        ? new Tactic<>(weapon(entry.action(), words), entry.aim(), entry.conditions())
                        : entry);
    }

    /** Returns the listed reactions, or else the file's, or else all that the creature knows. */
    List<Power<S>> reactions(String name, Map<String, String> words, Option<List<String>> written) {
        S sheet = scene.sheet(name);
        return word(
                        words,
                        Phrase.REACTIONS,
                        text -> Data.each(items(text), id -> Names.pick("reaction", id, rules.reactionIds())))
                .orElse(written)
                .map(ids -> Data.each(ids, rules::power))
                .getOrElse(() -> rules.reactionIds().stream()
                        .map(rules::power)
                        .filter(power ->
                                rules.hostRules().ableToReact(sheet, power).equals(sheet))
                        .toList());
    }

    private static <T> Option<T> word(Map<String, String> words, String key, Function<String, T> read) {
        return Option.of(words.get(key)).map(text -> Members.at(key, () -> read.apply(text)));
    }

    private List<String> items(String text) {
        return Named.same(text, NONE) ? List.of() : new CommaList(scene.names()).split(text);
    }

    private static boolean strikes(Tactic<?> entry) {
        return entry.action().type().takes(Strike.ATTACK);
    }

    private Action<S> weapon(Action<S> strike, Map<String, String> words) {
        Dice attack = word(
                        words,
                        ATTACK,
                        text -> Typed.plain(text).matches("[-+]?\\d+")
                                ? D20.plus(Plain.whole(new Typed(text), -Limits.NUMBER, Limits.NUMBER))
                                : dice(text))
                .getOrElse(own(strike, Strike.ATTACK, D20));
        int needs = word(words, NEEDS, text -> Strike.NEEDS.kind().read(new Typed(text), rules))
                .getOrElse(own(strike, Strike.NEEDS, EVEN_CHANCE));
        return strike.with(Strike.ATTACK, attack)
                .with(Strike.NEEDS, needs)
                .with(
                        HostRules.AMOUNT,
                        word(words, WEAPON, this::dice).getOrElse(own(strike, HostRules.AMOUNT, USUAL_DAMAGE)));
    }

    private static <T> T own(Action<?> action, Param<T> param, T usual) {
        return action.has(param) ? action.get(param) : usual;
    }

    private Dice dice(String text) {
        return Kind.dice().read(new Typed(text), rules);
    }

    /** Reads {@code ACTION [WORDS] [at AIM] [if TEST]}. */
    private Tactic<S> entry(String text, Tactic.Aim usual) {
        String[] parts = text.split("(?i)\\s+(?:if|when)\\s+", 2);
        String[] deed = parts[0].split("(?i)\\s+at\\s+", 2);
        Phrase phrase = Phrase.read(
                List.of(deed[0].replaceFirst("(?i)^" + WEAPON + "\\b", STRIKE).split("\\s+")), rules);
        String id = phrase.action()
                .getOrElseThrow(() -> new BadInputException(Names.quote(text) + " names no action"))
                .id();
        Tactic<S> entry =
                aimed(ActionData.readPartial(Assignment.over(Map.of("do", id), phrase.words()), rules), usual);
        if (deed.length > 1) {
            entry = entry.at(Names.pick(AIM, deed[1], List.of(Tactic.Aim.values())));
        }
        return parts.length == 1
                ? entry
                : entry.when(NamedCondition.parse(
                        parts[1], rules, Data.joined(scene.names(), List.of(Tactic.ACTOR, Tactic.TARGET))));
    }

    private Tactic<S> aimed(Action<S> action, Tactic.Aim atAFoe) {
        ActionType<S> type = action.type();
        Usage.Recipient whom = type.usage().recipient();
        if (whom == Usage.Recipient.SELF
                || !action.targets().isEmpty()
                || !(type.takes(Param.TARGET) || type.takes(Param.TARGETS))) {
            return Tactic.of(action);
        }
        boolean helps = whom == Usage.Recipient.ALLY || type.id().equals("mend");
        return Tactic.of(action)
                .at(helps ? Tactic.Aim.WEAKEST_ALLY : type.takes(Param.TARGETS) ? Tactic.Aim.FOES : atAFoe);
    }

    /** Returns the attacks that a creature can make as the fight starts, the one of most expected damage first. */
    private List<Action<S>> bestAttacks(String name, List<String> foes) {
        S sheet = scene.sheet(name);
        return attacksByMatchup.computeIfAbsent(List.of(sheet, foes), key -> {
            Map<String, Action<S>> unaimed = new HashMap<>();
            rules.candidates(name, sheet).stream()
                    .filter(row -> row.usage().purpose() == Usage.Purpose.ATTACK
                            && IN_A_TURN.contains(row.action().type().timing()))
                    .forEach(row -> unaimed.put(row.label(), row.action()));
            return scene.options(name, foes.subList(0, Math.min(foes.size(), FOES_TO_RANK_BY))).stream()
                    .filter(option -> option.isReady()
                            && unaimed.containsKey(option.label())
                            && damage(option).signum() > 0)
                    .sorted(Comparator.comparing(option -> damage(option).negate()))
                    .map(option -> Objects.requireNonNull(unaimed.get(option.label())))
                    .toList();
        });
    }

    private static BigFraction damage(Prospect<?> option) {
        return option.expected().getOrDefault(Quantity.DAMAGE, BigFraction.ZERO);
    }
}
