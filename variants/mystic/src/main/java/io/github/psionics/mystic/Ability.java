package io.github.psionics.mystic;

import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.ValueStyle;
import java.util.Objects;
import org.immutables.value.Value;

/**
 * One entry of the host's table. What it does in the story is the host's to apply.
 *
 * @param id its name, kept in lower case
 * @param save the saving throw against it
 * @param duration how long a use lasts
 * @param seconds the length of a timed use
 * @param summary what it does
 */
@ValueStyle
@Value.Builder
public record Ability(String id, Save save, Span duration, int seconds, String summary) implements Named, WithAbility {
    private static final int TEN_MINUTES = 600;

    /** Puts the id in the form in which names are compared, and checks that a timed use takes time. */
    public Ability {
        id = Named.fold(id);
        Objects.requireNonNull(save, "save");
        Objects.requireNonNull(duration, "duration");
        Objects.requireNonNull(summary, "summary");
        if (seconds < 1) {
            throw new BadInputException("expected 1 or more, but found " + seconds).at("seconds");
        }
    }

    /** Returns an ability that, if timed, lasts the usual ten minutes. */
    public static Ability of(String id, Save save, Span duration) {
        return new Ability(id, save, duration, TEN_MINUTES, "An ability from the host's table.");
    }
}
