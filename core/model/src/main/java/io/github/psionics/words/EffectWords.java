package io.github.psionics.words;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.play.Fact;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An effect's size, subject and time in words that can be translated. */
public final class EffectWords {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause STARTED = CITED.host("effect.started", "{0} gains {1}{2}{3} {4}: {5}.");
    private static final Clause UNTIMED = CITED.host("effect.started-untimed", "{0} gains {1}{2}{3}: {5}.");
    private static final Clause SEEN = CITED.host("effect.seen", "{0} gains {1}.");
    private static final Clause ENDED = CITED.host("effect.ended", "{1}{2} ends on {0}.");
    private static final Clause ONE_ENDED =
            CITED.host("effect.one-ended", "{1}{2}{3} ends on {0}, who still bears another {1} effect.");
    private static final Clause BORNE = CITED.host("effect.borne", "{0}{1}{2}{3}: {4}");
    private static final Clause AMOUNT = CITED.host("effect.amount", " {0}");
    private static final Clause SUBJECT = CITED.host("effect.subject", " ({0})");
    private static final Clause LASTS = CITED.host("effect.lasts", " {0}");
    private static final Clause SECONDS = CITED.host("duration.seconds", "for {0} seconds");
    private static final Clause TIME = CITED.host("duration.time", "for {0}");
    private static final Clause NEXT_START = CITED.host("duration.turn-start", "until the turn of {0} starts");
    private static final Clause STARTS = CITED.host("duration.turn-starts", "until {1} turns of {0} have started");
    private static final Clause THIS_END = CITED.host("duration.turn-end", "until the turn of {0} ends");
    private static final Clause ENDS = CITED.host("duration.turn-ends", "until {1} turns of {0} have ended");
    private static final Clause NEXT_END = CITED.host("duration.next-turn-end", "until the next turn of {0} ends");
    private static final Clause LATER_ENDS =
            CITED.host("duration.later-turns-end", "until {1} turns of {0} after this one have ended");
    private static final Clause COMBAT = CITED.host("duration.combat", "until the combat ends");
    private static final Clause SCENE = CITED.host("duration.scene", "until the scene ends");
    private static final Clause EVENT = CITED.host("duration.event", "until {0}");
    private static final Clause MAINTAINED = CITED.host("duration.maintained", "while it is kept up");
    private static final Clause KEPT_UP = CITED.host("duration.kept-up", "while it is kept up each round");
    private static final Clause FURTHER = CITED.host("time.further", " {0}");
    private static final int MINUTE = 60;
    private static final int[] UNIT_SECONDS = {86_400, 3_600, MINUTE, 1};
    private static final List<Clause> ONE_UNIT = List.of(
            CITED.host("time.day", "{0} day"),
            CITED.host("time.hour", "{0} hour"),
            CITED.host("time.minute", "{0} minute"),
            CITED.host("time.second", "{0} second"));
    private static final List<Clause> MANY_UNITS = List.of(
            CITED.host("time.days", "{0} days"),
            CITED.host("time.hours", "{0} hours"),
            CITED.host("time.minutes", "{0} minutes"),
            CITED.host("time.seconds", "{0} seconds"));

    private EffectWords() {}

    /** Returns all of an effect, as in "stunned until the turn of guard ends: it takes no action or reaction". */
    public static Message describe(Effect effect, String bearer) {
        return BORNE.with(
                Message.word(effect.kind().id()),
                amount(effect),
                subject(effect),
                timeLeft(effect, bearer).<Object>map(LASTS::with).getOrElse(""),
                effect.kind().clause().with());
    }

    static Message change(Fact.EffectChanged fact) {
        Effect effect = fact.effect();
        Message name = Message.word(effect.kind().id());
        if (fact.othersRemain()) {
            return ONE_ENDED.with(fact.who(), name, amount(effect), subject(effect));
        } else if (!fact.began()) {
            return ENDED.with(fact.who(), name, subject(effect));
        } else if (fact.outward()) {
            return SEEN.with(fact.who(), name);
        }
        Option<Object> time = Option.narrow(timeLeft(effect, fact.who()));
        return (time.isEmpty() ? UNTIMED : STARTED)
                .with(
                        fact.who(),
                        name,
                        amount(effect),
                        subject(effect),
                        time.getOrElse(""),
                        fact.rule().with());
    }

    /** Returns the time left, as in "for 1 hour 30 minutes". An effect that only a rule ends has none: its own clause says when. */
    private static Option<Message> timeLeft(Effect effect, String bearer) {
        if (effect.duration() instanceof Duration.TurnBound turns) {
            return Option.some(
                    switch (turns.ends()) {
                        case WHEN_TURN_STARTS -> turns(turns, bearer, NEXT_START, STARTS);
                        case WHEN_TURN_ENDS ->
                            turns.skipsTurn()
                                    ? turns(turns, bearer, NEXT_END, LATER_ENDS)
                                    : turns(turns, bearer, THIS_END, ENDS);
                        case UNLESS_KEPT_UP -> KEPT_UP.with();
                    });
        } else if (effect.duration() instanceof Duration.Seconds time) {
            return Option.some(
                    time.left() > 1 && time.left() < MINUTE
                            ? SECONDS.with(time.left())
                            : TIME.with(inUnits(time.left())));
        } else if (effect.duration() instanceof Duration.UntilEvent until) {
            if (until.equals(Duration.UntilEvent.COMBAT_ENDS)) {
                return Option.some(COMBAT.with());
            }
            return Option.some(
                    until.equals(Duration.UntilEvent.SCENE_ENDS)
                            ? SCENE.with()
                            : EVENT.with(Message.word(until.event())));
        }
        return Option.when(effect.duration() instanceof Duration.Maintained, MAINTAINED.with());
    }

    private static Message turns(Duration.TurnBound turns, String bearer, Clause one, Clause several) {
        return (turns.left() == 1 ? one : several)
                .with(turns.who().equals(Duration.BEARER) ? bearer : turns.who(), turns.left());
    }

    private static List<Object> inUnits(long seconds) {
        List<Message> parts = new ArrayList<>();
        long left = seconds;
        for (int unit = 0; unit < UNIT_SECONDS.length; unit++) {
            long whole = left / UNIT_SECONDS[unit];
            left %= UNIT_SECONDS[unit];
            if (whole > 0) {
                parts.add((whole == 1 ? ONE_UNIT : MANY_UNITS).get(unit).with(whole));
            }
        }
        return MessageArguments.joined(parts, FURTHER);
    }

    private static Object amount(Effect effect) {
        return effect.amount() == 0 ? "" : AMOUNT.with(effect.amount());
    }

    private static List<Message> subject(Effect effect) {
        return Stream.of(effect.subject(), effect.creature())
                .filter(name -> !name.isEmpty())
                .map(SUBJECT::with)
                .toList();
    }
}
