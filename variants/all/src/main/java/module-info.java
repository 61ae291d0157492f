/** Every system in one dependency. Void Pirates is not always published, so a module that uses it names it too. */
module io.github.psionics.all {
    requires transitive io.github.psionics.hyperlite;
    requires transitive io.github.psionics.mystic;
    requires transitive io.github.psionics.palladium;
    requires transitive io.github.psionics.saga;
}
