/** Scenarios, saved games and answers as JSON. */
module io.github.psionics.json {
    requires transitive io.github.psionics;
    requires tools.jackson.core;
    requires static org.jspecify;

    exports io.github.psionics.json;
}
