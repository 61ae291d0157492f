package io.github.psionics.mystic;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import java.util.List;

/**
 * A creature in the mystic system.
 *
 * @param traits its ranks and scores
 * @param abilities the ids of the abilities that the skill has given it, in alphabetical order
 * @param innate the ids of the abilities that it was born with, in alphabetical order
 * @param failures its failed attempts today
 * @param sinceFailure the seconds since the last of those failures; 0 when there is none
 * @param effects its locks and running abilities
 */
public record MysticSheet(
        Traits traits, List<String> abilities, List<String> innate, int failures, int sinceFailure, Effects effects)
        implements Sheet<MysticSheet> {
    /** A living creature with no psionics and no bonuses. */
    public static final MysticSheet BLANK = of(Traits.builder().build());

    private static final Formula D20 = Formula.of(Dice.die(20));

    /** Puts the ids in order and drops a clock that cannot matter, so that equal states are equal. */
    public MysticSheet {
        abilities = AbilitySet.of(abilities);
        innate = AbilitySet.of(innate);
        sinceFailure = failures > 0 ? sinceFailure : 0;
    }

    /** Returns a creature with no abilities. */
    public static MysticSheet of(Traits traits) {
        return new MysticSheet(traits, List.of(), List.of(), 0, 0, Effects.NONE);
    }

    /** Returns this sheet with more abilities of the skill. */
    public MysticSheet knowing(Ability... more) {
        return withAbilities(AbilitySet.plus(abilities, more));
    }

    /** Returns this sheet with more innate abilities. */
    public MysticSheet bornWith(Ability... more) {
        return withInnate(AbilitySet.plus(innate, more));
    }

    /** Returns this sheet with other traits. */
    public MysticSheet withTraits(Traits value) {
        return new MysticSheet(value, abilities, innate, failures, sinceFailure, effects);
    }

    /** Returns this sheet with another count of today's failures. It starts no lock. */
    public MysticSheet withFailures(int value) {
        return new MysticSheet(traits, abilities, innate, value, value > failures ? 0 : sinceFailure, effects);
    }

    @Override
    public MysticSheet withEffects(Effects value) {
        return new MysticSheet(traits, abilities, innate, failures, sinceFailure, value);
    }

    MysticSheet withSinceFailure(int seconds) {
        return new MysticSheet(traits, abilities, innate, failures, seconds, effects);
    }

    MysticSheet withAbilities(List<String> ids) {
        return new MysticSheet(traits, ids, innate, failures, sinceFailure, effects);
    }

    MysticSheet withInnate(List<String> ids) {
        return new MysticSheet(traits, abilities, ids, failures, sinceFailure, effects);
    }

    /** Tells whether it has this ability, innate or from the skill. */
    public boolean has(Ability ability) {
        return isInnate(ability) || AbilitySet.has(abilities, ability);
    }

    /** Tells whether it was born with this ability. */
    public boolean isInnate(Ability ability) {
        return AbilitySet.has(innate, ability);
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
        return AbilitySet.of(effects.toList().stream()
                .filter(effect -> effect.is(MysticEffects.RUNNING) || effect.is(MysticEffects.CONCENTRATING))
                .map(Effect::subject)
                .toList());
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
