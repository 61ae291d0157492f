/** The three psionics systems of Hyperlite. */
module io.github.psionics.hyperlite {
    requires transitive io.github.psionics;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics.hyperlite;
    exports io.github.psionics.hyperlite.guardian;
    exports io.github.psionics.hyperlite.institute;
    exports io.github.psionics.hyperlite.quick;

    provides io.github.psionics.PsionicSystem with
            io.github.psionics.hyperlite.guardian.Guardians,
            io.github.psionics.hyperlite.institute.Institute,
            io.github.psionics.hyperlite.quick.QuickPowers;
}
