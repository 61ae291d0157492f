package io.github.psionics.words;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Formula.Modifier;
import io.github.psionics.check.Tie;
import io.github.psionics.plain.Names;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Fact;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;

/** The sentence of each kind of fact. */
public final class FactWords {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");
    private static final Clause GENERATED = CITED.host("roll.generated", "{0} rolls {2} for {1}: [{3}]{4} = {5}.");
    private static final Clause BY_HAND = CITED.host("roll.by-hand", "{0} rolls {2} by hand for {1}: [{3}]{4} = {5}.");
    private static final Clause TOTAL =
            CITED.host("roll.total", "{0} rolls {2} by hand for {1}: [{3} in all]{4} = {5}.");
    private static final Clause FIXED = CITED.host("roll.fixed", "{0} has {5} for {1}.");
    private static final Clause PLUS = CITED.host("modifier.plus", " + {0} ({1})");
    private static final Clause MINUS = CITED.host("modifier.minus", " - {0} ({1})");

    private static final Clause PASSES = CITED.host("check.passes", "{0} passes {1}{2}.");
    private static final Clause FAILS = CITED.host("check.fails", "{0} fails {1}{2}.");
    private static final Clause NEEDS_MORE = CITED.host("check.at-least", ", which needs {0} or more");
    private static final Clause NEEDS_LESS = CITED.host("check.at-most", ", which needs {0} or less{1}");
    private static final Clause NEEDS_UNDER = CITED.host("check.under", ", which needs less than {0}{1}");
    private static final Clause FIRST = CITED.host("modifier.first", ", from {0} ({1})");
    private static final Clause REACHES = CITED.host("check.tier", "{0} reaches the tier of {2} in {1}.");

    private static final Clause HOLDS = CITED.host("contest.holds", "The roll of {0} holds against {1}{2}.");
    private static final Clause YIELDS = CITED.host("contest.yields", "The roll of {0} does not hold against {1}{2}.");
    private static final Clause HOLDS_OWN =
            CITED.host("contest.holds-own", "The power of {0} overcomes its own defence{2}.");
    private static final Clause YIELDS_OWN =
            CITED.host("contest.yields-own", "The power of {0} does not overcome its own defence{2}.");
    private static final Clause SCORE = CITED.host("contest.score", ": {0} to {1}");
    private static final Clause TIE_HOLDS = CITED.host("contest.tie-holds", ": both have {0}, and a tie is enough");
    private static final Clause TIE_YIELDS =
            CITED.host("contest.tie-yields", ": both have {0}, and a tie is not enough");

    private static final Clause CHOSE = CITED.host("choice", "{0} Answer: {1}.");
    private static final Clause RULED = CITED.host("ruling", "Ruling {0} is {1}: {2}");
    private static final Clause PAYS = CITED.host("cost", "{0} pays {1} {2}.");

    private FactWords() {}

    /** Words any fact but a note, which holds its own sentence. */
    public static Message of(Fact fact) {
        if (fact instanceof Fact.RollMade roll) {
            return roll(roll);
        } else if (fact instanceof Fact.CheckJudged check) {
            return check(check);
        } else if (fact instanceof Fact.ContestDecided contest) {
            return contest(contest, score(contest));
        } else if (fact instanceof Fact.ChoiceMade choice) {
            return CHOSE.with(choice.question(), Message.word(choice.answer()));
        } else if (fact instanceof Fact.RulingRead read) {
            return RULED.with(
                    read.ruling().id(), Names.of(read.value()), read.rule().with());
        } else if (fact instanceof Fact.CostPaid paid) {
            return PAYS.with(
                    paid.who(), paid.cost().amount(), Message.word(paid.cost().resource()));
        }
        return EffectWords.change((Fact.EffectChanged) fact);
    }

    private static Message roll(Fact.RollMade fact) {
        Tape.Rolled roll = fact.roll();
        Clause thrown = switch (roll.method()) {
            case GENERATED -> GENERATED;
            case BY_HAND -> BY_HAND;
            case TOTAL -> TOTAL;
        };
        Object fell = roll.method() == DiceSource.Method.TOTAL
                ? fact.total() - fact.formula().bonus()
                : roll.faces();
        List<Message> modifiers = new ArrayList<>();
        fact.formula().modifiers().forEach(modifier -> modifiers.add(added(modifier)));
        return (roll.faces().isEmpty() ? FIXED : thrown)
                .with(
                        fact.who(),
                        fact.rule().with(fact.who()),
                        roll.dice(),
                        fell,
                        List.copyOf(modifiers),
                        fact.total());
    }

    private static Message added(Modifier modifier) {
        return (modifier.value() < 0 ? MINUS : PLUS).with(Math.abs(modifier.value()), Message.word(modifier.label()));
    }

    private static Message check(Fact.CheckJudged fact) {
        Message purpose = fact.rule().with(fact.who());
        if (fact.tier() > 0 && fact.check().getOrNull() instanceof Check.Tiered tiered) {
            return REACHES.with(fact.who(), purpose, tiered.thresholds().get(fact.tier() - 1));
        }
        return (fact.passed() ? PASSES : FAILS)
                .with(fact.who(), purpose, fact.check().map(FactWords::needs).getOrElse(""));
    }

    private static Object needs(Check check) {
        return check.fold(
                meet -> NEEDS_MORE.with(meet.target()),
                tiered -> NEEDS_MORE.with(tiered.thresholds().get(0)),
                under -> (under.tie() == Tie.ACTOR ? NEEDS_LESS : NEEDS_UNDER)
                        .with(under.limit().bonus(), parts(under.limit())),
                opposed -> "",
                chance -> NEEDS_LESS.with(chance.passing(), ""),
                automatic -> "");
    }

    private static List<Message> parts(Formula limit) {
        List<Message> parts = new ArrayList<>();
        for (Modifier part : limit.modifiers()) {
            parts.add(parts.isEmpty() ? FIRST.with(part.value(), Message.word(part.label())) : added(part));
        }
        return parts;
    }

    /** Returns the sentence that says who won, with a score that may be empty. */
    public static Message contest(Fact.ContestDecided fact, Object score) {
        Clause againstItself = fact.held() ? HOLDS_OWN : YIELDS_OWN;
        Clause againstAnother = fact.held() ? HOLDS : YIELDS;
        return (fact.who().equals(fact.opponent()) ? againstItself : againstAnother)
                .with(fact.who(), fact.opponent(), score);
    }

    private static Message score(Fact.ContestDecided fact) {
        if (fact.total() != fact.opposing()) {
            return SCORE.with(fact.total(), fact.opposing());
        }
        return (fact.held() ? TIE_HOLDS : TIE_YIELDS).with(fact.total());
    }
}
