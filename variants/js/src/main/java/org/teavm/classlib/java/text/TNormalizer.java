package org.teavm.classlib.java.text;

import io.github.psionics.js.teavm.JdkStandIns;

/** The browser holds the Unicode tables already. */
public final class TNormalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return JdkStandIns.normalized(text.toString(), form.name());
    }
}
