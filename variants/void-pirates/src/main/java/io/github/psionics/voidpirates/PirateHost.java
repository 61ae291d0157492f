package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Formula;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.vavr.control.Option;
import java.util.List;

/** What the host's steps do to a Void Pirates sheet. */
final class PirateHost implements HostRules<PirateSheet> {
    private static final Param<String> HARM_KIND = Param.of(
            "kind",
            "The sort of damage; a levitating creature takes none from a " + Levitation.FALL + ".",
            Kind.text());

    @Override
    public int roundSeconds() {
        return Attempt.ROUND_SECONDS;
    }

    @Override
    public Option<NumberField<PirateSheet>> health() {
        return Option.some(PirateFields.HP);
    }

    @Override
    public boolean isDown(PirateSheet sheet) {
        return sheet.hp() <= 0;
    }

    @Override
    public List<Param<?>> strikeParams() {
        return List.of(Bonuses.ATTRIBUTE, ActionRoll.FORESIGHT, Wounds.ARMOUR);
    }

    @Override
    public Verdict strike(Strike<PirateSheet> strike) {
        Action<PirateSheet> step = strike.step();
        Formula attack = strike.attack()
                .plus(
                        "adrenaline surge",
                        step.has(Bonuses.ATTRIBUTE)
                                ? MetabolismControl.surge(strike.attacker().sheet(), step.get(Bonuses.ATTRIBUTE))
                                : 0)
                .plus("foresight", step.get(ActionRoll.FORESIGHT) ? Precognition.spendForesight(strike.attacker()) : 0);
        return strike.hits(attack, strike.needs())
                ? strike.deal(Wounds.pastArmour(
                        strike.target(), strike.rollDamage(), step.get(Wounds.ARMOUR), Wounds.Piercing.NONE))
                : strike.miss();
    }

    @Override
    public void eventHappens(Creature<PirateSheet> creature, String event) {
        if (event.equals(Duration.UntilEvent.SCENE_ENDS.event())) {
            creature.lose(PirateEffects.LEVITATING);
        }
    }

    /** Format 1 has levitation last for the scene, whatever befalls the psion. */
    @Override
    public PirateSheet upgrade(PirateSheet sheet, String name, int format) {
        return sheet.withEffects(sheet.effects()
                .changed(effect -> !effect.is(PirateEffects.LEVITATING)
                        ? effect
                        : isDown(sheet) ? null : effect.withDuration(Duration.maintained())));
    }

    @Override
    public List<Param<?>> harmParams() {
        return List.of(HARM_KIND);
    }

    @Override
    public Verdict harm(Creature<PirateSheet> target, int amount, Action<PirateSheet> step) {
        boolean spared = Levitation.spares(target, step.find(HARM_KIND).getOrElse(""));
        target.table().report(Quantity.DAMAGE, spared ? 0 : Wounds.deal(target, amount, Wounds.Piercing.NONE));
        return Outcome.SUCCESS;
    }

    @Override
    public Verdict mend(Creature<PirateSheet> target, int amount, Action<PirateSheet> step) {
        target.table().report(Quantity.HEALED, Wounds.heal(target, amount));
        return Outcome.SUCCESS;
    }

    @Override
    public void timePasses(Creature<PirateSheet> creature, long seconds, boolean resting) {
        MetabolismControl.timePasses(creature, seconds);
    }

    @Override
    public PirateSheet ableTo(PirateSheet sheet, Action<PirateSheet> action) {
        Traits traits = sheet.traits();
        if (action.type().rule() instanceof Activation activation) {
            Talent talent = activation.use().talent();
            return sheet.knowing(talent, Math.max(1, traits.rank(talent)));
        }
        return sheet.withTraits(Advancement.ableTo(traits, action));
    }
}
