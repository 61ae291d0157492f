package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.text.Citation;
import io.github.psionics.voidpirates.VoidPirates;

/** The three parts of the published text. */
public final class Headings {
    public static final Citation CREATION = VoidPirates.SOURCE.heading("Integration into Character Creation");
    public static final Citation TABLE = VoidPirates.SOURCE.heading("Psionic Talent Table");
    public static final Citation RESOLUTION = VoidPirates.SOURCE.heading("Core Resolution for Psionics");

    private Headings() {}
}
