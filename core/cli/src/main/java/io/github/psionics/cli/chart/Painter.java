package io.github.psionics.cli.chart;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.json.data.Data;
import io.github.psionics.text.Markdown;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;

/** Draws a {@link Plot} with XChart. Text is drawn as outlines, so a name never becomes markup in an SVG file. */
final class Painter {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 500;
    private static final int LONGEST_TITLE = 100;
    private static final int LONGEST_LABEL = 40;
    private static final int MOST_LABELS = 25;
    private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    // The palette of Okabe and Ito, which readers with colour blindness can tell apart, less its faint yellow.
    private static final Color[] COLOURS = IntStream.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0)
            .mapToObj(Color::new)
            .toArray(Color[]::new);

    private Painter() {}

    static byte[] png(Plot plot) {
        try {
            return BitmapEncoder.getBitmapBytes(chart(plot), BitmapEncoder.BitmapFormat.PNG);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static byte[] svg(Plot plot) {
        try {
            SVGGraphics2D canvas = new SVGGraphics2D(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument());
            canvas.setSVGCanvasSize(new Dimension(WIDTH, HEIGHT));
            chart(plot).paint(canvas, WIDTH, HEIGHT);
            StringWriter text = new StringWriter();
            canvas.stream(text, false);
            return text.toString().getBytes(UTF_8);
        } catch (IOException | ParserConfigurationException error) {
            throw new IllegalStateException(error);
        }
    }

    private static Chart<?, ?> chart(Plot plot) {
        requireFonts();
        Chart<? extends AxesChartStyler, ?> chart = plot.bars() ? bars(plot) : lines(plot);
        chart.setTitle(label(plot.title(), LONGEST_TITLE));
        chart.setXAxisTitle(label(plot.across().key(), LONGEST_TITLE));
        chart.setYAxisTitle(label(plot.up(), LONGEST_TITLE / 2));
        AxesChartStyler style = chart.getStyler();
        style.setLocale(Locale.ROOT).setyAxisTickLabelsFormattingFunction(Painter::tick);
        style.setChartBackgroundColor(Color.WHITE).setSeriesColors(COLOURS).setLegendBorderColor(Color.WHITE);
        style.setChartTitleFont(FONT.deriveFont(Font.BOLD)).setLegendFont(FONT);
        style.setLegendVisible(plot.series().size() > 1);
        style.setAxisTitleFont(FONT).setAxisTickLabelsFont(FONT).setPlotGridLinesColor(new Color(0xe0e0e0));
        style.setPlotGridLinesStroke(new BasicStroke(1));
        if (plot.series().values().stream().flatMap(List::stream).noneMatch(height -> height < 0)) {
            style.setYAxisMin(0.0);
        }
        return chart;
    }

    /** Significant digits, since a fixed number of decimals would give every tick of a small chance the same label. */
    private static String tick(double value) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(6)).stripTrailingZeros();
        return rounded.scale() < 0 ? rounded.toPlainString() : rounded.toString();
    }

    /** Without fonts, the runtime fails in one of several ways at the first letter that it measures. */
    private static void requireFonts() {
        try {
            var unused = FONT.getStringBounds("0", new FontRenderContext(null, true, true));
        } catch (RuntimeException error) {
            throw new InternalError(error);
        }
    }

    private static CategoryChart bars(Plot plot) {
        CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
        List<String> labels = plot.across().values().stream()
                .map(value -> label(value, LONGEST_LABEL))
                .toList();
        plot.series().forEach((name, heights) -> chart.addSeries(unique(name, chart), labels, heights));
        chart.getStyler().setPlotGridVerticalLinesVisible(false);
        if (labels.size() > MOST_LABELS) {
            chart.getStyler().setXAxisMaxLabelCount(MOST_LABELS);
        }
        if (!plot.across().isNumeric() && String.join("  ", labels).length() > LONGEST_TITLE - 20) {
            chart.getStyler().setXAxisLabelRotation(45);
        }
        return chart;
    }

    private static XYChart lines(Plot plot) {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        List<Double> across =
                plot.across().values().stream().map(Double::valueOf).toList();
        // A line is drawn from left to right, whatever the order in which the values were listed.
        List<Integer> order = IntStream.range(0, across.size())
                .boxed()
                .sorted(Comparator.comparing(across::get))
                .toList();
        plot.series().forEach((name, heights) -> {
            XYSeries line =
                    chart.addSeries(unique(name, chart), Data.each(order, across::get), Data.each(order, heights::get));
            line.setLineStyle(new BasicStroke(2));
        });
        // Every axis is of whole numbers, so a tick between two of them stays unlabelled.
        chart.getStyler().setxAxisTickLabelsFormattingFunction(at -> at % 1 == 0 ? Long.toString(at.longValue()) : " ");
        return chart;
    }

    private static String unique(String name, Chart<?, ?> chart) {
        String label = label(name, LONGEST_LABEL);
        return chart.getSeriesMap().containsKey(label)
                ? label + " #" + (chart.getSeriesMap().size() + 1)
                : label;
    }

    private static String label(String text, int longest) {
        String safe = text.isBlank() ? "(blank)" : Markdown.withoutControls(text);
        return safe.length() > longest ? safe.substring(0, longest) + "..." : safe;
    }
}
