package io.github.psionics.cli.terminal;

import io.github.psionics.plain.Names;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Readable text that is being put together, for a terminal or as Markdown for a chat. */
public final class Page {
    private final boolean markdown;
    private final List<String> lines = new ArrayList<>();
    private final ChatMessage chat = new ChatMessage();
    private final Set<String> sources = new LinkedHashSet<>();
    private boolean afterGap = true;

    public Page(boolean markdown) {
        this.markdown = markdown;
    }

    public Page heading(String text) {
        return markdown ? gap().chat("**", text, "**") : paragraph(text);
    }

    public Page paragraph(Object text) {
        return gap().line(text.toString());
    }

    /** Adds a line straight under the last. */
    public Page line(String text) {
        return hanging("", text);
    }

    /** Adds a line that folds under its own start, after a label or an indent that a chat leaves out. */
    public Page hanging(String margin, String text) {
        return markdown ? chat("", text, "") : folded(margin, text, "");
    }

    /** Adds a few lines that tell of one thing, the first as their heading. */
    public Page account(List<Message> messages) {
        heading(messages.get(0).toString());
        messages.stream().skip(1).forEach(message -> item(message.toString()));
        return this;
    }

    public Page item(String text) {
        return markdown ? chat("- ", text, "") : folded("  - ", text, "");
    }

    /** Adds a step of an explanation. Its source's title is given once, by {@link #sources}. */
    public Page item(Line line) {
        String tag = Names.of(line.origin()) + ": " + cite(line.citation());
        return markdown
                ? chat("- ", line.text(), " *(" + ChatMessage.escape(tag) + ")*")
                : folded("  - ", line.text(), "[" + tag + "]");
    }

    /** Adds a line under the last item. */
    public Page detail(String text) {
        return markdown ? chat("  - ", text, "") : folded("      ", text, "");
    }

    private Page chat(String before, String text, String after) {
        chat.add(before + ChatMessage.escape(text) + after);
        afterGap = false;
        return this;
    }

    private Page folded(String margin, String text, String tail) {
        lines.addAll(Columns.fold(margin, text, tail));
        afterGap = false;
        return this;
    }

    public String cite(Citation citation) {
        Source source = citation.source();
        if (!source.id().equals(Source.LIBRARY.id())) {
            sources.add(source.title());
        }
        return citation.heading();
    }

    public Page table(Columns table) {
        table.lines().forEach(markdown ? chat::addCode : lines::add);
        afterGap = false;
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
        if (!afterGap) {
            line("");
        }
        afterGap = true;
        return this;
    }

    /** Tells whether {@link #printTo} can print all of it. */
    public boolean fits() {
        return chat.fits();
    }

    /** Prints what was added since the last time. */
    public void printTo(Terminal terminal) {
        (markdown ? chat.lines() : lines).forEach(terminal::print);
        lines.clear();
    }
}
