package io.github.psionics.text;

/**
 * A heading of a published text, and the maker of the clauses that stand under it.
 *
 * <pre>{@code
 * static final Citation CITED = SOURCE.heading("Lightning");
 * static final Clause HALVED = CITED.text("lightning.halved", "{0} dodges, and takes {1} of the {2}.");
 * }</pre>
 */
public record Citation(Source source, String heading) {
    /** Returns a clause that the source states. */
    public Clause text(String key, String english) {
        return clause(source.id() + "." + key, english, Origin.TEXT, "");
    }

    /** Returns a clause that comes from the host game. */
    public Clause host(String key, String english) {
        return clause(source.id() + "." + key, english, Origin.HOST, "");
    }

    /** Returns a clause that holds under one value of a ruling. */
    public Clause ruled(String key, String english) {
        return clause(source.id() + "." + key, english, Origin.RULING, "");
    }

    /** Returns a clause that is our reading of a gap in the source, with the reason for it. */
    public Clause reading(String key, String english, String reason) {
        return clause(source.id() + "." + key, english, Origin.READING, reason);
    }

    Clause clause(String wholeKey, String english, Origin origin, String reason) {
        return ImmutableClause.builder()
                .key(wholeKey)
                .english(english)
                .origin(origin)
                .citation(this)
                .reason(reason)
                .build();
    }

    @Override
    public String toString() {
        return source.title() + ", \"" + heading + "\"";
    }
}
