/** Every system in one dependency. */
module io.github.psionics.all {
    requires transitive io.github.psionics.hyperlite;
    requires transitive io.github.psionics.mystic;
    requires transitive io.github.psionics.palladium;
    requires transitive io.github.psionics.saga;
    requires transitive io.github.psionics.voidpirates;
}
