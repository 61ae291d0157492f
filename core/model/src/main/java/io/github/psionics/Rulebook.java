package io.github.psionics;

import io.github.psionics.effect.Effect;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.engine.scene.HostSteps;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.field.Vocabulary;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.rule.Setting;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one system defines. It is immutable, so a house variant is a changed copy:
 *
 * <pre>{@code Saga.standard().withId("house").withPower(myPower)}</pre>
 */
@ValueStyle.ForRules
@Value.Immutable
public abstract sealed class Rulebook<S extends Sheet<S>> implements PsionicSystem<S>, Vocabulary
        permits ImmutableRulebook {
    Rulebook() {}

    public static <S extends Sheet<S>> Builder<S> builder() {
        return new Builder<>();
    }

    @Override
    public abstract String id();

    /** Returns what the system is, in a sentence. */
    public abstract String summary();

    public abstract Source source();

    /** Returns the sheet that holds the default of every field. */
    public abstract S blank();

    /** Returns a ready-made psion for a host to start from; the blank sheet by default. */
    @Value.Default
    public S psion() {
        return blank();
    }

    /** Returns a ready-made opponent for that psion; the blank sheet by default. */
    @Value.Default
    public S opponent() {
        return blank();
    }

    /** Returns a scene of the two ready-made sheets, under the names {@code psion} and {@code opponent}. */
    public final Scene<S> sampleScene() {
        return scene().with("psion", psion()).with("opponent", opponent());
    }

    /** Returns the system's own sheet fields. They are set in this order. */
    public abstract List<Field<S, ?>> sheetFields();

    public abstract List<Power<S>> powers();

    /** Returns the actions that belong to no one power, such as creation and training. */
    public abstract List<ActionType<S>> otherActions();

    /** Returns the kinds of effect that its rules can leave on a sheet. */
    public abstract List<EffectKind> effects();

    abstract Map<EffectKind, BiConsumer<Creature<S>, Effect>> endings();

    /** Returns the counts of unbroken rest that the host's steps keep. */
    public abstract List<Rest<S>> rests();

    /** Returns every ruling: the points on which tables may differ. */
    public abstract List<Ruling<?>> rulings();

    /** Returns how these rules fill gaps in the source, where that concerns no single action. */
    public abstract List<Clause> readings();

    /** Returns the host's data that this system is built from, such as a table of abilities. */
    public abstract List<Setting<S, ?>> settings();

    /** Returns what the host's steps do to this system's sheets. */
    @Value.Default
    public HostRules<S> hostRules() {
        return new HostRules<>() {};
    }

    /** Returns the rulings that its scenes start with. */
    @Value.Default
    public Rulings houseRulings() {
        return Rulings.DEFAULTS;
    }

    /** Returns every field of a sheet: the system's own, then {@code down} and {@code effects}. */
    @Override
    @Value.Lazy
    public List<Field<S, ?>> fields() {
        List<Field<S, ?>> fields = new ArrayList<>(sheetFields());
        if (Names.find("down", fields).isEmpty()) {
            fields.add(Field.<S, Boolean>readOnly(
                    "down", "Whether it is out of action.", Kind.flag(), hostRules()::isDown));
        }
        fields.add(effectsField());
        return Names.indexed(fields);
    }

    /** Returns the field {@code effects}, which every sheet has. */
    @Value.Lazy
    public Field<S, Effects> effectsField() {
        return EffectData.field(effects());
    }

    /** Returns the kind that reads, writes and describes whole sheets as plain data. */
    @Override
    @Value.Derived
    public Kind<S> sheetKind() {
        return Kind.struct(blank(), fields());
    }

    @Override
    @Value.Lazy
    public List<String> powerIds() {
        return Names.indexed(powers().stream().map(Power::id).toList());
    }

    @Value.Derived
    List<Power<S>> indexedPowers() {
        return Names.indexed(powers());
    }

    /** Returns the system's own actions: the uses of its powers, then the others. */
    @Value.Derived
    public List<ActionType<S>> ownActions() {
        Set<ActionType<S>> actions = new LinkedHashSet<>();
        powers().forEach(power -> actions.addAll(power.uses()));
        actions.addAll(otherActions());
        return actions.stream().map(this::withParamsOfPowers).toList();
    }

    private ActionType<S> withParamsOfPowers(ActionType<S> action) {
        ActionType<S> wider = action;
        for (Power<S> power : powers()) {
            for (Param<?> param : action.optionalForPower().apply(power)) {
                wider = wider.takes(param)
                        ? wider
                        : wider.toBuilder().addOptional(param).build();
            }
        }
        return wider;
    }

    /** Returns every action: the system's own, then the host's steps. */
    @Value.Derived
    public List<ActionType<S>> actions() {
        List<ActionType<S>> actions = new ArrayList<>(ownActions());
        actions.addAll(HostSteps.all(hostRules(), ownActions()));
        Set<String> ids = new HashSet<>();
        for (ActionType<S> action : actions) {
            if (!ids.add(action.id())) {
                throw new BadInputException("two actions of " + id() + " are called " + Names.quote(action.id()));
            }
        }
        return Names.indexed(actions);
    }

    /** Returns every number that some action reports. */
    @Value.Lazy
    public List<Quantity> results() {
        return actions().stream()
                .flatMap(action -> action.results().stream())
                .distinct()
                .toList();
    }

    /** Returns the powers that are reactions, in the order in which they are offered. */
    @Value.Derived
    public List<Power.Reaction<S, ?>> reactions() {
        return powers().stream()
                .<Power.Reaction<S, ?>>flatMap(
                        power -> power instanceof Power.Reaction<S, ?> reaction ? Stream.of(reaction) : Stream.empty())
                .toList();
    }

    /** Returns the passive powers, in the order in which their hooks apply. */
    @Value.Derived
    public List<Power.Passive<S>> passives() {
        return powers().stream()
                .flatMap(power -> power instanceof Power.Passive<S> passive ? Stream.of(passive) : Stream.empty())
                .toList();
    }

    /** Returns the ids of the reactions, which a step can list. */
    @Value.Lazy
    public List<String> reactionIds() {
        return reactions().stream().map(Power::id).toList();
    }

    /** Returns what happens to its bearer when an effect of this kind has run out. For most kinds that is nothing. */
    public final BiConsumer<Creature<S>, Effect> ending(EffectKind kind) {
        return endings().getOrDefault(kind, (bearer, effect) -> {});
    }

    /**
     * Returns the rows of a creature's menu, unaimed and with no odds: one for each of the system's own actions, or for
     * each spell or ability on the sheet. An action whose requirements the sheet lacks has one row. The rules may still
     * refuse any row.
     */
    public final List<Candidate<S>> candidates(String actor, S sheet) {
        List<Candidate<S>> all = new ArrayList<>();
        for (ActionType<S> type : ownActions()) {
            Candidate<S> plain = new Candidate<>(type.id(), type.by(actor), type.usage());
            boolean able = type.requirements().stream().allMatch(needed -> needed.isMetBy(sheet));
            List<Candidate<S>> rows = able ? type.rows().of(plain, sheet, this) : List.of();
            all.addAll(rows.isEmpty() ? List.of(plain) : rows);
        }
        return List.copyOf(all);
    }

    /**
     * Returns the sheet that has these fields, as a scenario gives them, and the defaults for the rest.
     *
     * <pre>{@code rules.sheet(Map.of("psicraft", 1, "suite", List.of("lightning")))}</pre>
     *
     * @throws BadInputException if a field is unknown or its value is not allowed
     */
    public final S sheet(Map<String, ?> fields) {
        return sheetKind().read(fields, this);
    }

    /**
     * Returns the action of this name with these parameters, as a scenario gives them. It has no actor yet.
     *
     * <pre>{@code rules.action("cast", Map.of("spell", "push")).by("kira")}</pre>
     *
     * @throws BadInputException if the action or a parameter is unknown, or a value is not allowed
     */
    public final Action<S> action(String id, Map<String, ?> params) {
        Map<String, Object> step = new LinkedHashMap<>(params);
        step.put("do", id);
        return ActionData.readPartial(step, this);
    }

    /**
     * Returns the action of this name with its actor and parameters as someone typed them, as in a chat command.
     *
     * <pre>{@code rules.parseAction("harm", Map.of("target", "guard", "amount", "2d6+1"))}</pre>
     *
     * @throws BadInputException if the action or a parameter is unknown, or a value is not allowed
     */
    public final Action<S> parseAction(String id, Map<String, String> typed) {
        Map<String, Typed> params = new LinkedHashMap<>();
        typed.forEach((name, text) -> params.put(name, new Typed(text)));
        return action(id, params);
    }

    /**
     * Returns the action of this name.
     *
     * @throws BadInputException if there is none
     */
    public final ActionType<S> action(String id) {
        Option<ActionType<S>> found = Names.find(id, actions());
        if (found.isEmpty() && Names.find(id, reactionIds()).isDefined()) {
            throw new BadInputException(Names.quote(id)
                    + " is a reaction and no action: list it under the \"reactions\" of the step that it answers");
        }
        return found.getOrElseThrow(() -> Names.unknown("action", id, actions()));
    }

    /**
     * Returns an action as these rules define it, which may be a house variant's version. Play does this itself; call it
     * to find a mistake early, as when an action is stored for later.
     *
     * @throws BadInputException if these rules lack it, or its actor or a parameter is missing, unknown or out of range
     */
    public final Action<S> bind(Action<S> action) {
        return action.under(this);
    }

    /**
     * Returns the power of this name.
     *
     * @throws BadInputException if there is none
     */
    public final Power<S> power(String id) {
        return Names.pick("power", id, indexedPowers());
    }

    public abstract Rulebook<S> withId(String id);

    /**
     * Returns these rules with one more power, which replaces any of the same id, in place. The rulings that it lists
     * join the rulebook's; give any new kind of effect that it leaves to {@link #withEffect}.
     */
    public final Rulebook<S> withPower(Power<S> power) {
        Set<Ruling<?>> rulings = new LinkedHashSet<>(rulings());
        power.uses().forEach(use -> rulings.addAll(use.rulings()));
        if (power instanceof Power.Reaction<S, ?> reaction) {
            rulings.addAll(reaction.rulings());
        }

        return toBuilder().powers(replacing(powers(), power)).rulings(rulings).build();
    }

    /** Returns these rules with one more kind of effect. A game can be saved only if its rules list all that it bears. */
    public final Rulebook<S> withEffect(EffectKind kind) {
        return toBuilder().effects(replacing(effects(), kind)).build();
    }

    /** Returns these rules with one more action that belongs to no power, which replaces any of the same id. */
    public final Rulebook<S> withAction(ActionType<S> action) {
        return toBuilder().otherActions(replacing(otherActions(), action)).build();
    }

    /**
     * Returns these rules with some rulings set.
     *
     * @throws BadInputException if a ruling belongs to another system
     */
    public final Rulebook<S> withRulings(Rulings... changes) {
        return toBuilder()
                .houseRulings(houseRulings().and(changes).checkedFor(this))
                .build();
    }

    public final Builder<S> toBuilder() {
        return Rulebook.<S>builder().from(this);
    }

    @Override
    public final Rulebook<S> rulebook() {
        return this;
    }

    private static <T extends Named> List<T> replacing(List<T> all, T replacement) {
        Map<String, T> byId = new LinkedHashMap<>();
        all.forEach(each -> byId.put(each.id(), each));
        byId.put(replacement.id(), replacement);
        return List.copyOf(byId.values());
    }

    /** Rules are functions, so a rulebook equals only itself. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return id().hashCode();
    }

    @Override
    public final String toString() {
        return id();
    }

    public static final class Builder<S extends Sheet<S>> extends ImmutableRulebook.Builder<S> {
        Builder() {}

        /**
         * Adds a kind of effect with what it does when it runs out, lapses or loses the creature that it is aimed at. That
         * runs after the effect is taken off, and may read and change only its bearer.
         */
        public Builder<S> addEffect(EffectKind kind, BiConsumer<Creature<S>, Effect> whenItEnds) {
            return addEffects(kind).putEndings(kind, whenItEnds);
        }
    }
}
