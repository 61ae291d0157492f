package org.teavm.classlib.java.util;

import java.util.ArrayList;
import java.util.List;

public final class TStringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final CharSequence between, prefix, suffix;

    public TStringJoiner(CharSequence between, CharSequence prefix, CharSequence suffix) {
        this.between = between;
        this.prefix = prefix;
        this.suffix = suffix;
    }

    public TStringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    @Override
    public String toString() {
        return prefix + String.join(between, parts) + suffix;
    }
}
