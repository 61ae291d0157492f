/** The system of "Psionics Saga-ized!!!". */
module io.github.psionics.saga {
    requires transitive io.github.psionics;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics.saga;
    exports io.github.psionics.saga.action;
    exports io.github.psionics.saga.mechanic;
    exports io.github.psionics.saga.power;

    provides io.github.psionics.PsionicSystem with
            io.github.psionics.saga.Saga;
}
