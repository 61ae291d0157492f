package io.github.psionics.js;

import io.github.psionics.BadInputException;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.json.data.LargeNumbers;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/**
 * Carries plain data between JavaScript and Java. What comes in is small, and goes through JSON so that it meets the
 * same limits and errors as a file. What goes out is large, and is built directly.
 */
final class JsData {
    private JsData() {}

    /** Takes text to be JSON already. */
    static String json(JSObject value) {
        String json = stringify(value);
        if (json == null) {
            throw new BadInputException(
                    "expected plain data, but this holds a cycle or a BigInt; write a large seed as text");
        }
        return json;
    }

    /** Returns the id of a scenario that could not be read. */
    static @Nullable Object idOf(JSObject scenario) {
        String json = stringify(scenario);
        return json == null ? null : JsonReader.id(json.getBytes(StandardCharsets.UTF_8));
    }

    static @Nullable JSObject write(@Nullable Object data) {
        if (data instanceof String text) {
            return JSString.valueOf(text);
        } else if (data instanceof Number number) {
            return number(number);
        } else if (data instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        } else if (data instanceof Map<?, ?> members) {
            JSObject object = JSObjects.create();
            members.forEach((key, value) -> set(object, key.toString(), write(value)));
            return object;
        } else if (data instanceof List<?> items) {
            JSArray<@Nullable JSObject> array = new JSArray<>();
            for (Object item : items) {
                array.push(write(item));
            }
            return array;
        }
        return data == null ? null : JSString.valueOf(data.toString());
    }

    /** A whole number that JavaScript would round, such as an old game's seed, is kept as text. */
    private static @Nullable JSObject number(Number number) {
        double value = number.doubleValue();
        if (Math.abs(value) >= LargeNumbers.EXACT_BELOW && (number instanceof Long || number instanceof BigInteger)) {
            return JSString.valueOf(number.toString());
        }
        return Double.isFinite(value) ? JSNumber.valueOf(value) : null;
    }

    @JSBody(
            params = "value",
            script =
                    "try { return typeof value === 'string' ? value : JSON.stringify(value) || ''; } catch (e) { return null; }")
    private static native @Nullable String stringify(JSObject value);

    // Assigning to "__proto__", which a creature may be called, would change the object's prototype.
    @JSBody(
            params = {"object", "key", "value"},
            script = "if (key !== '__proto__') object[key] = value; else Object.defineProperty(object, key,"
                    + " {value: value, enumerable: true, writable: true, configurable: true});")
    private static native void set(JSObject object, String key, @Nullable JSObject value);
}
