/** Dice, checks, powers, scenes, rulings, exact odds, and the SPI that game systems plug into. */
@SuppressWarnings("module") // The modules that plain is exported to are built after this one.
module io.github.psionics {
    requires transitive io.vavr;
    requires transitive org.apache.commons.numbers.fraction;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.psionics;
    exports io.github.psionics.check;
    exports io.github.psionics.dice;
    exports io.github.psionics.dispute;
    exports io.github.psionics.effect;
    exports io.github.psionics.field;
    exports io.github.psionics.fight;
    exports io.github.psionics.odds;
    exports io.github.psionics.play;
    exports io.github.psionics.rule;
    exports io.github.psionics.text;
    exports io.github.psionics.plain to
            io.github.psionics.cli,
            io.github.psionics.json,
            io.github.psionics.testkit;

    uses io.github.psionics.PsionicSystem;
}
