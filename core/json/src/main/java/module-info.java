/** Scenarios, saved games and answers as JSON. */
@SuppressWarnings("module") // The command line is built after this module.
module io.github.psionics.json {
    requires transitive io.github.psionics;
    requires tools.jackson.core;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics.json;
    exports io.github.psionics.json.answer to
            io.github.psionics.cli;
    exports io.github.psionics.json.data to
            io.github.psionics.cli;
    exports io.github.psionics.json.save to
            io.github.psionics.cli;
    exports io.github.psionics.json.scenario to
            io.github.psionics.cli;
}
