package io.github.psionics.effect;

import io.github.psionics.Limits;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The effects on one creature, ordered by kind and then by age, so that equal states compare equal. */
public final class Effects {
    public static final Effects NONE = new Effects(new Effect[0]);

    private final Effect[] all;

    private int hash;

    private Effects(Effect[] all) {
        this.all = all;
    }

    public static Effects of(List<Effect> effects) {
        Effect[] all = effects.toArray(new Effect[0]);
        Arrays.sort(all, Comparator.comparing(effect -> effect.kind().id()));
        return all.length == 0 ? NONE : new Effects(all);
    }

    @SuppressWarnings("ReferenceEquality") // There is no other empty one.
    public boolean isEmpty() {
        return this == NONE;
    }

    public boolean has(EffectKind kind) {
        return !isEmpty() && indexOf(kind) >= 0;
    }

    /** Tells whether there is one of this kind that concerns this subject. */
    public boolean has(EffectKind kind, String subject) {
        return has(kind) && count(effect -> effect.is(kind, subject)) > 0;
    }

    public boolean hasAimedAt(EffectKind kind, String name) {
        return has(kind) && count(effect -> effect.isAimedAt(kind, name)) > 0;
    }

    /** Returns the largest amount of this kind; 0 if there is none. */
    public int strongest(EffectKind kind) {
        int strongest = 0;
        for (Effect effect : all) {
            strongest = effect.is(kind) ? Math.max(strongest, effect.amount()) : strongest;
        }
        return strongest;
    }

    /** Returns the oldest of this kind. */
    public Option<Effect> find(EffectKind kind) {
        int index = indexOf(kind);
        return index < 0 ? Option.none() : Option.some(all[index]);
    }

    /** Returns the sum of the amounts of this kind; 0 if there is none. */
    public int amount(EffectKind kind) {
        long sum = 0;
        for (Effect effect : all) {
            sum += effect.is(kind) ? effect.amount() : 0;
        }
        return Limits.saturate(sum);
    }

    public int count(Predicate<Effect> test) {
        int count = 0;
        for (Effect effect : all) {
            count += test.test(effect) ? 1 : 0;
        }
        return count;
    }

    public Effects plus(Effect effect) {
        Effect[] more = Arrays.copyOf(all, all.length + 1);
        int place = all.length;
        for (; place > 0 && more[place - 1].kind().id().compareTo(effect.kind().id()) > 0; place--) {
            more[place] = more[place - 1];
        }
        more[place] = effect;
        return new Effects(more);
    }

    /** Returns these without the ones that match. */
    public Effects minus(Predicate<Effect> test) {
        return changed(effect -> test.test(effect) ? null : effect);
    }

    /** Returns these with each replaced by one of the same kind, or dropped for null; this object if none differs. */
    @SuppressWarnings("ReferenceEquality") // Identity is the quick sign that nothing changed.
    public Effects changed(Function<Effect, @Nullable Effect> change) {
        Effect[] kept = all;
        int count = 0;
        for (Effect effect : all) {
            Effect changed = change.apply(effect);
            if (changed != effect && kept == all) {
                kept = all.clone();
            }
            if (changed != null) {
                if (kept != all) {
                    kept[count] = changed;
                }
                count++;
            }
        }
        return kept == all
                ? this
                : count == 0 ? NONE : new Effects(count == all.length ? kept : Arrays.copyOf(kept, count));
    }

    public int size() {
        return all.length;
    }

    public Effect get(int index) {
        return all[index];
    }

    public List<Effect> toList() {
        return List.of(all);
    }

    private int indexOf(EffectKind kind) {
        for (int index = 0; index < all.length; index++) {
            if (all[index].is(kind)) {
                return index;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Effects effects && Arrays.equals(all, effects.all));
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = Arrays.hashCode(all);
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(all);
    }
}
