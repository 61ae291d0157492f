package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Shape;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import java.util.Collection;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A condition as scenarios write it: a {@link NamedMeasure}, one of {@code < <= = != >= >}, and a value, as in
 * {@code guard.hp<=0} or {@code kira.status!=ok}. Several may be joined by {@code and}.
 */
public final class NamedCondition<S extends Sheet<S>> implements Condition<S> {
    static final String SIGNS = "<>=\u2264\u2265\u2260";

    private static final Pattern AND = Pattern.compile("\\s+(?:and|&&?)\\s+", Pattern.CASE_INSENSITIVE);
    private static final Pattern COMPARISON =
            Pattern.compile("(.*[^<>=!])(<=|>=|!=|==|[<>=\u2264\u2265\u2260])([^<>=!]+)", Pattern.DOTALL);

    private final String text;
    private final NamedMeasure<S> measure;
    private final Condition<S> condition;

    private NamedCondition(String text, NamedMeasure<S> measure, Condition<S> condition) {
        this.text = text;
        this.measure = measure;
        this.condition = condition;
    }

    /**
     * Reads a condition.
     *
     * @param creatures everyone who is in the scene or will join it
     * @throws BadInputException if it is malformed, or its value is not one that the measure can take
     */
    public static <S extends Sheet<S>> NamedCondition<S> parse(
            String text, Rulebook<S> rules, Collection<String> creatures) {
        Limits.require(text.length(), 4L * Limits.NAME, "characters in a condition");
        // A name may hold the word "and", so only one that follows a whole comparison joins two.
        for (Matcher and = AND.matcher(text); and.find(); ) {
            String before = text.substring(0, and.start());
            String after = text.substring(and.end());
            if (COMPARISON.matcher(before).matches()
                    && COMPARISON.matcher(after).matches()) {
                NamedCondition<S> first = parse(before, rules, creatures);
                return new NamedCondition<>(text, first.measure, first.and(parse(after, rules, creatures)));
            }
        }
        Matcher parts = COMPARISON.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(
                    Names.quote(text) + " is not a condition; write it like guard.hp<=0, with <, <=, =, !=, >= or >");
        }
        NamedMeasure<S> measure = NamedMeasure.named(parts.group(1).strip(), rules, creatures);
        try {
            return new NamedCondition<>(
                    text, measure, measure.where(test(parts.group(2), value(parts.group(3), measure.shape()))));
        } catch (BadInputException error) {
            throw new BadInputException("in " + Names.quote(text) + ", " + error.problem());
        }
    }

    private static Object value(String written, Shape shape) {
        Typed typed = new Typed(written.strip());
        if (shape instanceof Shape.Maybe maybe) {
            return Names.fold(written).equals("none") ? "none" : value(written, maybe.value());
        } else if (shape instanceof Shape.Whole) {
            return Plain.whole(typed, Long.MIN_VALUE, Long.MAX_VALUE);
        } else if (shape instanceof Shape.Flag) {
            return Plain.flag(typed);
        } else if (shape instanceof Shape.OneOf allowed) {
            return Names.pick("value", typed.text(), allowed.names());
        } else if (shape instanceof Shape.Text) {
            return typed.text();
        }
        throw new BadInputException("a whole collection cannot be compared; name one entry of it after a dot");
    }

    private static Predicate<Object> test(String operator, Object value) {
        Predicate<Object> same = value instanceof String name
                ? found -> Names.fold(found.toString()).equals(Names.fold(name))
                : value::equals;
        if (operator.startsWith("=")) {
            return same;
        }
        if (operator.equals("!=") || operator.equals("\u2260")) {
            return same.negate();
        }
        if (!(value instanceof Long limit)) {
            throw new BadInputException("only numbers can be compared with " + operator + "; use = or !=");
        }
        return switch (operator) {
            case "<" -> found -> found instanceof Long number && number < limit;
            case ">" -> found -> found instanceof Long number && number > limit;
            case "<=", "\u2264" -> found -> found instanceof Long number && number <= limit;
            default -> found -> found instanceof Long number && number >= limit;
        };
    }

    /** Returns what it tests; the first thing, if it tests several. */
    public NamedMeasure<S> measure() {
        return measure;
    }

    @Override
    public boolean holds(Ending<? extends S> ending) {
        return condition.holds(ending);
    }

    /** Returns the condition as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
