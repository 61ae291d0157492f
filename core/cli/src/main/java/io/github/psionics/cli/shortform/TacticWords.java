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
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Tactic;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.AssumedPowers;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Usage;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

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

    private static final List<Tactic.Aim> AT_ONE_FOE =
            List.of(Tactic.Aim.FIRST_FOE, Tactic.Aim.WEAKEST_FOE, Tactic.Aim.RANDOM_FOE);

    private final Scene<S> scene;
    private final Rulebook<S> rules;
    private final Option<Fight<S>> written;
    private final Map<List<Object>, List<Action<S>>> attacksByMatchup = new HashMap<>();

    TacticWords(Scene<S> scene, Option<Fight<S>> written) {
        this.scene = scene;
        this.rules = scene.rulebook();
        this.written = written;
    }

    /** Adds one creature's tactics and reactions to a fight. What a file says of its original holds where no word does. */
    Fight<S> add(Fight<S> fight, String name, String original, List<String> foes, Data typed) {
        Members words = new Members(typed, KEYS);
        Option<List<Tactic<S>>> tactics = written.flatMap(own -> AssumedPowers.givenTo(original, own, own.tactics()));
        if (written.isEmpty() || !Set.of(Phrase.REACTIONS).containsAll(typed.keySet())) {
            tactics = Option.some(tactics(name, foes, words, tactics));
        }
        Fight<S> added = tactics.isEmpty() ? fight : fight.withTactics(name, tactics.get());
        Members.Reader<String> reaction = Members.oneOf("reaction", rules.reactionIds());
        Option<List<String>> listed = words.find(Phrase.REACTIONS, list -> items(list, reaction::read));
        List<Power<S>> reactions = Data.each(listed.getOrElse(() -> usualReactions(name, original)), rules::power);
        return reactions.isEmpty() ? added : added.withReactions(name, reactions.toArray(new Named[0]));
    }

    /** Returns the file's reactions, or without a file all that the creature knows. */
    private List<String> usualReactions(String name, String original) {
        for (Fight<S> own : written) {
            return AssumedPowers.givenTo(original, own, own.reactions()).getOrElse(List.of());
        }
        HostRules<S> host = rules.hostRules();
        S sheet = scene.sheet(name);
        return Data.where(rules.reactionIds(), id -> sheet.equals(host.ableToReact(sheet, rules.power(id))));
    }

    /** Returns the listed tactics, or else the file's, or else the best attacks; and last a strike, if it has a weapon. */
    private List<Tactic<S>> tactics(String name, List<String> foes, Members words, Option<List<Tactic<S>>> inFile) {
        Option<Tactic.Aim> chosen = words.find(AIM, Members.oneOf(AIM, AT_ONE_FOE));
        Tactic.Aim aim = chosen.getOrElse(Tactic.Aim.WEAKEST_FOE);
        UnaryOperator<Tactic<S>> reaimed =
                own -> AT_ONE_FOE.contains(own.aim()) ? own.at(chosen.getOrElse(own.aim())) : own;
        List<Tactic<S>> entries = words.find(TACTICS, list -> items(list, entry -> entry(name, entry, aim)))
                .orElse(inFile.map(own -> Data.each(own, reaimed)))
                .getOrElse(() -> Data.each(bestAttacks(name, foes), attack -> aimed(name, attack, aim)));
        boolean armed = written.isEmpty() || words.has(WEAPON) || words.has(ATTACK) || words.has(NEEDS);
        if (words.find(WEAPON, Plain::text).exists(weapon -> Named.same(weapon, NONE))) {
            entries.removeIf(TacticWords::strikes);
        } else if (armed
                && entries.stream().noneMatch(TacticWords::strikes)
                && rules.action(STRIKE).takes(Strike.ATTACK)) {
            entries.add(Tactic.of(Action.of(rules.action(STRIKE))).at(aim));
        }
        return Data.each(entries, entry -> strikes(entry) ? armed(entry, words) : entry);
    }

    private <T> List<T> items(@Nullable Object list, Function<String, T> read) {
        String text = Plain.text(list);
        return Data.each(new CommaList(scene.names()).split(Named.same(text, NONE) ? "" : text), read);
    }

    private static boolean strikes(Tactic<?> entry) {
        return entry.action().type().takes(Strike.ATTACK);
    }

    private Tactic<S> armed(Tactic<S> entry, Members words) {
        Action<S> strike = entry.action();
        strike = with(strike, Strike.ATTACK, words.find(ATTACK, this::attackRoll), D20);
        strike = with(strike, Strike.NEEDS, read(words, NEEDS, Strike.NEEDS.kind()), EVEN_CHANCE);
        strike = with(strike, HostRules.AMOUNT, read(words, WEAPON, Kind.dice()), USUAL_DAMAGE);
        return new Tactic<>(strike, entry.aim(), entry.conditions());
    }

    private <T> Option<T> read(Members words, String key, Kind<T> kind) {
        return words.find(key, typed -> kind.read(typed, rules));
    }

    private <T> Action<S> with(Action<S> strike, Param<T> param, Option<T> typed, T usual) {
        return strike.with(param, typed.getOrElse(strike.has(param) ? strike.get(param) : usual));
    }

    private Dice attackRoll(@Nullable Object typed) {
        boolean isBonus = Typed.plain(Plain.text(typed)).matches("[-+]?\\d+");
        return isBonus
                ? D20.plus(Plain.whole(typed, -Limits.NUMBER, Limits.NUMBER))
                : Kind.dice().read(typed, rules);
    }

    /** Reads {@code ACTION [WORDS] [at AIM] [if TEST]}. */
    private Tactic<S> entry(String name, String text, Tactic.Aim usual) {
        String[] parts = text.split("(?i)\\s+(?:if|when)\\s+", 2);
        String[] deed = parts[0].split("(?i)\\s+at\\s+", 2);
        String[] words = deed[0].replaceFirst("(?i)^" + WEAPON + "\\b", STRIKE).split("\\s+");
        Phrase phrase = Phrase.read(List.of(words), rules);
        if (phrase.action().isEmpty()) {
            throw new BadInputException(Names.quote(text) + " names no action");
        }
        Map<String, ?> step = Assignment.over(Map.of("do", phrase.action().get().id()), phrase.words());
        Tactic<S> entry = aimed(name, ActionData.readPartial(step, rules), usual);
        if (deed.length > 1) {
            entry = entry.at(Names.pick(AIM, deed[1], List.of(Tactic.Aim.values())));
        }
        List<String> names = Data.joined(scene.names(), List.of(Tactic.ACTOR, Tactic.TARGET));
        return parts.length == 1 ? entry : entry.when(NamedCondition.parse(parts[1], rules, names));
    }

    private Tactic<S> aimed(String name, Action<S> action, Tactic.Aim atAFoe) {
        ActionType<S> type = action.type();
        Usage.Recipient whom = usageOf(name, action).recipient();
        if (whom == Usage.Recipient.SELF || !action.targets().isEmpty() || !type.takesTarget()) {
            return Tactic.of(action);
        } else if (whom == Usage.Recipient.ALLY) {
            return Tactic.of(action).at(Tactic.Aim.WEAKEST_ALLY);
        }
        return Tactic.of(action).at(type.takes(Param.TARGETS) && type.usage().isApplied() ? Tactic.Aim.FOES : atAFoe);
    }

    /** One action may stand for many spells, each with a purpose of its own, which the creature's menu gives. */
    private Usage usageOf(String name, Action<S> action) {
        return rules.candidates(name, scene.sheet(name)).stream()
                .filter(row -> row.action().type().id().equals(action.type().id()))
                .filter(row -> row.action().given().stream()
                        .allMatch(param -> Named.same(
                                row.action().find(param).toString(),
                                action.find(param).toString())))
                .map(Candidate::usage)
                .findFirst()
                .orElse(action.type().usage());
    }

    /** Returns the attacks that a creature can make as the fight starts, the one of most expected damage first. */
    private List<Action<S>> bestAttacks(String name, List<String> foes) {
        S sheet = scene.sheet(name);
        return attacksByMatchup.computeIfAbsent(List.of(sheet, foes), key -> {
            Map<String, Action<S>> unaimed = new HashMap<>();
            for (Candidate<S> row : rules.candidates(name, sheet)) {
                if (row.usage().purpose() == Usage.Purpose.ATTACK
                        && row.action().type().timing().fitsInATurn()) {
                    unaimed.put(row.label(), row.action());
                }
            }
            return scene.options(name, foes.subList(0, Math.min(foes.size(), FOES_TO_RANK_BY))).stream()
                    .filter(option -> option.isReady() && damage(option).signum() > 0)
                    .sorted(Comparator.comparing(option -> damage(option).negate()))
                    .flatMap(option -> Stream.ofNullable(unaimed.get(option.label())))
                    .toList();
        });
    }

    private static BigFraction damage(Prospect<?> option) {
        return option.expected().getOrDefault(Quantity.DAMAGE, BigFraction.ZERO);
    }
}
