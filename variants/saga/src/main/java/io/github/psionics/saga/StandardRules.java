package io.github.psionics.saga;

import static io.github.psionics.saga.text.Headings.DESCRIPTIONS;
import static io.github.psionics.saga.text.Headings.STUN;
import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.Rulebook;
import io.github.psionics.saga.action.Learning;
import io.github.psionics.saga.action.Maintain;
import io.github.psionics.saga.action.Release;
import io.github.psionics.saga.action.StandUp;
import io.github.psionics.saga.host.SagaHostRules;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.StandardPowers;
import io.github.psionics.saga.power.Stun;
import io.github.psionics.saga.psion.LifeAndDeath;
import io.github.psionics.saga.psion.Recovery;
import io.github.psionics.text.Clause;
import java.util.List;

/** Puts the rulebook together, apart from {@link Saga} so that discovery loads none of it. */
final class StandardRules {
    private static final List<Clause> READINGS = List.of(
            USING_POWERS.reading(
                    "reading.exposure",
                    "A standard or full-round power gives each adjacent foe one attack first, without the psion's Dex bonus. The attack does not interrupt the power; the host makes it, and marks it as provoked.",
                    "The text opens the psion to attacks, and never says that they spoil the power."),
            USING_POWERS.reading(
                    "reading.no-floor",
                    "A contest has no DC to reach, and Lightning and Slam deal half damage on a loss.",
                    "Their own entries say so, and the specific rule outranks the general one about low checks."),
            DESCRIPTIONS.reading(
                    "reading.consent",
                    "No power needs its target's consent.",
                    "Metamorph hints at such a rule, but none is given and the attacks plainly ignore it."),
            DESCRIPTIONS.reading(
                    "reading.untagged",
                    "Only Mind Trick is mind-affecting, so Stun and Farseeing work on the mindless.",
                    "No other power carries the tag."),
            USING_POWERS.reading(
                    "reading.below-zero",
                    "Hit points may go below zero. At 0 or fewer a creature is down unless Invincible Stand holds it up. The host sets its status, except where a power says.",
                    "The text leaves dying to its host game, and Invincible Stand would grant nothing if anyone could act below zero."),
            USING_POWERS.reading(
                    "reading.down",
                    "A creature that is down does not dodge or brace: Lightning and Slam strike it in full, and it opposes Thrust with its size alone. It still saves, and still resists with Wisdom. The dead make no roll but Purge Toxin's save, and Mind Trick, Stun and Sever are refused against them.",
                    "Dodging and bracing are things that a creature does, and only Farseeing and Purge Toxin say what to do about the dead."),
            STUN.reading(
                    "reading.stun-overlap",
                    "Of two stuns the longer holds, and a stun ends any concentration.",
                    "Nothing says that stuns add up, and a stunned psion cannot spend the action to maintain a power."));

    static final Rulebook<SagaSheet> RULES = Rulebook.<SagaSheet>builder()
            .id(Saga.SOURCE.id())
            .summary("A suite of 22 powers, each spent by a 2d6 Psicraft check, with Burn Out for the desperate.")
            .source(Saga.SOURCE)
            .blank(SagaSheet.BLANK)
            .psion(SagaSheet.of(Traits.builder().psicraft(1).wis(14).build()).knowing(Lightning.POWER, Stun.POWER))
            .opponent(SagaSheet.of(Traits.builder().dex(14).maxHp(10).build()))
            .sheetFields(SagaFields.ALL)
            .powers(StandardPowers.ALL.stream().map(SagaPower::toPower).toList())
            .otherActions(List.of(
                    Maintain.ACTION,
                    Release.ACTION,
                    BurnOut.ACTION,
                    Attack.ACTION,
                    StandUp.ACTION,
                    Learning.CREATE,
                    Learning.LEARN,
                    Learning.LEVEL_UP,
                    Learning.CLAIM))
            .addEffect(SagaEffects.IN_STASIS, LifeAndDeath::stasisEnds)
            .addEffect(SagaEffects.STANDING, LifeAndDeath::standEnds)
            .addEffect(SagaEffects.RENEWING, (psion, twelve) -> Recovery.refresh(psion))
            .effects(SagaEffects.ALL) // Replaces the list, so that those three are in it once.
            .addRests(Recovery.REST)
            .rulings(SagaRulings.ALL)
            .addAllReadings(READINGS)
            .addAllReadings(Recovery.READINGS)
            .hostRules(new SagaHostRules())
            .build();

    private StandardRules() {}
}
