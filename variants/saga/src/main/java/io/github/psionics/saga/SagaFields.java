package io.github.psionics.saga;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Field;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.vavr.control.Option;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The fields of a {@link SagaSheet}, for measures ({@code HP.of("guard")}) and the host's {@code set} step. */
public final class SagaFields {
    static final Fields<SagaSheet> ALL = new Fields<>();
    private static final Part<SagaSheet, Traits> TRAITS = ALL.part(SagaSheet::traits, SagaSheet::withTraits);

    public static final NumberField<SagaSheet> LEVEL =
            TRAITS.number("level", "The character level.", 0, Traits::level, Traits::withLevel);
    public static final NumberField<SagaSheet> STR = score(Attribute.STR, Traits::str, Traits::withStr);
    public static final NumberField<SagaSheet> DEX = score(Attribute.DEX, Traits::dex, Traits::withDex);
    public static final NumberField<SagaSheet> CON = score(Attribute.CON, Traits::con, Traits::withCon);
    public static final NumberField<SagaSheet> WIS = score(Attribute.WIS, Traits::wis, Traits::withWis);
    public static final NumberField<SagaSheet> CHA = score(Attribute.CHA, Traits::cha, Traits::withCha);
    public static final NumberField<SagaSheet> STR_BONUS = bonus(Attribute.STR, Traits::strBonus, Traits::withStrBonus);
    public static final NumberField<SagaSheet> DEX_BONUS = bonus(Attribute.DEX, Traits::dexBonus, Traits::withDexBonus);
    public static final NumberField<SagaSheet> CON_BONUS = bonus(Attribute.CON, Traits::conBonus, Traits::withConBonus);
    public static final NumberField<SagaSheet> WIS_BONUS = bonus(Attribute.WIS, Traits::wisBonus, Traits::withWisBonus);
    public static final NumberField<SagaSheet> CHA_BONUS = bonus(Attribute.CHA, Traits::chaBonus, Traits::withChaBonus);
    public static final NumberField<SagaSheet> WIS_BOOST = boost(Attribute.WIS, Traits::wisBoost, Traits::withWisBoost);
    public static final NumberField<SagaSheet> CHA_BOOST = boost(Attribute.CHA, Traits::chaBoost, Traits::withChaBoost);
    public static final Field<SagaSheet, Option<Integer>> PSICRAFT = TRAITS.field(
            "psicraft",
            "The Psicraft skill level; absent for a non-psion.",
            Kind.whole(0, NUMBER).optional(),
            traits ->
                    Option.when(traits.psicraft().isPresent(), traits.psicraft().orElse(0)),
            (traits, level) -> traits.withPsicraft(level.map(OptionalInt::of).getOrElse(OptionalInt.empty())));
    public static final Field<SagaSheet, List<String>> SUITE = ALL.field(
            "suite",
            "Its powers, once for each use.",
            Kind.power().list(),
            sheet -> sheet.suite().picks(),
            (sheet, ids) -> sheet.withSuite(sheet.suite().withPicks(ids)));
    public static final Field<SagaSheet, List<String>> SPENT = ALL.field(
            "spent",
            "The part of the suite that is used up.",
            Kind.power().list(),
            sheet -> sheet.suite().spent(),
            (sheet, ids) -> sheet.withSuite(sheet.suite().withSpent(ids)));
    public static final NumberField<SagaSheet> HP = ALL.number(
                    "hp",
                    "Its hit points, which may be below zero; maxHp if omitted.",
                    -NUMBER,
                    NUMBER,
                    SagaSheet::hp,
                    SagaSheet::withHp)
            .orElse(sheet -> sheet.traits().maxHp());
    public static final NumberField<SagaSheet> MAX_HP = TRAITS.number(
                    "maxHp",
                    "The most hit points that healing gives; at least hp if omitted.",
                    0,
                    Traits::maxHp,
                    Traits::withMaxHp)
            .orElse(sheet -> Math.max(sheet.hp(), sheet.traits().maxHp()));
    public static final NumberField<SagaSheet> STRAIN =
            ALL.number("strain", "Its System Strain.", 0, NUMBER, SagaSheet::strain, SagaSheet::withStrain);
    public static final Field<SagaSheet, Status> STATUS = ALL.field(
            "status",
            "Whether it is alive, awake and sane.",
            Kind.oneOf(Status.class),
            SagaSheet::status,
            SagaSheet::withStatus);
    public static final NumberField<SagaSheet> PHYSICAL_SAVE = TRAITS.number(
            "physicalSave",
            "The number that a Physical Effect save must meet.",
            -NUMBER,
            Traits::physicalSave,
            Traits::withPhysicalSave);
    public static final Field<SagaSheet, Size> SIZE =
            TRAITS.field("size", "How large it is.", Kind.oneOf(Size.class), Traits::size, Traits::withSize);
    public static final Field<SagaSheet, Boolean> STABLE = TRAITS.flag(
            "stable",
            "Whether it has four legs or more, or is otherwise hard to push.",
            Traits::stable,
            Traits::withStable);
    public static final Field<SagaSheet, Boolean> FLYING =
            TRAITS.flag("flying", "Whether it hovers or flies.", Traits::flying, Traits::withFlying);
    public static final Field<SagaSheet, Boolean> MINDLESS =
            TRAITS.flag("mindless", "Whether it has no Intelligence.", Traits::mindless, Traits::withMindless);
    public static final Field<SagaSheet, Boolean> MIND_IMMUNE = TRAITS.flag(
            "mindImmune",
            "Whether it is immune to mind-affecting effects.",
            Traits::mindImmune,
            Traits::withMindImmune);
    public static final Field<SagaSheet, Boolean> FEARLESS =
            TRAITS.flag("fearless", "Whether it is immune to fear.", Traits::fearless, Traits::withFearless);
    public static final Field<SagaSheet, Boolean> UNLIVING = TRAITS.flag(
            "unliving", "Whether it is a machine or otherwise not alive.", Traits::unliving, Traits::withUnliving);
    public static final Field<SagaSheet, Boolean> AFFLICTED = TRAITS.flag(
            "afflicted", "Whether a poison or a disease is at work in it.", Traits::afflicted, Traits::withAfflicted);
    public static final Field<SagaSheet, DeathCause> DEATH_CAUSE = TRAITS.field(
            "deathCause",
            "What it died of, if it is dead.",
            Kind.oneOf(DeathCause.class),
            Traits::deathCause,
            Traits::withDeathCause);
    public static final NumberField<SagaSheet> DEAD_ROUNDS = TRAITS.number(
            "deadRounds", "How many rounds it has been dead.", 0, Traits::deadRounds, Traits::withDeadRounds);
    public static final NumberField<SagaSheet> DEAD_SECONDS = TRAITS.number(
                    "deadSeconds",
                    "The seconds that it has been dead beyond those rounds.",
                    0,
                    Traits::deadSeconds,
                    Traits::withDeadSeconds)
            .bookkeeping();
    public static final Field<SagaSheet, Boolean> CREATED = TRAITS.flag(
                    "created",
                    "Whether create has given it its starting powers, even if those were none.",
                    Traits::created,
                    Traits::withCreated)
            .bookkeeping();

    public static final NumberField<SagaSheet> TRIED_AT_LEVEL = TRAITS.number(
                    "triedAtLevel",
                    "The last level at which it tried to learn a power.",
                    0,
                    Traits::triedAtLevel,
                    Traits::withTriedAtLevel)
            .bookkeeping();
    public static final NumberField<SagaSheet> POWERS_OWED = TRAITS.number(
            "powersOwed",
            "How many powers a rise in Wisdom or Charisma has earned that are not yet claimed.",
            0,
            Traits::powersOwed,
            Traits::withPowersOwed);
    public static final NumberField<SagaSheet> WIS_BELOW_BEST =
            belowBest(Attribute.WIS, Traits::wisBelowBest, Traits::withWisBelowBest);
    public static final NumberField<SagaSheet> CHA_BELOW_BEST =
            belowBest(Attribute.CHA, Traits::chaBelowBest, Traits::withChaBelowBest);
    public static final NumberField<SagaSheet> READY = ALL.readOnlyNumber(
            "ready", "How many uses are not spent.", sheet -> sheet.suite().ready());
    public static final NumberField<SagaSheet> POWERS = ALL.readOnlyNumber(
            "powers", "How many uses there are in all.", sheet -> sheet.suite().size());
    public static final Field<SagaSheet, Boolean> STUNNED = SagaEffects.STUNNED.flag(ALL, "Whether it is stunned.");
    public static final Field<SagaSheet, Boolean> PRONE =
            SagaEffects.PRONE.flag(ALL, "Whether Slam has knocked it down.");
    public static final Field<SagaSheet, Boolean> FLEEING = SagaEffects.FLEEING.flag(ALL, "Whether terror drives it.");
    public static final Field<SagaSheet, Boolean> SEVERED = SagaEffects.SEVERED.flag(ALL, "Whether Sever bears on it.");
    public static final Field<SagaSheet, Boolean> HELD =
            SagaEffects.HELD.flag(ALL, "Whether Crush limits its next turn.");
    public static final Field<SagaSheet, Boolean> STANDING =
            SagaEffects.STANDING.flag(ALL, "Whether Invincible Stand holds it up.");
    public static final Field<SagaSheet, Boolean> TRANSFORMED =
            SagaEffects.TRANSFORMED.flag(ALL, "Whether Metamorph disguises it.");
    public static final NumberField<SagaSheet> STRIKE_DICE =
            strongest(SagaEffects.STRIKING, "strikeDice", "The extra d6 that Battle Strike holds for its next attack.");
    public static final NumberField<SagaSheet> RAGE_BONUS =
            strongest(SagaEffects.RAGING, "rageBonus", "What Rage adds to melee attacks and damage.");
    public static final NumberField<SagaSheet> JUMP_BONUS =
            strongest(SagaEffects.LEAPING, "jumpBonus", "What Surge adds to checks to jump.");
    public static final NumberField<SagaSheet> SPEED_BONUS =
            strongest(SagaEffects.HASTENED, "speedBonus", "The feet that Surge adds to its speed.");
    public static final NumberField<SagaSheet> STR_MOD = modifier(Attribute.STR);
    public static final NumberField<SagaSheet> DEX_MOD = modifier(Attribute.DEX);
    public static final NumberField<SagaSheet> CON_MOD = modifier(Attribute.CON);
    public static final NumberField<SagaSheet> WIS_MOD = modifier(Attribute.WIS);
    public static final NumberField<SagaSheet> CHA_MOD = modifier(Attribute.CHA);

    private SagaFields() {}

    private static NumberField<SagaSheet> score(Attribute attribute, Function<Traits, Integer> get, Wither set) {
        return TRAITS.number(attribute.id(), "The " + attribute.fullName + " score.", 0, get, set);
    }

    private static NumberField<SagaSheet> bonus(Attribute attribute, Function<Traits, Integer> get, Wither set) {
        String description = "A lasting addition to the " + attribute.fullName + " modifier.";
        return TRAITS.number(attribute.id() + "Bonus", description, -NUMBER, get, set);
    }

    private static NumberField<SagaSheet> boost(Attribute attribute, Function<Traits, Integer> get, Wither set) {
        String description = "A momentary addition to the " + attribute.fullName + " modifier, which earns no power.";
        return TRAITS.number(attribute.id() + "Boost", description, -NUMBER, get, set);
    }

    private static NumberField<SagaSheet> belowBest(Attribute attribute, Function<Traits, Integer> get, Wither set) {
        String description = "How far the " + attribute.fullName + " modifier is below its best so far.";
        return TRAITS.number(attribute.id() + "BelowBest", description, 0, get, set)
                .bookkeeping();
    }

    private static NumberField<SagaSheet> modifier(Attribute attribute) {
        String description = "The " + attribute.label() + " modifier as it stands.";
        return ALL.readOnlyNumber(attribute.id() + "Mod", description, sheet -> sheet.modifier(attribute));
    }

    private static NumberField<SagaSheet> strongest(EffectKind kind, String id, String description) {
        return ALL.readOnlyNumber(id, description, sheet -> sheet.effects().strongest(kind));
    }

    private interface Wither extends BiFunction<Traits, Integer, Traits> {}
}
