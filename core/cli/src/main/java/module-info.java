/** The command line, which sees game systems only through the SPI. */
module io.github.psionics.cli {
    requires io.github.psionics.json;
    requires info.picocli;
    requires java.desktop;
    requires org.apache.xmlgraphics.batik.svggen;
    requires org.apache.xmlgraphics.batik.awt.util;
    requires org.knowm.xchart;
    requires static org.jspecify;

    exports io.github.psionics.cli;
}
