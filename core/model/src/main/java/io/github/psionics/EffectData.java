package io.github.psionics;

import io.github.psionics.effect.Duration;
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
            ImmutableStored.builder().build(),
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

    /** Returns the field {@code effects}, which every sheet has. */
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
    @Value.Immutable
    interface Stored extends WithStored {
        @Value.Default
        default String id() {
            return "";
        }

        @Value.Default
        default int amount() {
            return 0;
        }

        @Value.Default
        default String subject() {
            return "";
        }

        @Value.Default
        default String creature() {
            return "";
        }

        @Value.Default
        default Lasts lasts() {
            return Lasts.UNTIL_USED;
        }

        @Value.Default
        default String of() {
            return "";
        }

        @Value.Default
        default long left() {
            return 1;
        }

        @Value.Default
        default boolean skipsTurn() {
            return false;
        }

        @Value.Default
        default long clock() {
            return 0;
        }
    }

    private static Duration durationOf(Stored stored) {
        if (stored.lasts() == Lasts.UNTIL_EVENT && stored.of().isBlank()) {
            throw new BadInputException("\"of\" must say which event ends the effect");
        }
        int turns = Limits.saturate(stored.left());
        return switch (stored.lasts()) {
            case SECONDS -> new Duration.Seconds(stored.left());
            case TURN_STARTS -> new Duration.TurnStarts(stored.of(), turns, stored.clock());
            case TURN_ENDS -> new Duration.TurnEnds(stored.of(), turns, stored.skipsTurn(), stored.clock());
            case UNTIL_EVENT -> new Duration.UntilEvent(stored.of());
            case UNTIL_USED -> new Duration.UntilUsed();
            case MAINTAINED -> new Duration.Maintained();
            case KEPT_UP -> new Duration.KeptUp(stored.skipsTurn(), stored.clock());
        };
    }

    private record OneEffect(List<EffectKind> kinds) implements Kind<Effect> {
        @Override
        public Effect read(@Nullable Object data, Vocabulary rules) {
            Stored stored = STORED.read(data, rules);
            EffectKind kind = Names.pick("effect", stored.id(), kinds);
            return new Effect(kind, stored.amount(), stored.subject(), stored.creature(), durationOf(stored));
        }

        @Override
        public @Nullable Object write(Effect effect, Vocabulary rules) {
            ImmutableStored.Builder stored = ImmutableStored.builder()
                    .id(effect.kind().id())
                    .amount(effect.amount())
                    .subject(effect.subject())
                    .creature(effect.creature());
            if (effect.duration() instanceof Duration.TurnBound turns) {
                stored.of(turns.who())
                        .left(turns.left())
                        .skipsTurn(turns.skipsTurn())
                        .clock(turns.clock());
            }
            return STORED.write(
                    effect.duration()
                            .fold(
                                    time -> stored.lasts(Lasts.SECONDS).left(time.left()),
                                    turns -> stored.lasts(Lasts.TURN_STARTS),
                                    turns -> stored.lasts(Lasts.TURN_ENDS),
                                    event -> stored.lasts(Lasts.UNTIL_EVENT).of(event.event()),
                                    used -> stored,
                                    maintained -> stored.lasts(Lasts.MAINTAINED),
                                    keptUp -> stored.lasts(Lasts.KEPT_UP))
                            .build(),
                    rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return STORED.shape(rules);
        }
    }
}
