package io.github.psionics.saga;

import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.check.Formula;
import io.github.psionics.effect.Effects;
import org.immutables.value.Value;

/** A creature in Saga: what a fight changes, and the {@link Traits} that it seldom does. See {@link SagaFields}. */
@ValueStyle
@Value.Builder
public record SagaSheet(Traits traits, Suite suite, int hp, int strain, Status status, Effects effects)
        implements Sheet<SagaSheet>, WithSagaSheet {
    /** An average, unhurt, first-level non-psion. */
    public static final SagaSheet BLANK = of(Traits.builder().build());

    /** Returns an unhurt creature with no powers. */
    public static SagaSheet of(Traits traits) {
        return new SagaSheet(traits, Suite.EMPTY, traits.maxHp(), 0, Status.OK, Effects.NONE);
    }

    /** Returns this sheet with one more pick of each of these powers. */
    public SagaSheet knowing(SagaPower... powers) {
        Suite more = suite;
        for (SagaPower power : powers) {
            more = more.plus(power.id());
        }
        return withSuite(more);
    }

    @Override
    public SagaSheet withEffects(Effects value) {
        return new SagaSheet(traits, suite, hp, strain, status, value);
    }

    /** Tells whether it has the Psicraft skill. */
    public boolean isPsion() {
        return traits.psicraft().isPresent();
    }

    public boolean isDead() {
        return status == Status.DEAD;
    }

    /** Tells whether it cannot act: dead, unconscious, or at 0 hit points or fewer without Invincible Stand. */
    public boolean isDown() {
        return isDead() || status == Status.UNCONSCIOUS || (hp <= 0 && !effects.has(SagaEffects.STANDING));
    }

    /** Returns an attribute's modifier as it stands, with Augment Organism and any momentary boost. */
    public int modifier(Attribute attribute) {
        int augmented =
                effects.isEmpty() ? 0 : effects.count(effect -> effect.is(SagaEffects.AUGMENTED, attribute.id()));
        return traits.modifier(attribute) + augmented;
    }

    /** Returns whichever of Wisdom and Charisma has the higher modifier. */
    public Attribute strongerMind() {
        return traits.strongerMind();
    }

    /** Returns 2d6 plus an attribute's modifier: what a target rolls against a power. */
    public Formula opposing(Attribute attribute) {
        return Traits.TWO_DICE.plus(attribute.label(), modifier(attribute));
    }
}
