package io.github.psionics.mystic;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.KnownPowers;
import java.util.List;
import org.immutables.value.Value;

/** A creature in the mystic system. {@link MysticFields} describes the values. */
@ValueStyle
@Value.Builder
public record MysticSheet(
        Traits traits, KnownPowers abilities, KnownPowers innate, int failures, int sinceFailure, Effects effects)
        implements Sheet<MysticSheet>, WithMysticSheet {
    /** A living creature with no psionics and no bonuses. */
    public static final MysticSheet BLANK = of(Traits.builder().build());

    private static final Formula D20 = Formula.of(Dice.die(20));

    /** Drops a clock that cannot matter, so that equal states are equal. */
    public MysticSheet {
        sinceFailure = failures > 0 ? sinceFailure : 0;
    }

    /** Returns a creature with no abilities. */
    public static MysticSheet of(Traits traits) {
        return new MysticSheet(traits, KnownPowers.NONE, KnownPowers.NONE, 0, 0, Effects.NONE);
    }

    /** Returns this sheet with more abilities of the skill. */
    public MysticSheet knowing(Ability... more) {
        return withAbilities(plus(abilities, more));
    }

    /** Returns this sheet with more innate abilities. */
    public MysticSheet bornWith(Ability... more) {
        return withInnate(plus(innate, more));
    }

    private static KnownPowers plus(KnownPowers known, Ability[] more) {
        KnownPowers all = known;
        for (Ability ability : more) {
            all = all.plus(ability.id());
        }
        return all;
    }

    @Override
    public MysticSheet withEffects(Effects value) {
        return new MysticSheet(traits, abilities, innate, failures, sinceFailure, value);
    }

    /** Tells whether it has this ability, innate or from the skill. */
    public boolean has(Ability ability) {
        return isInnate(ability) || abilities.has(ability.id());
    }

    public boolean isInnate(Ability ability) {
        return innate.has(ability.id());
    }

    /** Tells whether it has this ability in a form that it can use, locks aside. */
    public boolean canUse(String ability) {
        return innate.has(ability) || (traits.ranks() > 0 && abilities.has(ability));
    }

    /** Tells whether it has a rank or an innate ability, locked or not. */
    public boolean isPsionic() {
        return traits.ranks() > 0 || !innate.isEmpty();
    }

    /** Returns what it is shut out of. */
    public Lock lock() {
        if (effects.has(MysticEffects.DAY_LOCK)) {
            return Lock.DAY;
        }
        return effects.has(MysticEffects.HOUR_LOCK) ? Lock.HOUR : Lock.NONE;
    }

    /** Returns the ids of the abilities that it has running, timed or by concentration. */
    public List<String> active() {
        return effects.toList().stream()
                .filter(effect -> effect.is(MysticEffects.RUNNING) || effect.is(MysticEffects.CONCENTRATING))
                .map(Effect::subject)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns what it rolls against a spell or other mystical effect: a save without a psion's bonus. */
    public Formula saving(Save save) {
        Formula roll = switch (save) {
            case MIND -> D20.plus("Will", traits.will());
            case BODY -> D20.plus("Toughness", traits.toughness());
            case NONE -> throw new BadInputException("save must be mind or body, not none");
        };
        return roll.plus("Mystical Resistance", traits.resistance());
    }
}
