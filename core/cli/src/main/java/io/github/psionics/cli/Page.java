package io.github.psionics.cli;

import io.github.psionics.field.Names;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Readable text that is being put together, for a terminal or as Markdown. */
final class Page {
    private final boolean markdown;
    private final List<String> lines = new ArrayList<>();
    private final Set<String> sources = new LinkedHashSet<>();

    Page(boolean markdown) {
        this.markdown = markdown;
    }

    static Page of(Call call) {
        return new Page(call.has(Switch.MARKDOWN));
    }

    Page heading(String text) {
        gap();
        lines.addAll(markdown ? List.of("**" + Escapes.markdown(text) + "**") : Columns.fold("", text));
        return this;
    }

    Page paragraph(String text) {
        gap();
        lines.addAll(markdown ? List.of(Escapes.markdown(text)) : Columns.fold("", text));
        return this;
    }

    Page item(String text) {
        return item(text, "");
    }

    /** Adds a step of an explanation. Its source's title is given once, by {@link #sources}. */
    Page item(Line line) {
        return item(line.text(), Names.of(line.origin()) + ": " + cite(line.citation()));
    }

    private Page item(String text, String tag) {
        if (markdown) {
            lines.add("- " + Escapes.markdown(text) + (tag.isEmpty() ? "" : " *(" + Escapes.markdown(tag) + ")*"));
        } else {
            lines.addAll(Columns.fold("  - ", text, tag.isEmpty() ? "" : "[" + tag + "]"));
        }
        return this;
    }

    /** Adds a line under the last item. */
    Page detail(String text) {
        lines.addAll(markdown ? List.of("  - " + Escapes.markdown(text)) : Columns.fold("      ", text));
        return this;
    }

    /** Adds a line under a table. */
    Page note(String text) {
        if (markdown) {
            return paragraph(text);
        }
        lines.addAll(Columns.fold("  ", text));
        return this;
    }

    String cite(Citation citation) {
        if (!citation.source().equals(Source.LIBRARY)) {
            sources.add(citation.source().title());
        }
        return citation.heading();
    }

    Page table(Columns table) {
        if (markdown) {
            gap();
        }
        lines.addAll(markdown ? table.markdown() : table.lines());
        return this;
    }

    /** Names the texts whose headings were cited. */
    Page sources() {
        if (!sources.isEmpty()) {
            paragraph("Headings are from \"" + String.join("\" and \"", sources) + "\".");
        }
        sources.clear();
        return this;
    }

    Page gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
        return this;
    }

    List<String> lines() {
        return lines;
    }
}
