package io.github.psionics.dispute;

import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** A ruling that mattered for the dice that fell. */
@ValueStyle
@Value.Immutable
public abstract sealed class RulingAtIssue<S extends Sheet<S>> permits ImmutableRulingAtIssue {
    private static final Citation CITED = Source.LIBRARY.heading("Disputes");
    private static final Clause OTHERWISE = CITED.host("dispute.otherwise", "If {0} were {1}: {2}");
    private static final Clause UNPLAYABLE =
            CITED.host("dispute.unplayable", "If {0} were {1}, it could not be played as given: {2}");

    RulingAtIssue() {}

    public abstract Ruling<?> ruling();

    /** Returns the name of the value that the table plays by. */
    public abstract String inForce();

    /** Returns the result under each value, by the value's name, the default first. */
    public abstract Map<String, Reading<S>> readings();

    /** Returns the values under which the steps cannot be played as they were given, each with the reason. */
    public abstract Map<String, String> unplayable();

    /** Returns a line for each value but the one in force, with what the dice would come to. */
    public List<Message> alternatives() {
        List<Message> lines = new ArrayList<>();
        readings().forEach((value, reading) -> {
            if (!value.equals(inForce())) {
                lines.add(OTHERWISE.with(ruling().id(), value, reading.summary()));
            }
        });
        unplayable().forEach((value, reason) -> lines.add(UNPLAYABLE.with(ruling().id(), value, reason)));
        return List.copyOf(lines);
    }

    /** Returns what the value of this name means. */
    public Clause meaning(String value) {
        return meaning(ruling(), value);
    }

    private static <E> Clause meaning(Ruling<E> ruling, String value) {
        return ruling.meaning(Names.pick("value of " + ruling.id(), value, ruling.values()));
    }
}
