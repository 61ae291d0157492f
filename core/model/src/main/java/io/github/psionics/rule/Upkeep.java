package io.github.psionics.rule;

import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;

/**
 * The powers that a creature keeps going. Each is an effect on its owner whose subject is the power's id, and the
 * effect's duration says when it lapses. This class starts and finds them, and has the rules of the two actions that
 * go with them: one keeps a power up, and one lets it go.
 *
 * <pre>{@code
 * static final Upkeep HUM = Upkeep.of(HUMMING.lasting(Duration.keptUpEachRound()), SILENT, NOT_THAT);
 * HUM.start(singer, HUM.effect("drone").aimedAt(target.name()));
 * }</pre>
 */
public final class Upkeep {
    private final Effect held;
    private final Clause idle;
    private final Clause notHeld;
    private final Map<EffectKind, String> others;

    private Upkeep(Effect held, Clause idle, Clause notHeld, Map<EffectKind, String> others) {
        this.held = held;
        this.idle = idle;
        this.notHeld = notHeld;
        this.others = others;
    }

    /**
     * Returns the upkeep that is recorded by copies of an effect.
     *
     * @param idle the refusal for a creature that keeps nothing up
     * @param notHeld the refusal for one that does not keep up the power {@code {1}}
     */
    public static Upkeep of(Effect held, Clause idle, Clause notHeld) {
        return new Upkeep(held, idle, notHeld, Map.of());
    }

    /** Returns this upkeep, also covering a power that leaves an effect of its own on its owner. */
    public Upkeep including(EffectKind kind, String power) {
        Map<EffectKind, String> more = new HashMap<>(others);
        more.put(kind, power);
        return new Upkeep(held, idle, notHeld, more);
    }

    /** Returns the effect that records a power, to which you can add a target or an amount. */
    public Effect effect(String power) {
        return held.about(power);
    }

    /** Starts or renews a power, in place of any earlier use of it, whatever that was aimed at. To hold it on several creatures, {@link Creature#gain} an effect for each. */
    public <S extends Sheet<S>> void start(Creature<S> owner, Effect effect) {
        owner.set(owner.sheet().withEffects(owner.effects().minus(old -> old.is(effect.kind(), effect.subject()))));
        owner.gain(effect);
    }

    /** Tells whether a power is being kept up on this creature or, if the name is empty, at all. */
    public boolean holds(Effects effects, String power, String target) {
        for (int index = 0; index < effects.size(); index++) {
            Effect effect = effects.get(index);
            if (powerOf(effect).equals(power)
                    && (target.isEmpty() || effect.creature().equals(target))) {
                return true;
            }
        }
        return false;
    }

    /** Ends a power, if it is being kept up. */
    public void stop(Creature<?> owner, String power) {
        owner.lose(effect -> powerOf(effect).equals(power));
    }

    /** Returns the effect that records a power, if it is being kept up. */
    public Option<Effect> find(Effects effects, String power) {
        for (Effect effect : effects.toList()) {
            if (powerOf(effect).equals(power)) {
                return Option.some(effect);
            }
        }
        return Option.none();
    }

    /** Returns the rule that runs the {@link Power#upkeep} of the power that a parameter names. */
    public <S extends Sheet<S>> Rule<S> maintain(Param<String> power) {
        return (table, action) -> {
            Creature<S> owner = table.actor();
            if (isIdle(owner)) {
                return owner.refuse(idle);
            }
            String id = action.get(power);
            Option<Rule<S>> rule = table.rulebook().power(id).upkeep();
            return rule.isDefined() && find(owner.effects(), id).isDefined()
                    ? rule.get().resolve(table, action)
                    : owner.refuse(notHeld, Message.word(id));
        };
    }

    /** Returns the rule that lets go of the power that a parameter names, or of all if it is not given. */
    public <S extends Sheet<S>> Rule<S> release(Param<String> power) {
        return (table, action) -> {
            Creature<S> owner = table.actor();
            if (isIdle(owner)) {
                return owner.refuse(idle);
            }
            if (!action.has(power)) {
                owner.lose(this::covers);
            } else if (find(owner.effects(), action.get(power)).isDefined()) {
                stop(owner, action.get(power));
            } else {
                return owner.refuse(notHeld, Message.word(action.get(power)));
            }
            return Outcome.SUCCESS;
        };
    }

    /** Returns a menu row for each power that is being kept up, such as {@code maintain crush}. */
    public <S extends Sheet<S>> Candidate.Rows<S> rows(Param<String> power) {
        return (row, sheet, rules) -> sheet.effects().toList().stream()
                .map(this::powerOf)
                .filter(rules.powerIds()::contains)
                .distinct()
                .map(id -> row.inMode(power, id))
                .toList();
    }

    private boolean isIdle(Creature<?> owner) {
        return owner.effects().count(this::covers) == 0;
    }

    private boolean covers(Effect effect) {
        return effect.is(held.kind()) || others.containsKey(effect.kind());
    }

    private String powerOf(Effect effect) {
        return effect.is(held.kind()) ? effect.subject() : others.getOrDefault(effect.kind(), "");
    }
}
