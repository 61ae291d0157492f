package io.github.psionics.js.teavm;

import io.github.psionics.engine.sampling.TrialThreads;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** Methods that TeaVM lacks, gets wrong, or makes far too slow or large. {@link Redirect} sends calls here. */
public final class JdkStandIns {
    private static final Class<?> UNMODIFIABLE = List.copyOf(List.of(1, 2, 3)).getClass();

    private JdkStandIns() {}

    @Replaces(Math.class)
    @JSBody(
            params = {"x", "y"},
            script = "return BigInt.asIntN(64, (x * y) >> BigInt(64));")
    public static native long multiplyHigh(long x, long y);

    /** TeaVM's reads {@code navigator}, which Node 20 lacks. */
    @Replaces(Runtime.class)
    public static int availableProcessors(Runtime unused) {
        return 1;
    }

    /** If waiting for a thread could be reached, TeaVM would compile every caller as a coroutine. */
    @Replaces(TrialThreads.class)
    public static void runTogether(List<Runnable> jobs) {
        jobs.forEach(Runnable::run);
    }

    /** TeaVM's forgets what it has seen at each inner stream of a {@code flatMap}. */
    @Replaces(Stream.class)
    public static <T> Stream<T> distinct(Stream<T> items) {
        return new LinkedHashSet<>(items.toList()).stream();
    }

    /** TeaVM's builds a language tag for each call, and every name is matched in lower case. */
    @Replaces(String.class)
    public static String toLowerCase(String text, Locale locale) {
        return locale.getLanguage().isEmpty()
                ? JSString.valueOf(text).toLowerCase().stringValue()
                : text.toLowerCase(locale);
    }

    /** The JDK's returns a list that is already unmodifiable as it is, and immutable values count on that. */
    @Replaces(List.class)
    @SuppressWarnings("unchecked") // Nothing can be added to it.
    public static <T> List<T> copyOf(Collection<? extends T> items) {
        if (items.getClass() == UNMODIFIABLE) {
            return (List<T>) items;
        }
        return items.isEmpty() ? List.of() : List.copyOf(items);
    }

    /** TeaVM's goes through an encoder and two buffers, which ASCII has no need of. */
    @Replaces(String.class)
    public static byte[] getBytes(String text, Charset charset) {
        byte[] bytes = new byte[text.length()];
        int seen = 0;
        for (int index = 0; index < bytes.length; index++) {
            seen |= text.charAt(index);
            bytes[index] = (byte) text.charAt(index);
        }
        return seen < 0x80 && charset.equals(StandardCharsets.UTF_8) ? bytes : text.getBytes(charset);
    }

    /** TeaVM's searches the Unicode tables even for an ASCII digit, which every placeholder in a sentence is. */
    @Replaces(Character.class)
    public static int digit(char letter, int radix) {
        return radix == 10 && letter >= '0' && letter <= '9' ? letter - '0' : Character.digit(letter, radix);
    }

    @Replaces(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM has only the older form.
    public static Matcher appendReplacement(Matcher matcher, StringBuilder text, String replacement) {
        StringBuffer piece = new StringBuffer();
        matcher.appendReplacement(piece, replacement);
        text.append(piece);
        return matcher;
    }

    @Replaces(Matcher.class)
    @SuppressWarnings("JdkObsolete") // TeaVM has only the older form.
    public static StringBuilder appendTail(Matcher matcher, StringBuilder text) {
        return text.append(matcher.appendTail(new StringBuffer()));
    }

    /** Serves {@code TNormalizer}, as TeaVM does not see a {@code JSBody} in a class that it renames. */
    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalized(String text, String form);
}
