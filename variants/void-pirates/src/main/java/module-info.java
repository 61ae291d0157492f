/** The system of "Void Pirates Psionics". */
module io.github.psionics.voidpirates {
    requires transitive io.github.psionics;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics.voidpirates;

    provides io.github.psionics.PsionicSystem with
            io.github.psionics.voidpirates.VoidPirates;
}
