package io.github.psionics.all.cli;

import java.awt.Font;
import java.awt.font.FontRenderContext;

/** The build needs only a JDK and Maven, so the tests of charts must know whether this machine can draw letters. */
final class Fonts {
    static final boolean PRESENT = canMeasureText();

    private Fonts() {}

    /** Returns a command line without its chart, if none can be drawn here. */
    static String drawable(String line) {
        return PRESENT ? line : line.replaceAll("--chart +\\S+", "");
    }

    private static boolean canMeasureText() {
        try {
            Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
            return font.getStringBounds("0", new FontRenderContext(null, true, true))
                            .getWidth()
                    > 0;
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            return false;
        }
    }
}
