package io.github.psionics.json.data;

import io.github.psionics.text.Markdown;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;

/** JSON allows three line breaks to stand raw in text, and many readers of lines would split an answer at them. */
final class LineBreakEscapes extends CharacterEscapes {
    private static final long serialVersionUID = 1;
    private static final int[] ASCII = standardAsciiEscapesForJSON();

    @Override
    public int[] getEscapeCodesForAscii() {
        return ASCII;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int letter) {
        boolean breaksALine = letter == 0x85 || letter == 0x2028 || letter == 0x2029;
        return breaksALine ? new SerializedString(Markdown.withoutControls(String.valueOf((char) letter))) : null;
    }
}
