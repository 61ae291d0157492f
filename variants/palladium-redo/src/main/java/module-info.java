/** Psionics with power levels as dice, from a redesign of the Palladium system. */
module io.github.psionics.palladium {
    requires transitive io.github.psionics;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics.palladium;

    provides io.github.psionics.PsionicSystem with
            io.github.psionics.palladium.Palladium;
}
