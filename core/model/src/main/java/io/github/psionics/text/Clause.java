package io.github.psionics.text;

import java.util.List;

/**
 * One citable statement of a rule. As the purpose of a roll it is a noun phrase ("the Psicraft check"). As a note, a
 * refusal or a question it is a sentence, in which {@code {0}} is the creature concerned and {@code {1}} onward are the
 * rule's arguments. Figures belong in arguments, so that a player's view can hide them.
 *
 * @param key its stable name: a refusal's code, and the key under which a host replaces the English
 * @param english the template
 * @param origin where it comes from
 * @param citation the heading that it belongs to
 * @param reason for a reading, why it is the best one; otherwise empty
 */
public record Clause(String key, String english, Origin origin, Citation citation, String reason) {
    /** Returns this clause's message with its placeholders' arguments. */
    public Message with(Object... arguments) {
        return new Message(key, english, List.of(arguments));
    }
}
