package io.github.psionics.saga;

import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Source;
import java.util.ServiceLoader;

/**
 * The system {@code saga}.
 *
 * <pre>{@code
 * var kira = SagaSheet.of(Traits.builder().psicraft(1).wis(14).build()).knowing(Lightning.POWER);
 * var scene = Saga.standard().scene().with("kira", kira).with("guard", SagaSheet.BLANK);
 * scene.odds(Lightning.by("kira").at("guard")).of(Quantity.DAMAGE).mean();
 * }</pre>
 */
public final class Saga implements PsionicSystem<SagaSheet> {
    public static final Source SOURCE = new Source("saga", "Psionics Saga-ized!!!");

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public Saga() {}

    /** Returns the rules with every ruling at its default. */
    public static Rulebook<SagaSheet> standard() {
        return StandardRules.RULES;
    }

    /** Returns the rules with some of the {@link SagaRulings} set. */
    public static Rulebook<SagaSheet> with(Rulings... rulings) {
        return standard().withRulings(rulings);
    }

    @Override
    public String id() {
        return SOURCE.id();
    }

    @Override
    public Rulebook<SagaSheet> rulebook() {
        return standard();
    }
}
