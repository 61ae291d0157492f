package io.github.psionics;

import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Duration.TurnBound.Ends;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Shape;
import io.github.psionics.field.Vocabulary;
import io.github.psionics.plain.Names;
import java.util.List;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** Effects as plain data, for saved games: {@code {"id": "stunned", "lasts": "turn-ends", "left": 2, "clock": 18}}. */
final class EffectData {
    private static final Kind<Stored> STORED = Kind.struct(
            blank(""),
            List.of(
                    Field.<Stored, String>of("id", "The kind of effect.", Kind.text(), Stored::id, Stored::withId)
                            .required(),
                    Field.number(
                            "amount", "Its size.", -Limits.NUMBER, Limits.NUMBER, Stored::amount, Stored::withAmount),
                    Field.of("subject", "What it concerns.", Kind.text(), Stored::subject, Stored::withSubject),
                    Field.of("creature", "Whom it is aimed at.", Kind.text(), Stored::creature, Stored::withCreature),
                    Field.of("lasts", "What ends it.", Kind.oneOf(Lasts.class), Stored::lasts, Stored::withLasts),
                    Field.of(
                            "of",
                            "Which event, or whose turn if not its bearer's.",
                            Kind.text(),
                            Stored::of,
                            Stored::withOf),
                    Field.of(
                            "left",
                            "Seconds or turns left.",
                            Kind.large(1, Long.MAX_VALUE),
                            Stored::left,
                            Stored::withLeft),
                    Field.of(
                            "skipsTurn",
                            "Whether the turn in progress does not count.",
                            Kind.flag(),
                            Stored::skipsTurn,
                            Stored::withSkipsTurn),
                    Field.of(
                            "clock",
                            "The seconds after which it is over whatever the turns.",
                            Kind.large(0, Long.MAX_VALUE),
                            Stored::clock,
                            Stored::withClock)));

    private EffectData() {}

    static <S extends Sheet<S>> Field<S, Effects> field(List<EffectKind> kinds) {
        Kind<Effects> kind = new OneEffect(kinds).list().as(Effects::of, Effects::toList);
        return Field.of("effects", "The effects that bear on it now.", kind, S::effects, S::withEffects)
                .bookkeeping();
    }

    enum Lasts {
        SECONDS,
        TURN_STARTS,
        TURN_ENDS,
        UNTIL_EVENT,
        UNTIL_USED,
        MAINTAINED,
        KEPT_UP
    }

    @ValueStyle
    @Value.Builder
    record Stored(
            String id,
            int amount,
            String subject,
            String creature,
            Lasts lasts,
            String of,
            long left,
            boolean skipsTurn,
            long clock)
            implements WithStored {}

    private static Stored blank(String id) {
        return new Stored(id, 0, "", "", Lasts.UNTIL_USED, "", 1, false, 0);
    }

    private static Stored withDuration(Stored stored, Duration duration) {
        if (duration instanceof Duration.Seconds time) {
            return stored.withLasts(Lasts.SECONDS).withLeft(time.left());
        } else if (duration instanceof Duration.UntilEvent until) {
            return stored.withLasts(Lasts.UNTIL_EVENT).withOf(until.event());
        } else if (duration instanceof Duration.TurnBound turns) {
            Lasts lasts = switch (turns.ends()) {
                case WHEN_TURN_STARTS -> Lasts.TURN_STARTS;
                case WHEN_TURN_ENDS -> Lasts.TURN_ENDS;
                case UNLESS_KEPT_UP -> Lasts.KEPT_UP;
            };
            return stored.withLasts(lasts)
                    .withOf(turns.who())
                    .withLeft(turns.left())
                    .withSkipsTurn(turns.skipsTurn())
                    .withClock(turns.clock());
        }
        return stored.withLasts(duration instanceof Duration.Maintained ? Lasts.MAINTAINED : Lasts.UNTIL_USED);
    }

    private static Duration durationOf(Stored stored) {
        if (stored.lasts() == Lasts.UNTIL_EVENT && stored.of().isBlank()) {
            throw new BadInputException("\"of\" must say which event ends the effect");
        }
        int turns = Limits.saturate(stored.left());
        return switch (stored.lasts()) {
            case SECONDS -> new Duration.Seconds(stored.left());
            case TURN_STARTS -> Duration.TurnBound.of(Ends.WHEN_TURN_STARTS, stored.of(), turns, false, stored.clock());
            case TURN_ENDS ->
                Duration.TurnBound.of(Ends.WHEN_TURN_ENDS, stored.of(), turns, stored.skipsTurn(), stored.clock());
            case UNTIL_EVENT -> new Duration.UntilEvent(stored.of());
            case UNTIL_USED -> new Duration.UntilUsed();
            case MAINTAINED -> new Duration.Maintained();
            case KEPT_UP ->
                Duration.TurnBound.of(Ends.UNLESS_KEPT_UP, Duration.BEARER, 1, stored.skipsTurn(), stored.clock());
        };
    }

    private record OneEffect(List<EffectKind> kinds) implements Kind<Effect> {
        @Override
        public Effect read(@Nullable Object data, Vocabulary rules) {
            Stored stored = STORED.read(data, rules);
            EffectKind kind = Names.pick("effect", stored.id(), kinds);
            return kind.lasting(durationOf(stored))
                    .withAmount(stored.amount())
                    .about(stored.subject())
                    .aimedAt(stored.creature());
        }

        @Override
        public @Nullable Object write(Effect effect, Vocabulary rules) {
            if (!kinds.contains(effect.kind())) {
                throw new BadInputException(
                        "the effect " + Names.quote(effect.kind().id())
                                + " could not be read back, because these rules do not list it; add it with Rulebook.withEffect");
            }
            Stored stored = blank(effect.kind().id())
                    .withAmount(effect.amount())
                    .withSubject(effect.subject())
                    .withCreature(effect.creature());
            return STORED.write(withDuration(stored, effect.duration()), rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return STORED.shape(rules);
        }
    }
}
