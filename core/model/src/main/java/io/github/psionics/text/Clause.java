package io.github.psionics.text;

import io.vavr.control.Option;
import java.util.List;

/**
 * One citable statement of a rule. As the purpose of a roll it is a noun phrase ("the Psicraft check"). As a note, a
 * refusal or a question it is a sentence, in which {@code {0}} is the creature concerned and {@code {1}} onward are the
 * rule's arguments.
 *
 * <p>Only the GM and that creature's player see it, unless it is marked:
 *
 * <pre>{@code CITED.host("hurt", "{0} takes {1} damage, and has {2} hit points.").seenAs("{0} takes {1} damage.")}</pre>
 *
 * @param key its stable name: a refusal's code, and the key under which a host replaces the English
 * @param english the template
 * @param origin where it comes from
 * @param citation the heading that it belongs to
 * @param reason for a reading, why it is the best one; otherwise empty
 * @param secrecy which players may know it
 */
public record Clause(String key, String english, Origin origin, Citation citation, String reason, Secrecy secrecy) {
    /** Returns this clause's message with its placeholders' arguments. */
    public Message with(Object... arguments) {
        return new Message(key, english, List.of(arguments));
    }

    /** Returns a copy that everyone present sees. Of an effect they see that it begins and ends, and not its size or time. */
    public Clause open() {
        return shownTo(Secrecy.Audience.EVERYONE);
    }

    /** Returns a copy that the action's actor sees too, as for what a probe finds. */
    public Clause toActor() {
        return shownTo(Secrecy.Audience.ACTOR);
    }

    /** Returns a copy that no player sees, not even that of the creature concerned. */
    public Clause gmOnly() {
        return shownTo(Secrecy.Audience.GM);
    }

    /** Returns a copy for which those who may not see it get this sentence, with only the arguments that it uses. */
    public Clause seenAs(String outwardly) {
        Clause seen = new Clause(key + ".seen", outwardly, origin, citation, reason, Secrecy.PRIVATE);
        return kept(new Secrecy(secrecy.audience(), Option.some(seen), secrecy.hidesModifiers()));
    }

    /** Returns the purpose of a roll whose dice or modifiers come from another's sheet; the roller sees only that it rolled. */
    public Clause withHiddenModifiers() {
        return kept(new Secrecy(secrecy.audience(), secrecy.seenAs(), true));
    }

    private Clause shownTo(Secrecy.Audience audience) {
        return kept(new Secrecy(audience, secrecy.seenAs(), secrecy.hidesModifiers()));
    }

    private Clause kept(Secrecy changed) {
        return new Clause(key, english, origin, citation, reason, changed);
    }
}
