package io.github.psionics.effect;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Effects as plain data, for saved games: {@code {"id": "stunned", "lasts": "turn-ends", "of": "kira", "left": 2}}. */
public final class EffectData {
    private static final Kind<Stored> STORED = Kind.struct(
            new Stored("", 0, "", Lasts.UNTIL_USED, "", 1),
            List.of(
                    Field.<Stored, String>of("id", "The kind of effect.", Kind.text(), Stored::id, Stored::withId)
                            .required(),
                    Field.number(
                            "amount", "Its size.", -Limits.NUMBER, Limits.NUMBER, Stored::amount, Stored::withAmount),
                    Field.of("subject", "What it concerns.", Kind.text(), Stored::subject, Stored::withSubject),
                    Field.of("lasts", "What ends it.", Kind.oneOf(Lasts.class), Stored::lasts, Stored::withLasts),
                    Field.of("of", "Whose turn, or which event.", Kind.text(), Stored::of, Stored::withOf),
                    Field.of(
                            "left",
                            "Seconds or turns left.",
                            Kind.large(1, Long.MAX_VALUE),
                            Stored::left,
                            Stored::withLeft)));

    private EffectData() {}

    /** Returns the field {@code effects}, which every sheet has. */
    public static <S extends Sheet<S>> Field<S, Effects> field() {
        Kind<Effects> kind = new EffectKindOfValue().list().as(Effects::of, Effects::toList);
        return Field.of("effects", "The effects that bear on it now.", kind, S::effects, S::withEffects);
    }

    private enum Lasts {
        SECONDS,
        TURN_STARTS,
        TURN_ENDS,
        UNTIL_EVENT,
        UNTIL_USED,
        MAINTAINED
    }

    private record Stored(String id, int amount, String subject, Lasts lasts, String of, long left) {
        Stored withId(String value) {
            return new Stored(value, amount, subject, lasts, of, left);
        }

        Stored withAmount(int value) {
            return new Stored(id, value, subject, lasts, of, left);
        }

        Stored withSubject(String value) {
            return new Stored(id, amount, value, lasts, of, left);
        }

        Stored withLasts(Lasts value) {
            return new Stored(id, amount, subject, value, of, left);
        }

        Stored withOf(String value) {
            return new Stored(id, amount, subject, lasts, value, left);
        }

        Stored withLeft(long value) {
            return new Stored(id, amount, subject, lasts, of, value);
        }

        Duration duration() {
            boolean needsName = lasts == Lasts.TURN_STARTS || lasts == Lasts.TURN_ENDS || lasts == Lasts.UNTIL_EVENT;
            if (needsName && of.isBlank()) {
                throw new BadInputException("\"of\" must say whose turn, or which event, ends the effect");
            }
            return switch (lasts) {
                case SECONDS -> new Duration.Seconds(left);
                case TURN_STARTS -> new Duration.TurnStarts(of, Limits.saturate(left));
                case TURN_ENDS -> new Duration.TurnEnds(of, Limits.saturate(left));
                case UNTIL_EVENT -> new Duration.UntilEvent(of);
                case UNTIL_USED -> new Duration.UntilUsed();
                case MAINTAINED -> new Duration.Maintained();
            };
        }
    }

    private static final class EffectKindOfValue implements Kind<Effect> {
        @Override
        public Effect read(@Nullable Object data, Rulebook<?> rules) {
            Stored stored = STORED.read(data, rules);
            EffectKind kind = Names.pick("effect", stored.id(), rules.effects());
            return new Effect(kind, stored.amount(), stored.subject(), stored.duration());
        }

        @Override
        public @Nullable Object write(Effect effect, Rulebook<?> rules) {
            Stored bare = new Stored(effect.kind().id(), effect.amount(), effect.subject(), Lasts.UNTIL_USED, "", 1);
            Stored stored = effect.duration()
                    .fold(
                            time -> bare.withLasts(Lasts.SECONDS).withLeft(time.left()),
                            turn -> bare.withLasts(Lasts.TURN_STARTS)
                                    .withOf(turn.who())
                                    .withLeft(turn.left()),
                            turn -> bare.withLasts(Lasts.TURN_ENDS)
                                    .withOf(turn.who())
                                    .withLeft(turn.left()),
                            event -> bare.withLasts(Lasts.UNTIL_EVENT).withOf(event.event()),
                            used -> bare,
                            maintained -> bare.withLasts(Lasts.MAINTAINED));
            return STORED.write(stored, rules);
        }

        @Override
        public Shape shape(Rulebook<?> rules) {
            return STORED.shape(rules);
        }
    }
}
