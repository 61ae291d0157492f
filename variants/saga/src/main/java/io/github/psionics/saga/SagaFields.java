package io.github.psionics.saga;

import static io.github.psionics.Limits.NUMBER;

import io.github.psionics.effect.EffectKind;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.NumberField;
import io.github.psionics.field.Part;
import io.vavr.control.Option;
import java.util.List;
import java.util.OptionalInt;

/** The fields of a {@link SagaSheet}, for measures ({@code HP.of("guard")}) and the host's {@code set} step. */
public final class SagaFields {
    private static final Part<SagaSheet, Traits> TRAITS = new Part<>(SagaSheet::traits, SagaSheet::withTraits);

    /** The character level. */
    public static final NumberField<SagaSheet> LEVEL =
            TRAITS.number("level", "The character level.", 0, Traits::level, Traits::withLevel);
    /** The Strength score. */
    public static final NumberField<SagaSheet> STR =
            TRAITS.number("str", "The Strength score.", 0, Traits::str, Traits::withStr);
    /** The Dexterity score. */
    public static final NumberField<SagaSheet> DEX =
            TRAITS.number("dex", "The Dexterity score.", 0, Traits::dex, Traits::withDex);
    /** The Constitution score. */
    public static final NumberField<SagaSheet> CON =
            TRAITS.number("con", "The Constitution score.", 0, Traits::con, Traits::withCon);
    /** The Wisdom score. */
    public static final NumberField<SagaSheet> WIS =
            TRAITS.number("wis", "The Wisdom score.", 0, Traits::wis, Traits::withWis);
    /** The Charisma score. */
    public static final NumberField<SagaSheet> CHA =
            TRAITS.number("cha", "The Charisma score.", 0, Traits::cha, Traits::withCha);
    /** A lasting addition to the Strength modifier. */
    public static final NumberField<SagaSheet> STR_BONUS = TRAITS.number(
            "strBonus",
            "A lasting addition to the Strength modifier.",
            -NUMBER,
            Traits::strBonus,
            Traits::withStrBonus);
    /** A lasting addition to the Dexterity modifier. */
    public static final NumberField<SagaSheet> DEX_BONUS = TRAITS.number(
            "dexBonus",
            "A lasting addition to the Dexterity modifier.",
            -NUMBER,
            Traits::dexBonus,
            Traits::withDexBonus);
    /** A lasting addition to the Constitution modifier. */
    public static final NumberField<SagaSheet> CON_BONUS = TRAITS.number(
            "conBonus",
            "A lasting addition to the Constitution modifier.",
            -NUMBER,
            Traits::conBonus,
            Traits::withConBonus);
    /** A lasting addition to the Wisdom modifier. */
    public static final NumberField<SagaSheet> WIS_BONUS = TRAITS.number(
            "wisBonus", "A lasting addition to the Wisdom modifier.", -NUMBER, Traits::wisBonus, Traits::withWisBonus);
    /** A lasting addition to the Charisma modifier. */
    public static final NumberField<SagaSheet> CHA_BONUS = TRAITS.number(
            "chaBonus",
            "A lasting addition to the Charisma modifier.",
            -NUMBER,
            Traits::chaBonus,
            Traits::withChaBonus);
    /** A momentary addition to the Wisdom modifier, which earns no power. */
    public static final NumberField<SagaSheet> WIS_BOOST = TRAITS.number(
            "wisBoost",
            "A momentary addition to the Wisdom modifier, which earns no power.",
            -NUMBER,
            Traits::wisBoost,
            Traits::withWisBoost);
    /** A momentary addition to the Charisma modifier, which earns no power. */
    public static final NumberField<SagaSheet> CHA_BOOST = TRAITS.number(
            "chaBoost",
            "A momentary addition to the Charisma modifier, which earns no power.",
            -NUMBER,
            Traits::chaBoost,
            Traits::withChaBoost);
    /** The Psicraft skill level; absent for a non-psion. */
    public static final Field<SagaSheet, Option<Integer>> PSICRAFT = TRAITS.field(
            "psicraft",
            "The Psicraft skill level; absent for a non-psion.",
            Kind.whole(0, NUMBER).optional(),
            traits ->
                    Option.when(traits.psicraft().isPresent(), traits.psicraft().orElse(0)),
            (traits, level) -> traits.withPsicraft(level.map(OptionalInt::of).getOrElse(OptionalInt.empty())));
    /** Its powers, once for each use. */
    public static final Field<SagaSheet, List<String>> SUITE = Field.of(
            "suite",
            "Its powers, once for each use.",
            Kind.power().list(),
            sheet -> sheet.suite().picks(),
            (sheet, ids) -> sheet.withSuite(sheet.suite().withPicks(ids)));
    /** The part of the suite that is used up. */
    public static final Field<SagaSheet, List<String>> SPENT = Field.of(
            "spent",
            "The part of the suite that is used up.",
            Kind.power().list(),
            sheet -> sheet.suite().spent(),
            (sheet, ids) -> sheet.withSuite(sheet.suite().withSpent(ids)));
    /** Its hit points. */
    public static final NumberField<SagaSheet> HP = Field.number(
                    "hp",
                    "Its hit points, which may be below zero; maxHp if omitted.",
                    -NUMBER,
                    NUMBER,
                    SagaSheet::hp,
                    SagaSheet::withHp)
            .orElse(sheet -> sheet.traits().maxHp());
    /** The most hit points that healing gives. */
    public static final NumberField<SagaSheet> MAX_HP = TRAITS.number(
                    "maxHp",
                    "The most hit points that healing gives; at least hp if omitted.",
                    0,
                    Traits::maxHp,
                    Traits::withMaxHp)
            .orElse(sheet -> Math.max(sheet.hp(), sheet.traits().maxHp()));
    /** Its System Strain. */
    public static final NumberField<SagaSheet> STRAIN =
            Field.number("strain", "Its System Strain.", 0, NUMBER, SagaSheet::strain, SagaSheet::withStrain);
    /** Whether it is alive, awake and sane. */
    public static final Field<SagaSheet, Status> STATUS = Field.of(
            "status",
            "Whether it is alive, awake and sane.",
            Kind.oneOf(Status.class),
            SagaSheet::status,
            SagaSheet::withStatus);
    /** The number that a Physical Effect save must meet. */
    public static final NumberField<SagaSheet> PHYSICAL_SAVE = TRAITS.number(
            "physicalSave",
            "The number that a Physical Effect save must meet.",
            -NUMBER,
            Traits::physicalSave,
            Traits::withPhysicalSave);
    /** How large it is. */
    public static final Field<SagaSheet, Size> SIZE =
            TRAITS.field("size", "How large it is.", Kind.oneOf(Size.class), Traits::size, Traits::withSize);
    /** Whether it has four legs or more, or is otherwise hard to push. */
    public static final Field<SagaSheet, Boolean> STABLE = TRAITS.field(
            "stable",
            "Whether it has four legs or more, or is otherwise hard to push.",
            Kind.flag(),
            Traits::stable,
            Traits::withStable);
    /** Whether it hovers or flies. */
    public static final Field<SagaSheet, Boolean> FLYING =
            TRAITS.field("flying", "Whether it hovers or flies.", Kind.flag(), Traits::flying, Traits::withFlying);
    /** Whether it has no Intelligence. */
    public static final Field<SagaSheet, Boolean> MINDLESS = TRAITS.field(
            "mindless", "Whether it has no Intelligence.", Kind.flag(), Traits::mindless, Traits::withMindless);
    /** Whether it is immune to mind-affecting effects. */
    public static final Field<SagaSheet, Boolean> MIND_IMMUNE = TRAITS.field(
            "mindImmune",
            "Whether it is immune to mind-affecting effects.",
            Kind.flag(),
            Traits::mindImmune,
            Traits::withMindImmune);
    /** Whether it is immune to fear. */
    public static final Field<SagaSheet, Boolean> FEARLESS = TRAITS.field(
            "fearless", "Whether it is immune to fear.", Kind.flag(), Traits::fearless, Traits::withFearless);
    /** Whether it is a machine or otherwise not alive. */
    public static final Field<SagaSheet, Boolean> UNLIVING = TRAITS.field(
            "unliving",
            "Whether it is a machine or otherwise not alive.",
            Kind.flag(),
            Traits::unliving,
            Traits::withUnliving);
    /** Whether a poison or a disease is at work in it. */
    public static final Field<SagaSheet, Boolean> AFFLICTED = TRAITS.field(
            "afflicted",
            "Whether a poison or a disease is at work in it.",
            Kind.flag(),
            Traits::afflicted,
            Traits::withAfflicted);
    /** What it died of, if it is dead. */
    public static final Field<SagaSheet, DeathCause> DEATH_CAUSE = TRAITS.field(
            "deathCause",
            "What it died of, if it is dead.",
            Kind.oneOf(DeathCause.class),
            Traits::deathCause,
            Traits::withDeathCause);
    /** How many rounds it has been dead. */
    public static final NumberField<SagaSheet> DEAD_ROUNDS = TRAITS.number(
            "deadRounds", "How many rounds it has been dead.", 0, Traits::deadRounds, Traits::withDeadRounds);
    /** The seconds that it has been dead beyond those rounds. */
    public static final NumberField<SagaSheet> DEAD_SECONDS = TRAITS.number(
            "deadSeconds",
            "The seconds that it has been dead beyond those rounds.",
            0,
            Traits::deadSeconds,
            Traits::withDeadSeconds);
    /** Whether it has been given its starting powers. */
    public static final Field<SagaSheet, Boolean> CREATED = TRAITS.field(
            "created",
            "Whether create has given it its starting powers, even if those were none.",
            Kind.flag(),
            Traits::created,
            Traits::withCreated);

    /** The last level at which it tried to learn a power. */
    public static final NumberField<SagaSheet> TRIED_AT_LEVEL = TRAITS.number(
            "triedAtLevel",
            "The last level at which it tried to learn a power.",
            0,
            Traits::triedAtLevel,
            Traits::withTriedAtLevel);
    /** How many powers a rise in Wisdom or Charisma has earned that are not yet claimed. */
    public static final NumberField<SagaSheet> POWERS_OWED = TRAITS.number(
            "powersOwed",
            "How many powers a rise in Wisdom or Charisma has earned that are not yet claimed.",
            0,
            Traits::powersOwed,
            Traits::withPowersOwed);
    /** How far the Wisdom modifier is below its best so far. */
    public static final NumberField<SagaSheet> WIS_BELOW_BEST = TRAITS.number(
            "wisBelowBest",
            "How far the Wisdom modifier is below its best so far.",
            0,
            Traits::wisBelowBest,
            Traits::withWisBelowBest);
    /** How far the Charisma modifier is below its best so far. */
    public static final NumberField<SagaSheet> CHA_BELOW_BEST = TRAITS.number(
            "chaBelowBest",
            "How far the Charisma modifier is below its best so far.",
            0,
            Traits::chaBelowBest,
            Traits::withChaBelowBest);
    /** How many uses are not spent. */
    public static final NumberField<SagaSheet> READY = Field.readOnlyNumber(
            "ready", "How many uses are not spent.", sheet -> sheet.suite().ready());
    /** How many uses there are in all. */
    public static final NumberField<SagaSheet> POWERS = Field.readOnlyNumber(
            "powers", "How many uses there are in all.", sheet -> sheet.suite().size());
    /** Whether it is stunned. */
    public static final Field<SagaSheet, Boolean> STUNNED = SagaEffects.STUNNED.flag("Whether it is stunned.");
    /** Whether Slam has knocked it down. */
    public static final Field<SagaSheet, Boolean> PRONE = SagaEffects.PRONE.flag("Whether Slam has knocked it down.");
    /** Whether terror drives it. */
    public static final Field<SagaSheet, Boolean> FLEEING = SagaEffects.FLEEING.flag("Whether terror drives it.");
    /** Whether Sever bears on it. */
    public static final Field<SagaSheet, Boolean> SEVERED = SagaEffects.SEVERED.flag("Whether Sever bears on it.");
    /** Whether Crush limits its next turn. */
    public static final Field<SagaSheet, Boolean> HELD = SagaEffects.HELD.flag("Whether Crush limits its next turn.");
    /** Whether Invincible Stand holds it up. */
    public static final Field<SagaSheet, Boolean> STANDING =
            SagaEffects.STANDING.flag("Whether Invincible Stand holds it up.");
    /** Whether Metamorph disguises it. */
    public static final Field<SagaSheet, Boolean> TRANSFORMED =
            SagaEffects.TRANSFORMED.flag("Whether Metamorph disguises it.");
    /** The extra d6 that Battle Strike holds for its next attack. */
    public static final NumberField<SagaSheet> STRIKE_DICE =
            strongest(SagaEffects.STRIKING, "strikeDice", "The extra d6 that Battle Strike holds for its next attack.");
    /** What Rage adds to melee attacks and damage. */
    public static final NumberField<SagaSheet> RAGE_BONUS =
            strongest(SagaEffects.RAGING, "rageBonus", "What Rage adds to melee attacks and damage.");
    /** What Surge adds to checks to jump. */
    public static final NumberField<SagaSheet> JUMP_BONUS =
            strongest(SagaEffects.LEAPING, "jumpBonus", "What Surge adds to checks to jump.");
    /** The feet that Surge adds to its speed. */
    public static final NumberField<SagaSheet> SPEED_BONUS =
            strongest(SagaEffects.HASTENED, "speedBonus", "The feet that Surge adds to its speed.");
    /** The Strength modifier as it stands. */
    public static final NumberField<SagaSheet> STR_MOD = modifier(Attribute.STR);
    /** The Dexterity modifier as it stands. */
    public static final NumberField<SagaSheet> DEX_MOD = modifier(Attribute.DEX);
    /** The Constitution modifier as it stands. */
    public static final NumberField<SagaSheet> CON_MOD = modifier(Attribute.CON);
    /** The Wisdom modifier as it stands. */
    public static final NumberField<SagaSheet> WIS_MOD = modifier(Attribute.WIS);
    /** The Charisma modifier as it stands. */
    public static final NumberField<SagaSheet> CHA_MOD = modifier(Attribute.CHA);

    static final List<Field<SagaSheet, ?>> ALL = List.of(
            LEVEL,
            STR,
            DEX,
            CON,
            WIS,
            CHA,
            STR_BONUS,
            DEX_BONUS,
            CON_BONUS,
            WIS_BONUS,
            CHA_BONUS,
            WIS_BOOST,
            CHA_BOOST,
            PSICRAFT,
            SUITE,
            SPENT,
            HP,
            MAX_HP,
            STRAIN,
            STATUS,
            PHYSICAL_SAVE,
            SIZE,
            STABLE,
            FLYING,
            MINDLESS,
            MIND_IMMUNE,
            FEARLESS,
            UNLIVING,
            AFFLICTED,
            DEATH_CAUSE,
            DEAD_ROUNDS,
            DEAD_SECONDS,
            CREATED,
            TRIED_AT_LEVEL,
            POWERS_OWED,
            WIS_BELOW_BEST,
            CHA_BELOW_BEST,
            READY,
            POWERS,
            STUNNED,
            PRONE,
            FLEEING,
            SEVERED,
            HELD,
            STANDING,
            TRANSFORMED,
            STRIKE_DICE,
            RAGE_BONUS,
            JUMP_BONUS,
            SPEED_BONUS,
            STR_MOD,
            DEX_MOD,
            CON_MOD,
            WIS_MOD,
            CHA_MOD);

    private SagaFields() {}

    private static NumberField<SagaSheet> modifier(Attribute attribute) {
        String description = "The " + attribute.label() + " modifier as it stands.";
        return Field.readOnlyNumber(attribute.id() + "Mod", description, sheet -> sheet.modifier(attribute));
    }

    private static NumberField<SagaSheet> strongest(EffectKind kind, String id, String description) {
        return Field.readOnlyNumber(id, description, sheet -> sheet.effects().strongest(kind));
    }
}
