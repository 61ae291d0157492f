/** Psionics as a mystical skill of a d20 game. */
module io.github.psionics.mystic {
    requires transitive io.github.psionics;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics.mystic;

    provides io.github.psionics.PsionicSystem with
            io.github.psionics.mystic.Mystic;
}
