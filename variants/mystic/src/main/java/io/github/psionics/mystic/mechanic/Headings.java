package io.github.psionics.mystic.mechanic;

import io.github.psionics.mystic.Mystic;
import io.github.psionics.text.Citation;

/** The headings of the source, under which every clause stands. */
public final class Headings {
    public static final Citation SKILL = Mystic.SOURCE.heading("Psionics");
    public static final Citation SAVES = Mystic.SOURCE.heading("Psionic Saving Throws");

    private Headings() {}
}
