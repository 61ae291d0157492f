package io.github.psionics.json.data;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Builds plain data from Jackson's tokens. */
public final class JsonReader {
    public static final int MOST_BYTES = 8 * 1024 * 1024;
    public static final JsonFactory FACTORY =
            JsonFactory.builder().characterEscapes(new LineBreakEscapes()).build();
    private static final int DEEPEST = 64;

    // Jackson ends some messages with advice for the programmer who configures it.
    private static final String ADVICE =
            "(?s)(: enable `| \\((for|start marker|not recognized|consider) ).*|, from `[^`]*`";

    private JsonReader() {}

    public static @Nullable Object document(byte[] bytes) {
        if (bytes.length > MOST_BYTES) {
            throw new LimitException("the limit is 8 MB for a scenario, and this one is past it");
        }
        try (JsonParser parser = parser(bytes)) {
            if (parser.nextToken() == null) {
                throw new BadInputException("expected JSON, but found nothing");
            }
            Object data = value(parser, 0);
            if (parser.nextToken() != null) {
                throw malformed(parser.currentTokenLocation(), "there is more after the end of the document");
            }
            return data;
        } catch (JacksonException error) {
            throw malformed(error.getLocation(), error.getOriginalMessage().replaceFirst(ADVICE, ""));
        } catch (NumberFormatException error) {
            throw malformed(null, "a number is too large to read");
        }
    }

    /** Finds the id of a document that may be damaged or cut short, if it comes before the damage. */
    public static @Nullable Object id(byte[] bytes) {
        try (JsonParser parser = parser(bytes)) {
            for (parser.nextToken(); parser.nextToken() == JsonToken.PROPERTY_NAME; parser.skipChildren()) {
                boolean found = Names.fold(parser.currentName()).equals(Key.ID.id());
                parser.nextToken();
                if (found) {
                    return value(parser, 1);
                }
            }
            return null;
        } catch (JacksonException | IllegalArgumentException damaged) {
            return null;
        }
    }

    private static JsonParser parser(byte[] bytes) {
        return FACTORY.createParser(ObjectReadContext.empty(), bytes);
    }

    private static BadInputException malformed(@Nullable TokenStreamLocation at, String problem) {
        String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        return new BadInputException("malformed JSON" + place + ": " + problem);
    }

    private static @Nullable Object value(JsonParser parser, int depth) {
        Limits.require(depth, DEEPEST, "levels of nesting");
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser, depth);
            case START_ARRAY -> list(parser, depth);
            case VALUE_STRING -> parser.getString();
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? parser.getBigIntegerValue()
                        : Long.valueOf(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> wholeIfExact(parser.getDecimalValue());
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    /** Some hosts hold every number as a double, and hand 1 back as 1.0. */
    private static Object wholeIfExact(BigDecimal number) {
        // The cast is only a guess to compare with, and keeps a huge exponent from ever being multiplied out.
        long whole = (long) number.doubleValue();
        return LargeNumbers.isExactEverywhere(whole) && number.compareTo(BigDecimal.valueOf(whole)) == 0
                ? (Object) whole
                : number;
    }

    private static Map<String, @Nullable Object> object(JsonParser parser, int depth) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (members.containsKey(name)) {
                throw Plain.twice(name);
            }
            parser.nextToken();
            try {
                members.put(name, value(parser, depth + 1));
            } catch (BadInputException error) {
                throw error.at(name);
            }
        }
        return members;
    }

    private static List<@Nullable Object> list(JsonParser parser, int depth) {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            try {
                items.add(value(parser, depth + 1));
            } catch (BadInputException error) {
                throw error.at("[" + items.size() + "]");
            }
        }
        return items;
    }
}
