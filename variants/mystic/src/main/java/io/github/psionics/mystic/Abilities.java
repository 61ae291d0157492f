package io.github.psionics.mystic;

import io.github.psionics.Named;
import io.github.psionics.rule.Usage;
import java.util.ArrayList;
import java.util.List;

/** The default table. The source promises one and prints none, so all of it but Telepathy's name is this library's. */
public final class Abilities {
    private static final List<Ability> DECLARED = new ArrayList<>();

    public static final Ability TELEPATHY = of("telepathy", Save.MIND, Span.TIMED, "Reads thoughts and sends them.");
    public static final Ability TELEKINESIS =
            of("telekinesis", Save.BODY, Span.CONCENTRATION, "Moves things without touching them.");
    public static final Ability CLAIRVOYANCE =
            of("clairvoyance", Save.NONE, Span.CONCENTRATION, "Sees a distant place as it is now.");
    public static final Ability DOMINATION =
            of("domination", Save.MIND, Span.CONCENTRATION, "Steers another's actions.");
    public static final Ability EMPATHY = of("empathy", Save.MIND, Span.TIMED, "Senses feelings.");
    public static final Ability HEALING = of("healing", Save.NONE, Span.INSTANT, "Closes wounds.");
    public static final Ability ILLUSION = of("illusion", Save.MIND, Span.TIMED, "Shows a mind what is not there.");
    public static final Ability LEVITATION = of("levitation", Save.NONE, Span.TIMED, "Lifts its user off the ground.");
    public static final Ability MIND_BLAST = of("mind-blast", Save.MIND, Span.INSTANT, "Strikes at a mind.");
    public static final Ability PSYCHOMETRY =
            of("psychometry", Save.NONE, Span.INSTANT, "Reads an object's past by touch.");
    public static final Ability PYROKINESIS = of("pyrokinesis", Save.BODY, Span.INSTANT, "Sets things alight.");
    public static final Ability TELEPORTATION =
            of("teleportation", Save.BODY, Span.INSTANT, "Moves a body across a distance at once.");

    /** The twelve, in the order of a d12. */
    public static final List<Ability> STANDARD = List.copyOf(DECLARED);

    private static final List<Ability> VISIBLE = List.of(TELEKINESIS, HEALING, LEVITATION, PYROKINESIS, TELEPORTATION);

    private Abilities() {}

    /** Returns what an ability is for. Of a host's own, all that is known is whether it can be resisted. */
    static Usage usageOf(Ability ability) {
        return switch (ability.id()) {
            case "telepathy", "clairvoyance", "empathy", "psychometry" -> Usage.SENSE;
            case "healing" -> Usage.HEAL.reportedOnly();
            case "levitation", "teleportation" -> Usage.MOVE;
            case "mind-blast", "pyrokinesis" -> Usage.ATTACK.reportedOnly();
            default -> ability.save() == Save.NONE ? Usage.OTHER : Usage.CONTROL;
        };
    }

    /** Tells whether bystanders would see an ability at work. A host's own is taken to be unseen. */
    static boolean isVisible(String id) {
        return Named.find(id, VISIBLE).isDefined();
    }

    private static Ability of(String id, Save save, Span duration, String summary) {
        Ability ability =
                Ability.of(id, save, duration).withSummary(summary + " (This library's entry, not the source's.)");
        DECLARED.add(ability);
        return ability;
    }
}
