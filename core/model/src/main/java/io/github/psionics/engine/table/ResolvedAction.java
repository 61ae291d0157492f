package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.Quantity;
import io.github.psionics.play.Borne;
import io.github.psionics.play.Cost;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Explanation;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A finished run. Subclasses differ in how they come by its account. */
public abstract non-sealed class ResolvedAction<S extends Sheet<S>> implements Result<S> {
    private final SceneState<S> before;
    private final Action<S> action;
    private final SceneState<S> after;
    private final Verdict verdict;
    private final @Nullable ReportedNumber reports;

    ResolvedAction(AbstractTable<S> table, SceneState<S> before, SceneState<S> after, Verdict verdict) {
        this.before = before;
        this.action = table.action;
        this.after = after;
        this.verdict = verdict;
        this.reports = table.reports();
    }

    abstract Account account();

    @Override
    public final SceneState<S> before() {
        return before;
    }

    @Override
    public final Action<S> action() {
        return action;
    }

    @Override
    public final SceneState<S> scene() {
        return after;
    }

    @Override
    public final S sheet(String name) {
        return after.sheet(name);
    }

    @Override
    public final boolean played() {
        return true;
    }

    @Override
    public final Outcome outcome() {
        return verdict.outcome();
    }

    @Override
    public final Option<Refusal> refusal() {
        return verdict instanceof Refusal refusal ? Option.some(refusal) : Option.none();
    }

    @Override
    public final long get(Quantity quantity) {
        return ReportedNumber.find(reports, quantity);
    }

    @Override
    public final Map<Quantity, Long> values() {
        return ReportedNumber.all(reports);
    }

    @Override
    public final Explanation explain() {
        return account().explanation();
    }

    @Override
    public final Tape tape() {
        return account().tape();
    }

    @Override
    public final List<Ruling<?>> consulted() {
        return account().consulted();
    }

    @Override
    public final List<Cost> costs() {
        return account().costs();
    }

    @Override
    public final List<Borne> started() {
        return account().effects(true);
    }

    @Override
    public final List<Borne> expired() {
        return account().effects(false);
    }

    @Override
    public final String toString() {
        return summary().toString();
    }
}
