/** The contract suite that every PsionicSystem must pass, and the generators behind it. */
module io.github.psionics.testkit {
    requires transitive io.github.psionics;
    requires transitive net.jqwik.api;
    requires io.github.psionics.json;
    requires static org.jspecify;

    exports io.github.psionics.testkit;

    opens io.github.psionics.testkit;
}
