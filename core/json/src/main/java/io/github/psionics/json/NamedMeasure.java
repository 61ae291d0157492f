package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Quantity;
import io.github.psionics.field.Shape;
import io.github.psionics.fight.Fight;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A measure as scenarios write it: {@code outcome}, a result such as {@code damage}, {@code guard.hp}, or
 * {@code kira.powers.telepathy} for one entry of a collection; a fight's {@code winner} or {@code length}; or a
 * {@link NamedCondition}. Its values are plain data: {@code Long},
 * {@code Boolean}, {@code String} (with {@code "none"} for an absent value), or a list or map of those.
 */
public final class NamedMeasure<S extends Sheet<S>> implements Measure<S, Object> {
    private static final String NONE = "none";
    private static final Shape ANY_NUMBER = new Shape.Whole(Long.MIN_VALUE, Long.MAX_VALUE);
    private static final Shape OUTCOMES =
            new Shape.OneOf(Stream.of(Outcome.values()).map(Names::of).toList());

    private final String text;
    private final Shape shape;
    private final Measure<? super S, ?> measure;

    private NamedMeasure(String text, Shape shape, Measure<? super S, ?> measure) {
        this.text = text;
        this.shape = shape;
        this.measure = measure;
    }

    /**
     * Reads the name of a measure.
     *
     * @param creatures everyone who is in the scene or will join it
     * @throws BadInputException if the system has no such result or field, or there is no such creature
     */
    public static <S extends Sheet<S>> NamedMeasure<S> parse(
            String text, Rulebook<S> rules, Collection<String> creatures) {
        Limits.require(text.length(), 4L * Limits.NAME, "characters in a measure");
        try {
            return named(text, rules, creatures);
        } catch (BadInputException unknown) {
            // A creature's name may hold a sign too, so a text is a test only if it is not a plain name.
            if (text.chars().noneMatch(letter -> NamedCondition.SIGNS.indexOf(letter) >= 0)) {
                throw unknown;
            }
            NamedCondition<S> test = NamedCondition.parse(text, rules, creatures);
            return new NamedMeasure<>(text, new Shape.Flag(), new Test<>(test));
        }
    }

    private record Test<S extends Sheet<S>>(NamedCondition<S> condition) implements Measure<S, Boolean> {
        @Override
        public Boolean read(Ending<? extends S> ending) {
            return condition.holds(ending);
        }
    }

    /** Tells whether it is a condition, whose values are true and false. */
    public boolean isTest() {
        return measure instanceof Test;
    }

    static <S extends Sheet<S>> NamedMeasure<S> named(String text, Rulebook<S> rules, Collection<String> creatures) {
        if (text.indexOf('.') < 0) {
            return ofStep(text, rules);
        }
        // A name may itself hold dots, so the longest one that fits is meant.
        for (int dot = text.lastIndexOf('.'); dot >= 0; dot = text.lastIndexOf('.', dot - 1)) {
            Option<String> creature = Names.find(text.substring(0, dot), creatures);
            if (creature.isDefined()) {
                return ofField(text, creature.get(), text.substring(dot + 1).split("\\.", -1), rules);
            }
        }
        throw Names.unknown("creature", text.substring(0, text.indexOf('.')), creatures);
    }

    private static <S extends Sheet<S>> NamedMeasure<S> ofStep(String text, Rulebook<S> rules) {
        List<Object> known = new ArrayList<>(List.of("outcome"));
        known.addAll(rules.results());
        Option<Object> found = Names.find(text, known);
        if (found.isDefined()) {
            return found.get() instanceof Quantity quantity
                    ? new NamedMeasure<>(text, ANY_NUMBER, quantity)
                    : new NamedMeasure<>(text, OUTCOMES, OUTCOME.map(Names::of));
        } else if (Names.fold(text).equals("winner")) {
            return new NamedMeasure<>(text, new Shape.Text(false), Fight.WINNER);
        } else if (Names.fold(text).equals("length")) {
            return new NamedMeasure<>(text, ANY_NUMBER, Fight.LENGTH);
        } else if (Names.find(text, rules.fields()).isDefined()) {
            throw new BadInputException(Names.quote(text) + " is a sheet field, so it needs a creature: NAME." + text);
        }
        known.addAll(List.of("winner", "length"));
        throw Names.unknown("result", text, known);
    }

    private static <S extends Sheet<S>> NamedMeasure<S> ofField(
            String text, String who, String[] path, Rulebook<S> rules) {
        Field<S, ?> field = Names.pick("field", path[0], rules.fields());
        NamedMeasure<S> measure = new NamedMeasure<>(
                text, field.kind().shape(rules), ending -> orNone(field.write(ending.sheet(who), rules)));
        for (int depth = 1; depth < path.length; depth++) {
            measure = measure.part(path[depth], path[depth - 1]);
        }
        return measure;
    }

    private NamedMeasure<S> part(String name, String whole) {
        if (shape instanceof Shape.ListOf list && !(list.item() instanceof Shape.Struct)) {
            String item = key(name, list.item());
            return new NamedMeasure<>(text, ANY_NUMBER, map(all -> count(all, item)));
        }
        if (shape instanceof Shape.MapOf map) {
            return entry(key(name, map.key()), map.value());
        }
        if (shape instanceof Shape.Struct struct) {
            Shape.Member member = Names.pick("field", name, struct.members());
            return entry(member.id(), member.shape());
        }
        throw new BadInputException(Names.quote(whole) + " has no part called " + Names.quote(name));
    }

    private NamedMeasure<S> entry(String key, Shape value) {
        Object absent = value instanceof Shape.Whole ? (Object) 0L : value instanceof Shape.Flag ? false : NONE;
        return new NamedMeasure<>(
                text,
                value,
                map(all -> all instanceof Map<?, ?> entries
                        ? Names.find(key, entries.keySet())
                                .<Object>map(found -> orNone(entries.get(found)))
                                .getOrElse(absent)
                        : absent));
    }

    private static long count(Object all, String item) {
        String folded = Names.fold(item);
        return all instanceof List<?> items
                ? items.stream()
                        .filter(each -> Names.fold(String.valueOf(each)).equals(folded))
                        .count()
                : 0;
    }

    private static String key(String name, Shape keys) {
        return keys instanceof Shape.OneOf allowed ? Names.pick("name", name, allowed.names()) : name;
    }

    private static Object orNone(@Nullable Object data) {
        return data == null ? NONE : data;
    }

    /** Returns the form of its values. */
    public Shape shape() {
        return shape;
    }

    @Override
    public Object read(Ending<? extends S> ending) {
        return measure.read(ending);
    }

    @Override
    public boolean readsStep() {
        return measure.readsStep();
    }

    /** Returns the name as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
