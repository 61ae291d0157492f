package io.github.psionics.voidpirates;

import io.github.psionics.text.Citation;

/** The three parts of the published text. */
final class Headings {
    static final Citation CREATION = VoidPirates.SOURCE.heading("Integration into Character Creation");
    static final Citation TABLE = VoidPirates.SOURCE.heading("Psionic Talent Table");
    static final Citation RESOLUTION = VoidPirates.SOURCE.heading("Core Resolution for Psionics");

    private Headings() {}
}
