package io.github.psionics.plain;

import io.github.psionics.BadInputException;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads plain data, with errors that say what was expected and what was found. */
public final class Plain {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,100}");

    private Plain() {}

    /** Reads a whole number from {@code min} to {@code max}. */
    public static long whole(@Nullable Object data, long min, long max) {
        Object number = data instanceof Typed typed
                        && WHOLE.matcher(Typed.plain(typed.text())).matches()
                ? new BigInteger(Typed.plain(typed.text()))
                : data;
        if (!(number instanceof Long || number instanceof Integer || number instanceof BigInteger)) {
            throw mismatch("a whole number", data);
        }
        long value = ((Number) number).longValue();
        if (value < min || value > max || (number instanceof BigInteger big && big.bitLength() >= Long.SIZE)) {
            throw outOfRange(number, min, max);
        }
        return value;
    }

    public static BadInputException outOfRange(Object number, long min, long max) {
        return mismatch("a whole number within the limits of " + min + " to " + max, number);
    }

    public static boolean flag(@Nullable Object data) {
        if (data instanceof Boolean flag) {
            return flag;
        }
        return switch (data instanceof Typed typed ? Names.fold(typed.text()) : "") {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw mismatch("true or false", data);
        };
    }

    public static String text(@Nullable Object data) {
        if (data instanceof String || data instanceof Typed) {
            return data.toString();
        }
        throw mismatch("text", data);
    }

    /** Reads the name of a value. One that is called 15 may be written without quotes. */
    public static String name(@Nullable Object data) {
        return data instanceof Long || data instanceof Integer ? data.toString() : text(data);
    }

    public static List<?> list(@Nullable Object data) {
        if (data instanceof List<?> list) {
            return list;
        }
        if (data instanceof Typed typed) {
            return typed.items();
        }
        throw mismatch("a list", data);
    }

    /** Reads an object, keeping its order. Typed text gives it as {@code key:value,key:value}. */
    @SuppressWarnings("unchecked") // The keys of plain data are strings.
    public static Map<String, ?> object(@Nullable Object data) {
        if (data instanceof Map<?, ?> map) {
            return (Map<String, ?>) map;
        }
        if (!(data instanceof Typed typed)) {
            throw mismatch("an object", data);
        }
        Map<String, Typed> entries = new LinkedHashMap<>();
        for (Typed item : typed.items()) {
            String[] pair = item.text().split("[:=]", 2);
            if (pair.length < 2) {
                throw mismatch("name:value", item);
            }
            if (entries.put(pair[0].strip(), new Typed(pair[1].strip())) != null) {
                throw twice(pair[0]);
            }
        }
        return entries;
    }

    public static BadInputException twice(String name) {
        return new BadInputException(Names.quote(name) + " is given twice");
    }

    private static BadInputException mismatch(String expected, @Nullable Object data) {
        String found;
        if (data instanceof Map<?, ?>) {
            found = "an object";
        } else if (data instanceof List<?>) {
            found = "a list";
        } else if (data instanceof String text) {
            found = "the text " + Names.quote(text);
        } else {
            found = data instanceof Typed typed ? Names.quote(typed.text()) : String.valueOf(data);
        }
        return new BadInputException("expected " + expected + ", but found " + found);
    }
}
