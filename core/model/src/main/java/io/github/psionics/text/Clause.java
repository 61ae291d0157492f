package io.github.psionics.text;

import io.github.psionics.ValueStyle;
import io.vavr.control.Option;
import java.util.List;
import org.immutables.value.Value;

/**
 * One citable statement of a rule. As the purpose of a roll it is a noun phrase ("the Psicraft check"). As a note, a
 * refusal or a question it is a sentence, in which {@code {0}} is the creature concerned and {@code {1}} onward are the
 * rule's arguments.
 *
 * <p>Only the GM and that creature's player see it, unless it is marked:
 *
 * <pre>{@code CITED.host("hurt", "{0} takes {1} damage, and has {2} hp.").seenAs("{0} takes {1} damage.")}</pre>
 */
@ValueStyle
@Value.Immutable
public abstract sealed class Clause permits ImmutableClause {
    Clause() {}

    /** Returns its stable name: a refusal's code, and the key under which a host replaces the English. */
    public abstract String key();

    public abstract String english();

    public abstract Origin origin();

    public abstract Citation citation();

    /** Returns, for a reading, why it is the best one; otherwise it is empty. */
    public abstract String reason();

    /** Returns which players may see it whole. The GM sees everything. */
    @Value.Default
    public Audience audience() {
        return Audience.OWNER;
    }

    /** Returns what anyone else who is present sees in its place, if anything. */
    @Value.Default
    public Option<Clause> outwardForm() {
        return Option.none();
    }

    /** Tells, for the purpose of a roll, whether the dice or the modifiers would give another creature away. */
    @Value.Default
    public boolean hidesModifiers() {
        return false;
    }

    /** Returns this clause's message with its placeholders' arguments. */
    public final Message with(Object... arguments) {
        return new Message(key(), english(), List.of(arguments));
    }

    /** Returns a copy that everyone present sees. Of an effect they see that it begins and ends, and not its size or time. */
    public final Clause open() {
        return toBuilder().audience(Audience.EVERYONE).build();
    }

    /** Returns a copy that the action's actor sees too, as for what a probe finds. */
    public final Clause toActor() {
        return toBuilder().audience(Audience.ACTOR).build();
    }

    /** Returns a copy that no player sees, not even that of the creature concerned. */
    public final Clause gmOnly() {
        return toBuilder().audience(Audience.GM).build();
    }

    /** Returns a copy for which those who may not see it get this sentence, with only the arguments that it uses. */
    public final Clause seenAs(String outwardly) {
        Clause seen = citation().clause(key() + ".seen", outwardly, origin(), reason());
        return toBuilder().outwardForm(Option.some(seen)).build();
    }

    /** Returns the purpose of a roll whose dice or modifiers come from another's sheet; the roller sees only that it rolled. */
    public final Clause withHiddenModifiers() {
        return toBuilder().hidesModifiers(true).build();
    }

    private ImmutableClause.Builder toBuilder() {
        return ImmutableClause.builder().from(this);
    }

    /** Who may see a clause, from the fewest up. */
    public enum Audience {
        /** No player. */
        GM,
        /** The player of the creature concerned. */
        OWNER,
        /** That player, and the actor's. */
        ACTOR,
        /** Everyone present. */
        EVERYONE
    }
}
