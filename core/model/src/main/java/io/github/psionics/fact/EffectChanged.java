package io.github.psionics.fact;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Fact;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Secrecy;
import io.github.psionics.text.Source;
import io.github.psionics.text.Viewer;
import io.vavr.control.Option;

/**
 * An effect that began or ended.
 *
 * @param who its bearer
 * @param effect the effect
 * @param began true if it began, and false if it ended
 */
public record EffectChanged(String who, Effect effect, boolean began) implements Fact {
    private static final Citation CITED = Source.LIBRARY.heading("Explanations");

    private static final Clause STARTED = CITED.host("effect.started", "{0} gains {1}{2}{3}{4}: {5}.");
    private static final Clause ENDED = CITED.host("effect.ended", "{1}{2} ends on {0}.");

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
        return began
                ? STARTED.with(
                        who,
                        name,
                        EffectWords.amount(effect),
                        EffectWords.subject(effect),
                        EffectWords.lasts(effect, who),
                        rule().with())
                : ENDED.with(who, name, EffectWords.subject(effect));
    }

    @Override
    public Option<Fact> seenBy(Viewer viewer) {
        if (viewer.owns(who) || (began && rule().secrecy().audience() != Secrecy.Audience.EVERYONE)) {
            return viewer.mayKnow(who, rule()) || began ? Note.wholeOrOutward(this, viewer) : Option.none();
        }
        // Only what is open is seen to end: an actor may know an effect that it lays, but not one that it finds.
        boolean seen = rule().secrecy().audience() == Secrecy.Audience.EVERYONE && viewer.sees(who);
        return Option.when(seen, () -> new EffectChanged(who, effect.kind().lasting(Duration.untilUsed()), began));
    }
}
