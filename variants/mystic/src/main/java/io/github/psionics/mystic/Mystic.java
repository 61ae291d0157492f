package io.github.psionics.mystic;

import io.github.psionics.BadInputException;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Source;
import java.util.List;
import java.util.ServiceLoader;

/**
 * The system {@code mystic}.
 *
 * <pre>{@code
 * var kira = MysticSheet.of(Traits.builder().ranks(1).build()).knowing(Abilities.TELEPATHY);
 * var scene = Mystic.standard().scene().with("kira", kira).with("guard", MysticSheet.BLANK);
 * scene.odds(Use.against("kira", Abilities.TELEPATHY, "guard", 15)).of(Measure.OUTCOME);
 * }</pre>
 */
public final class Mystic implements PsionicSystem<MysticSheet> {
    public static final Source SOURCE = new Source("mystic", "Psionics (the mystical skill)");

    /** For {@link ServiceLoader}; other callers want {@link #standard}. */
    public Mystic() {}

    /** Returns the rules with the table of {@link Abilities#STANDARD} and every ruling at its default. */
    public static Rulebook<MysticSheet> standard() {
        return MysticRulebook.RULES;
    }

    /** Returns the rules with some of the {@link MysticRulings} set. */
    public static Rulebook<MysticSheet> with(Rulings... rulings) {
        return standard().withRulings(rulings);
    }

    /**
     * Returns the rules with the host's own table. A roll on it counts from 1 in this order.
     *
     * @throws BadInputException if the table lacks {@code telepathy}, or an id is blank or repeated
     */
    public static Rulebook<MysticSheet> withAbilities(List<Ability> abilities) {
        return MysticRulebook.withTable(standard(), new AbilityTable(abilities));
    }

    public static Rulebook<MysticSheet> withAbilities(Ability... abilities) {
        return withAbilities(List.of(abilities));
    }

    @Override
    public String id() {
        return SOURCE.id();
    }

    @Override
    public Rulebook<MysticSheet> rulebook() {
        return standard();
    }
}
