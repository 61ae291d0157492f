package io.github.psionics.voidpirates.mechanics;

import io.github.psionics.Action;
import io.github.psionics.Named;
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
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.ActionRoll;
import io.github.psionics.voidpirates.Advancement;
import io.github.psionics.voidpirates.Bonuses;
import io.github.psionics.voidpirates.Levitation;
import io.github.psionics.voidpirates.PirateFields;
import io.github.psionics.voidpirates.PirateSheet;
import io.github.psionics.voidpirates.Talent;
import io.github.psionics.voidpirates.Traits;
import io.vavr.control.Option;
import java.util.List;

/** What the host's steps do to a Void Pirates sheet. */
public final class PirateHost implements HostRules<PirateSheet> {
    private static final Param<String> HARM_KIND = Param.of(
            "kind",
            "The sort of damage; a levitating creature takes none from a " + Levitation.FALL + ".",
            Kind.text());
    private static final Clause SPARED = Headings.TABLE
            .text("levitation.spared", "{0} floats, and the fall does no harm.")
            .open();

    @Override
    public int roundSeconds() {
        return Success.ROUND_SECONDS;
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
        return List.of(Bonuses.ATTRIBUTE, ActionRoll.FORESIGHT, ActionRoll.ARMOUR);
    }

    @Override
    public Verdict strike(Strike<PirateSheet> strike) {
        Action<PirateSheet> step = strike.step();
        Formula attack = Modifiers.forHost(strike.attacker(), strike.attack(), step);
        return strike.hits(attack, strike.needs())
                ? strike.deal(Wounds.pastArmour(
                        strike.target(), strike.rollDamage(), step.get(ActionRoll.ARMOUR), Wounds.Piercing.NONE))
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
        boolean spared = target.effects().has(PirateEffects.LEVITATING)
                && step.find(HARM_KIND).exists(kind -> Named.same(kind, Levitation.FALL));
        if (spared) {
            target.note(SPARED);
        }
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
        if (resting) {
            creature.lose(PirateEffects.LEVITATING);
        }
        Wounds.healOver(creature, seconds);
    }

    /** A rank that is bought needs its talent, and the price that the host gives. */
    @Override
    public PirateSheet ableTo(PirateSheet sheet, Action<PirateSheet> action) {
        if (!action.type().takes(Advancement.COST)) {
            return HostRules.super.ableTo(sheet, action);
        }
        Traits traits = sheet.traits().xp() == 0
                ? sheet.traits().withXp(action.find(Advancement.COST).getOrElse(0))
                : sheet.traits();
        for (Talent talent : action.find(Advancement.TALENT)) {
            traits = traits.withTalents(traits.talents().plus(talent.id()));
        }
        return HostRules.super.ableTo(sheet.withTraits(traits), action);
    }
}
