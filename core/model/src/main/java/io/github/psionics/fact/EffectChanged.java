package io.github.psionics.fact;

import io.github.psionics.effect.Effect;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.github.psionics.words.EffectWords;
import io.vavr.control.Option;

/**
 * An effect that began or ended.
 *
 * @param who its bearer
 * @param effect the effect
 * @param began true if it began, and false if it ended
 * @param othersRemain whether it ended while its bearer still has another of its kind
 * @param outward whether this is only what others see of it: the kind, with no amount, subject or time
 */
public record EffectChanged(String who, Effect effect, boolean began, boolean othersRemain, boolean outward)
        implements Fact {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause STARTED = CITED.host("effect.started", "{0} gains {1}{2}{3} {4}: {5}.");
    private static final Clause UNTIMED = CITED.host("effect.started-untimed", "{0} gains {1}{2}{3}: {5}.");
    private static final Clause SEEN = CITED.host("effect.seen", "{0} gains {1}.");
    private static final Clause ENDED = CITED.host("effect.ended", "{1}{2} ends on {0}.");
    private static final Clause ONE_ENDED =
            CITED.host("effect.one-ended", "{1}{2}{3} ends on {0}, who still bears another {1} effect.");

    @Override
    public Line.Topic topic() {
        return Line.Topic.EFFECT;
    }

    @Override
    public Clause rule() {
        return effect.kind().clause();
    }

    @Override
    public Message message() {
        Message name = Message.word(effect.kind().id());
        if (began && outward) {
            return SEEN.with(who, name);
        }
        if (othersRemain) {
            return ONE_ENDED.with(who, name, EffectWords.amount(effect), EffectWords.subject(effect));
        }
        Option<Message> time = EffectWords.timeLeft(effect, who);
        return began
                ? (time.isEmpty() ? UNTIMED : STARTED)
                        .with(
                                who,
                                name,
                                EffectWords.amount(effect),
                                EffectWords.subject(effect),
                                time.isEmpty() ? "" : time.get(),
                                rule().with())
                : ENDED.with(who, name, EffectWords.subject(effect));
    }
}
