package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.plain.Plain;
import java.io.OutputStream;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * JSON to and from plain data: {@code Long}, {@code Boolean}, {@code String}, null, lists, and maps that keep their
 * order. A whole number is a {@code Long} even if it is written {@code 1.0}, and others are read as {@code BigInteger}
 * and {@code BigDecimal}. Output is the same in every locale.
 */
public final class Json {
    private Json() {}

    /**
     * Reads one document.
     *
     * @throws BadInputException if it is malformed, repeats a key or is longer than 8 MB
     */
    public static @Nullable Object read(String text) {
        return JsonReader.document(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns the data on one line. */
    public static String compact(@Nullable Object data) {
        return text(data, ObjectWriteContext.empty());
    }

    /** Returns the data with a line for each member, and no line break at the end. */
    public static String indented(@Nullable Object data) {
        return text(data, new Indenting());
    }

    /** Returns a fraction as answers spell it: {@code 5/12}, or {@code 1} where it is whole. */
    public static String fraction(BigFraction value) {
        BigInteger over = value.getDenominator().abs();
        return (value.signum() < 0 ? "-" : "")
                + value.getNumerator().abs()
                + (over.equals(BigInteger.ONE) ? "" : "/" + over);
    }

    static void write(@Nullable Object data, OutputStream out) {
        try (JsonGenerator generator = JsonReader.FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
            write(data, generator);
        }
    }

    private static String text(@Nullable Object data, ObjectWriteContext context) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = JsonReader.FACTORY.createGenerator(context, text)) {
            write(data, generator);
        }
        return text.toString();
    }

    private static void write(@Nullable Object data, JsonGenerator out) {
        if (data instanceof String text) {
            out.writeString(text);
        } else if (data instanceof Long || data instanceof Integer) {
            out.writeNumber(((Number) data).longValue());
        } else if (data instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (data instanceof HashMap<?, ?> members) {
            // A test for a class is far quicker than one for an interface, and nearly all data is of these two.
            writeObject(members, out);
        } else if (data instanceof AbstractList<?> items) {
            writeArray(items, out);
        } else if (data instanceof List<?> items) {
            writeArray(items, out);
        } else if (data instanceof Map<?, ?> members) {
            writeObject(members, out);
        } else if (data == null || (data instanceof Double number && !Double.isFinite(number))) {
            out.writeNull();
        } else if (data instanceof BigFraction chance) {
            out.writeString(fraction(chance));
        } else if (data instanceof Number) {
            out.writeNumber(data.toString());
        } else {
            out.writeString(Plain.text(data));
        }
    }

    private static void writeObject(Map<?, ?> members, JsonGenerator out) {
        out.writeStartObject();
        members.forEach((name, value) -> write(value, out.writeName(name.toString())));
        out.writeEndObject();
    }

    private static void writeArray(List<?> items, JsonGenerator out) {
        out.writeStartArray();
        for (Object item : items) {
            write(item, out);
        }
        out.writeEndArray();
    }

    private static final class Indenting extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            Separators separators = Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withArrayElementSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator("");
            return new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                    .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance());
        }
    }
}
