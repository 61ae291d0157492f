package io.github.psionics.text;

import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import java.util.ArrayList;
import java.util.List;

/** The descriptive text of a system as messages, so that a host's bundle can translate it. */
public record Descriptions(Rulebook<?> rules) {
    public static Descriptions of(Rulebook<?> rules) {
        return new Descriptions(rules);
    }

    /** Returns an action's rule in words. */
    public Message summary(ActionType<?> action) {
        return message("action." + action.id(), action.summary());
    }

    /** Returns an action's cost in words. */
    public Message cost(ActionType<?> action) {
        return message("cost." + action.id(), action.cost());
    }

    /** Returns a power's rule in words. */
    public Message summary(Power<?> power) {
        return Named.<ActionType<?>>find(power.id(), rules.actions())
                .<Message>map(this::summary)
                .getOrElse(() -> message("action." + power.id(), power.summary()));
    }

    /** Returns a reaction's cost in words. */
    public Message cost(Power.Reaction<?, ?> reaction) {
        return message("cost." + reaction.id(), reaction.cost());
    }

    /** Returns what one of an action's parameters means. */
    public Message meaning(ActionType<?> action, Param<?> param) {
        return message("param." + action.id() + "." + param.id(), param.description());
    }

    public Message meaning(Field<?, ?> field) {
        return message("field." + field.id(), field.description());
    }

    public Message question(Ruling<?> ruling) {
        return message("question." + ruling.id(), ruling.question());
    }

    /** Returns why a ruling's default is the default. */
    public Message reason(Ruling<?> ruling) {
        return message("reason." + ruling.id(), ruling.reason());
    }

    /** Returns every one of these messages. */
    public List<Message> all() {
        List<Message> all = new ArrayList<>();
        for (ActionType<?> action : rules.actions()) {
            all.add(summary(action));
            all.add(cost(action));
            action.params().forEach(param -> all.add(meaning(action, param)));
        }
        for (Power<?> power : rules.powers()) {
            // A power that is also an action is described as that action.
            if (Named.<ActionType<?>>find(power.id(), rules.actions()).isEmpty()) {
                all.add(summary(power));
                if (power instanceof Power.Reaction<?, ?> reaction) {
                    all.add(cost(reaction));
                }
            }
        }
        rules.fields().forEach(field -> all.add(meaning(field)));
        rules.rulings().forEach(ruling -> all.addAll(List.of(question(ruling), reason(ruling))));
        return List.copyOf(all);
    }

    private Message message(String key, String english) {
        return Message.of(rules.id() + ".about." + key, english);
    }
}
