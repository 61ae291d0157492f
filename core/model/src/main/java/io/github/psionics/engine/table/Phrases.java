package io.github.psionics.engine.table;

import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.check.Modifier;
import io.github.psionics.check.Tie;
import io.github.psionics.effect.Effect;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The sentences that the library itself contributes to an explanation. */
final class Phrases {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause HOLDS = CITED.host("contest.holds", "The roll of {0} holds against {1}.");
    private static final Clause HOLDS_OWN =
            CITED.host("contest.holds-own", "The earlier roll of {0} holds against this one.");
    private static final Clause YIELDS_OWN =
            CITED.host("contest.yields-own", "The earlier roll of {0} does not hold against this one.");
    private static final Clause YIELDS = CITED.host("contest.yields", "The roll of {0} does not hold against {1}.");
    static final Clause CHOSE = CITED.host("choice", "{0} Answer: {1}.");
    static final Clause RULED = CITED.host("ruling", "Ruling {0} is {1}: {2}");
    static final Clause PAYS = CITED.host("cost", "{0} pays {1} {2}.");

    private static final Clause GENERATED = CITED.host("roll.generated", "{0} rolls {2} for {1}: [{3}]{4} = {5}.");
    private static final Clause BY_HAND = CITED.host("roll.by-hand", "{0} rolls {2} by hand for {1}: [{3}]{4} = {5}.");
    private static final Clause TOTAL =
            CITED.host("roll.total", "{0} rolls {2} by hand for {1}: [{3} in all]{4} = {5}.");
    private static final Clause FIXED = CITED.host("roll.fixed", "{0} has {5} for {1}.");
    private static final Clause PLUS = CITED.host("modifier.plus", " + {0} ({1})");
    private static final Clause MINUS = CITED.host("modifier.minus", " - {0} ({1})");
    private static final Clause FIRST = CITED.host("modifier.first", ", from {0} ({1})");
    private static final Clause PASSES = CITED.host("check.passes", "{0} passes {1}{2}.");
    private static final Clause FAILS = CITED.host("check.fails", "{0} fails {1}{2}.");
    private static final Clause NEEDS_MORE = CITED.host("check.at-least", ", which needs {0} or more");
    private static final Clause NEEDS_LESS = CITED.host("check.at-most", ", which needs {0} or less{1}");
    private static final Clause NEEDS_UNDER = CITED.host("check.under", ", which needs less than {0}{1}");
    private static final Clause REACHES = CITED.host("check.tier", "{0} reaches the tier of {2} in {1}.");
    private static final Clause STARTED = CITED.host("effect.started", "{0} gains {1}{2}{3} {4}: {5}.");
    private static final Clause ENDED = CITED.host("effect.ended", "{1}{2} ends on {0}.");
    private static final Clause AMOUNT = CITED.host("effect.amount", " {0}");
    private static final Clause SUBJECT = CITED.host("effect.subject", " ({0})");
    private static final Clause SECONDS = CITED.host("duration.seconds", "for {0} seconds");
    private static final Clause NEXT_START = CITED.host("duration.turn-start", "until the turn of {0} starts");
    private static final Clause STARTS = CITED.host("duration.turn-starts", "until {1} turns of {0} have started");
    private static final Clause NEXT_END = CITED.host("duration.turn-end", "until the turn of {0} ends");
    private static final Clause ENDS = CITED.host("duration.turn-ends", "until {1} turns of {0} have ended");
    private static final Clause EVENT = CITED.host("duration.event", "until {0}");
    private static final Clause USED = CITED.host("duration.used", "until it is used up");
    private static final Clause MAINTAINED = CITED.host("duration.maintained", "while it is kept up");

    private static final Clause KEPT_UP = CITED.host("duration.kept-up", "while it is kept up each round");
    static final Clause NOTHING_NEW =
            CITED.host("effect.nothing-new", "{0} already bears {1} as strongly and for as long, so nothing changes.");
    static final Clause CANNOT_DODGE = CITED.host("contest.down", "{0} is down, and cannot dodge or brace.");

    private Phrases() {}

    static Message roll(Tape.Rolled roll, int natural, Formula formula, Clause purpose) {
        boolean totalOnly = roll.method() == DiceSource.Method.TOTAL;
        Clause thrown = roll.method() == DiceSource.Method.GENERATED ? GENERATED : totalOnly ? TOTAL : BY_HAND;
        return (roll.faces().isEmpty() ? FIXED : thrown)
                .with(
                        roll.who(),
                        purpose.with(roll.who()),
                        roll.dice(),
                        totalOnly ? natural : roll.faces(),
                        modifiers(formula, false),
                        natural + formula.bonus());
    }

    private static List<Message> modifiers(Formula formula, boolean standalone) {
        List<Message> parts = new ArrayList<>();
        for (Modifier modifier : formula.modifiers()) {
            Message label = Message.word(modifier.label());
            parts.add(
                    standalone && parts.isEmpty()
                            ? FIRST.with(modifier.value(), label)
                            : (modifier.value() < 0 ? MINUS : PLUS).with(Math.abs(modifier.value()), label));
        }
        return parts;
    }

    static Message verdict(String who, Check check, boolean passes, Clause purpose) {
        Object needs = check.<Object>fold(
                meet -> NEEDS_MORE.with(meet.target()),
                tiered -> NEEDS_MORE.with(tiered.lowestPass()),
                under -> (under.tie() == Tie.ACTOR ? NEEDS_LESS : NEEDS_UNDER)
                        .with(under.limit().bonus(), modifiers(under.limit(), true)),
                opposed -> "",
                chance -> NEEDS_LESS.with(chance.passing(), ""),
                automatic -> "");
        return (passes ? PASSES : FAILS).with(who, purpose.with(who), needs);
    }

    static Message contest(String who, String opponent, boolean holds) {
        // A power that is turned back sets its creator against its own check.
        if (who.equals(opponent)) {
            return (holds ? HOLDS_OWN : YIELDS_OWN).with(who);
        }
        return (holds ? HOLDS : YIELDS).with(who, opponent);
    }

    static Message tier(String who, Check.Tiered check, int tier, Clause purpose) {
        return tier == 0
                ? verdict(who, check, false, purpose)
                : REACHES.with(who, purpose.with(who), check.thresholds().get(tier - 1));
    }

    static Message started(String who, Effect effect) {
        Message lasts = effect.duration()
                .fold(
                        time -> SECONDS.with(time.left()),
                        turn -> (turn.left() == 1 ? NEXT_START : STARTS)
                                .with(turn.who().isEmpty() ? who : turn.who(), turn.left()),
                        turn -> (turn.left() == 1 ? NEXT_END : ENDS)
                                .with(turn.who().isEmpty() ? who : turn.who(), turn.left()),
                        event -> EVENT.with(event.event()),
                        used -> USED.with(),
                        maintained -> MAINTAINED.with(),
                        keptUp -> KEPT_UP.with());
        Object amount = effect.amount() == 0 ? "" : AMOUNT.with(effect.amount());
        return STARTED.with(
                who,
                Message.word(effect.kind().id()),
                amount,
                subject(effect),
                lasts,
                effect.kind().clause().with());
    }

    static Message ended(String who, Effect effect) {
        return ENDED.with(who, Message.word(effect.kind().id()), subject(effect));
    }

    private static Object subject(Effect effect) {
        return Stream.of(effect.subject(), effect.creature())
                .filter(name -> !name.isEmpty())
                .map(SUBJECT::with)
                .toList();
    }
}
