package io.github.psionics.cli.chart;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.plain.Names;
import java.util.List;
import java.util.Map;

/**
 * What a chart shows. It is plain numbers, so that the chart library is loaded only when something is drawn.
 *
 *
 * @param up the name of the vertical axis
 * @param series a height for each value of the axis, by name; NaN where there is none
 * @param bars whether to draw bars rather than lines
 */
public record Plot(String title, Axis across, String up, Map<String, List<Double>> series, boolean bars) {
    public static final String OPTION = "--chart";
    public static final String CHANCE = "chance (%)";

    private static final int MOST_SERIES = 24;

    /** Refuses a file that could not be drawn, before the odds are worked out. */
    public static void check(String file) {
        if (!isSvg(file) && !Names.fold(file).endsWith(".png")) {
            throw new BadInputException("the file's name must end in .png or .svg").at(OPTION);
        }
        UserFiles.writable(file);
    }

    private static boolean isSvg(String file) {
        return Names.fold(file).endsWith(".svg");
    }

    public Plot markedAsSampled() {
        return new Plot(title, across, "sampled " + up, series, bars);
    }

    public void drawTo(String file) {
        Limits.require(series.size(), MOST_SERIES, "lines in a chart");
        System.setProperty("java.awt.headless", "true");
        byte[] picture;
        try {
            picture = isSvg(file) ? Painter.svg(this) : Painter.png(this);
        } catch (LinkageError | InternalError error) {
            throw new BadInputException("cannot draw a chart: this Java runtime lacks its graphics libraries or has no"
                    + " fonts (on Debian, install fontconfig and fonts-dejavu-core); --csv needs neither");
        }
        UserFiles.replace(file, picture, () -> {});
    }
}
