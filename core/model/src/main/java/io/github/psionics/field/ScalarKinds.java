package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.dice.Dice;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The kinds that hold one number, flag or name. */
final class ScalarKinds {
    static final Kind<String> CREATURE = new Text(true);

    private ScalarKinds() {}

    record Whole<N extends Number>(long min, long max, Function<Long, N> narrow) implements Kind<N> {
        @Override
        public N read(@Nullable Object data, Vocabulary rules) {
            return narrow.apply(Plain.whole(data, min, max));
        }

        @Override
        public Object write(N value, Vocabulary rules) {
            return value.longValue();
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.Whole(min, max);
        }

        @Override
        public N checked(N value) {
            if (value.longValue() < min || value.longValue() > max) {
                throw Plain.outOfRange(value, min, max);
            }
            return value;
        }

        @Override
        public N resolve(N value, Vocabulary rules) {
            return checked(value);
        }
    }

    record DiceOrNumber() implements Kind<Dice> {
        @Override
        public Dice read(@Nullable Object data, Vocabulary rules) {
            boolean notation = (data instanceof String || data instanceof Typed)
                    && Names.fold(data.toString()).contains("d");
            return checked(
                    notation ? Dice.parse(Plain.text(data)) : Dice.NONE.plus(Plain.whole(data, 0, Limits.NUMBER)));
        }

        @Override
        public Object write(Dice value, Vocabulary rules) {
            return value.count() == 0 ? (Object) (long) value.constant() : value.toString();
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.DiceOrNumber();
        }

        @Override
        public Dice checked(Dice value) {
            if (value.count() == 0 && value.constant() < 0) {
                throw Plain.outOfRange(value.constant(), 0, Limits.NUMBER);
            }
            return value;
        }

        @Override
        public Dice resolve(Dice value, Vocabulary rules) {
            return checked(value);
        }
    }

    record Flag() implements Kind<Boolean> {
        @Override
        public Boolean read(@Nullable Object data, Vocabulary rules) {
            return Plain.flag(data);
        }

        @Override
        public Object write(Boolean value, Vocabulary rules) {
            return value;
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.Flag();
        }

        @Override
        public Boolean resolve(Boolean value, Vocabulary rules) {
            return value;
        }
    }

    record OneOf<T>(String what, Function<Vocabulary, List<T>> values, Predicate<T> possible) implements Kind<T> {
        @Override
        public T checked(T value) {
            if (!possible.test(value)) {
                throw new BadInputException(Names.quote(Names.of(value)) + " is not one of the values allowed here");
            }
            return value;
        }

        @Override
        public T read(@Nullable Object data, Vocabulary rules) {
            String name = Plain.name(data);
            Option<T> found = Names.find(name, values.apply(rules));
            return found.isDefined() && possible.test(found.get())
                    ? found.get()
                    : Names.pick(what, name, allowed(rules));
        }

        @Override
        public Object write(T value, Vocabulary rules) {
            return Names.of(value);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.OneOf(allowed(rules).stream().map(Names::of).toList());
        }

        private List<T> allowed(Vocabulary rules) {
            return values.apply(rules).stream().filter(possible).toList();
        }
    }

    record Text(boolean creature) implements Kind<String> {
        @Override
        public String read(@Nullable Object data, Vocabulary rules) {
            return checked(Plain.text(data));
        }

        @Override
        public Object write(String value, Vocabulary rules) {
            return value;
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return new Shape.Text(creature);
        }

        @Override
        public String checked(String value) {
            Limits.require(value.length(), Limits.NAME, "characters in a name");
            if (creature && value.isBlank()) {
                throw new BadInputException("a creature's name cannot be blank");
            }
            return value;
        }
    }
}
