package io.github.psionics.cli.terminal;

import io.github.psionics.field.Names;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Readable text that is being put together, for a terminal or as Markdown. */
public final class Page {
    private final boolean markdown;
    private final List<String> lines = new ArrayList<>();
    private final Set<String> sources = new LinkedHashSet<>();

    public Page(boolean markdown) {
        this.markdown = markdown;
    }

    public Page heading(String text) {
        return gap().add("**" + Escapes.markdown(text) + "**", Columns.fold("", text));
    }

    public Page paragraph(String text) {
        return gap().add(Escapes.markdown(text), Columns.fold("", text));
    }

    public Page item(String text) {
        return item(text, "");
    }

    /** Adds a step of an explanation. Its source's title is given once, by {@link #sources}. */
    public Page item(Line line) {
        return item(line.text(), Names.of(line.origin()) + ": " + cite(line.citation()));
    }

    private Page item(String text, String tag) {
        String source = tag.isEmpty() ? "" : " *(" + Escapes.markdown(tag) + ")*";
        return add(
                "- " + Escapes.markdown(text) + source,
                Columns.fold("  - ", text, tag.isEmpty() ? "" : "[" + tag + "]"));
    }

    private Page add(String asMarkdown, List<String> asText) {
        lines.addAll(markdown ? List.of(asMarkdown) : asText);
        return this;
    }

    /** Adds a line under the last item. */
    public Page detail(String text) {
        return add("  - " + Escapes.markdown(text), Columns.fold("      ", text));
    }

    /** Adds a line under a table. */
    public Page note(String text) {
        return markdown ? paragraph(text) : add("", Columns.fold("  ", text));
    }

    public String cite(Citation citation) {
        if (!citation.source().equals(Source.LIBRARY)) {
            sources.add(citation.source().title());
        }
        return citation.heading();
    }

    public Page table(Columns table) {
        if (markdown) {
            gap();
        }
        lines.addAll(markdown ? table.markdown() : table.lines());
        return this;
    }

    /** Names the texts whose headings were cited. */
    public Page sources() {
        if (!sources.isEmpty()) {
            paragraph("Headings are from \"" + String.join("\" and \"", sources) + "\".");
        }
        sources.clear();
        return this;
    }

    public Page gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
        return this;
    }

    public List<String> lines() {
        return lines;
    }
}
