package io.github.psionics.js.teavm;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import tools.jackson.core.io.NumberInput;

/** What Jackson needs that TeaVM lacks, and small forms of what would add 60 KB to the module for no gain. */
public final class JacksonStandIns {
    private JacksonStandIns() {}

    /** Knows the conversions in Jackson's messages. The JDK's brings locales, currencies and their tables. */
    @Replaces(value = String.class, callsIn = "tools.jackson.")
    public static String format(String pattern, Object[] arguments) {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Object argument : arguments) {
            int start = pattern.indexOf('%', done);
            if (start < 0) {
                break;
            }
            int end = start + 1;
            int width = 0;
            for (; pattern.charAt(end) <= '9'; end++) {
                width = 10 * width + pattern.charAt(end) - '0';
            }
            String value = convert(argument, pattern.charAt(end));
            text.append(pattern, done, start)
                    .append("0".repeat(Math.max(0, width - value.length())))
                    .append(value);
            done = end + 1;
        }
        return text.append(pattern, done, pattern.length()).toString();
    }

    private static String convert(Object argument, char conversion) {
        return switch (conversion) {
            case 'x' -> Integer.toHexString((Integer) argument);
            case 'X' -> Integer.toHexString((Integer) argument).toUpperCase(Locale.ROOT);
            case 'c' -> argument instanceof Integer code ? new String(Character.toChars(code)) : argument.toString();
            default -> String.valueOf(argument);
        };
    }

    /** Jackson asks this as it starts, and TeaVM's would first unpack its Unicode tables. */
    @Replaces(value = Character.class, callsIn = "tools.jackson.")
    @JSBody(
            params = "letter",
            script =
                    "return new RegExp('[\\\\p{L}\\\\p{Nd}\\\\p{Nl}\\\\p{Sc}\\\\p{Pc}\\\\p{Mc}\\\\p{Mn}\\\\p{Cf}\\\\0-\\\\x08\\\\x0e-\\\\x1b\\\\x7f-\\\\x9f]', 'u')"
                            + ".test(String.fromCharCode(letter));")
    public static native boolean isJavaIdentifierPart(char letter);

    @Replaces(NumberInput.class)
    public static BigDecimal parseBigDecimal(String text, boolean fast) {
        return new BigDecimal(text);
    }

    @Replaces(NumberInput.class)
    public static BigDecimal parseBigDecimal(char[] text, int from, int length, boolean fast) {
        return new BigDecimal(text, from, length);
    }

    @Replaces(NumberInput.class)
    public static BigDecimal parseBigDecimal(char[] text, boolean fast) {
        return new BigDecimal(text);
    }

    @Replaces(NumberInput.class)
    public static BigInteger parseBigInteger(String text, boolean fast) {
        return new BigInteger(text);
    }

    @Replaces(NumberInput.class)
    public static BigInteger parseBigIntegerWithRadix(char[] text, int from, int length, int radix, boolean fast) {
        return new BigInteger(new String(text, from, length), radix);
    }

    @Replaces(NumberInput.class)
    public static double parseDouble(String text, boolean fast) {
        return Double.parseDouble(text);
    }

    @Replaces(NumberInput.class)
    public static double parseDouble(char[] text, int from, int length, boolean fast) {
        return Double.parseDouble(new String(text, from, length));
    }

    @Replaces(NumberInput.class)
    public static float parseFloat(String text, boolean fast) {
        return (float) Double.parseDouble(text);
    }

    @Replaces(NumberInput.class)
    public static float parseFloat(char[] text, int from, int length, boolean fast) {
        return parseFloat(new String(text, from, length), fast);
    }

    @Replaces(MethodHandles.class)
    public static @Nullable VarHandle arrayElementVarHandle(Class<?> type) {
        return null;
    }

    @Replaces(VarHandle.class)
    public static Object getVolatile(VarHandle unused, Object[] slots, int index) {
        return slots[index];
    }

    @Replaces(VarHandle.class)
    public static Object getAndSet(VarHandle unused, Object[] slots, int index, Object value) {
        Object old = slots[index];
        slots[index] = value;
        return old;
    }

    @Replaces(VarHandle.class)
    public static boolean compareAndSet(VarHandle unused, Object[] slots, int index, Object expected, Object value) {
        if (slots[index] != expected) {
            return false;
        }
        slots[index] = value;
        return true;
    }
}
