package io.github.psionics.testkit;

import io.github.psionics.BadInputException;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Sheet;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * The contract that every system must pass. It plays seeded random games, made from the system's own descriptions of
 * its sheets and actions, and a failure names the system, the scene and the step. In all of them a rule may throw
 * nothing but {@link BadInputException}.
 *
 * <pre>{@code
 * public class MySystemTest extends PsionicSystemContract<MySheet> {
 *     public MySystemTest() {
 *         super(new MySystem());
 *     }
 * }
 * }</pre>
 *
 * <p>Make the class and its constructor public, as here. The Surefire 2.12 that comes with Maven 3.8 passes over any
 * other class without running a line of it, so the build passes with "Tests run: 0". Surefire 3 and Gradle run either.
 */
public abstract class PsionicSystemContract<S extends Sheet<S>> {
    // Each check runs on a new instance of the class, and they all read one search.
    private static final Map<Object, MoveSearch<?>> SEARCHES = new ConcurrentHashMap<>();

    private final PsionicSystem<S> system;
    private final Generators<S> generators;

    /** Tests a system with no hints. */
    protected PsionicSystemContract(PsionicSystem<S> system) {
        this(system, Hints.none());
    }

    /** Tests a system that has an action or a ruling which random play does not reach unaided. */
    protected PsionicSystemContract(PsionicSystem<S> system, Hints<S> hints) {
        this.system = system;
        this.generators = new Generators<>(system.rulebook(), hints);
    }

    /** Names are unique, actions, powers and rulings are cited, and each activated power has a use. */
    @Example
    public void declarationsAreComplete() {
        requireNone("faulty declarations", Declarations.faults(system));
    }

    /** Play reaches each action unrefused, and is offered each reaction. */
    @Example
    public void everyActionIsReachable() {
        requireNone("never reached (mend ableTo, or give hints)", search().unreached);
    }

    /** Each other value of a ruling gives some result that its default does not. */
    @Example
    public void everyValueOfEveryRulingMatters() {
        requireNone("changed no result (give hints, if they can)", search().idleRulings);
    }

    /** A key stands for one template, so that a host can replace it. */
    @Example
    public void clauseKeysAreUnique() {
        requireNone("keys with two templates", search().clashes);
    }

    /** The same dice give the same result. */
    @Example
    public void rulesArePure() {
        holds(PlayLaws::rulesArePure);
    }

    /** A roll's faces, or its tape, give its result again. */
    @Example
    public void resultsReplay() {
        holds(PlayLaws::resultsReplay);
    }

    /** Pausing at every die and choice, with a save on the way, gives the same result. */
    @Example
    public void playCanPauseAnywhere() {
        holds(PlayLaws::playCanPauseAnywhere);
    }

    /** Scenes and steps survive JSON, and play on the same. */
    @Example
    public void scenesSurviveJson() {
        holds(PlayLaws::scenesSurviveJson);
    }

    /** A refusal rolls nothing and changes nothing. */
    @Example
    public void refusalsCostNothing() {
        holds(ResultLaws::refusalsCostNothing);
    }

    /** The results, rulings and effects that play shows are declared. */
    @Example
    public void whatIsUsedIsDeclared() {
        holds(ResultLaws::whatIsUsedIsDeclared);
    }

    /** No explanation has a placeholder left in it. */
    @Example
    public void placeholdersAreFilled() {
        holds(ResultLaws::placeholdersAreFilled);
    }

    /** An action that rolls no check does not succeed or fail by the dice. */
    @Example
    public void everySuccessRollIsACheck() {
        holds(ResultLaws::everySuccessRollIsACheck);
    }

    /** A host can list an actor's options in any scene. */
    @Example
    public void optionsNeverThrow() {
        holds(ResultLaws::optionsNeverThrow);
    }

    /**
     * Exact odds add up to 1, allow what was rolled, and equal a replay of every roll. It prints how many moves were too
     * large for that, and fails if none was compared.
     */
    @Example
    public void oddsMatchPlay() {
        compareOdds();
    }

    /** Does the check of {@link #oddsMatchPlay}, and returns the actions whose every move with dice was too large for it. */
    protected final Set<String> compareOdds() {
        OddsLaws<S> laws = new OddsLaws<>();
        holds(laws::matchPlay);
        System.out.println(system.id() + ": " + laws);
        if (!laws.comparedAny()) {
            throw new AssertionError(system.id() + ": no odds were compared: " + laws);
        }
        return laws.neverCompared();
    }

    /** A cost that an action reports comes off the payer's sheet. Costs in time, such as a standard action, need not. */
    @Example
    public void reportedCostsArePaid() {
        requireNone("reported as a cost, but never paid", search().unpaidCosts.list());
    }

    /** Splitting a wait or a rest in two, or a wait into rounds, changes no odds. */
    @Example
    public void timeAddsUp() {
        holdsWidely(TimeLaws::timeAddsUp);
    }

    /** Resting recovers at least as much as waiting. */
    @Example
    public void restingRecoversNoLess() {
        holdsWidely(TimeLaws::restingRecoversNoLess);
    }

    /** No effect that waits on a turn outlasts the combat, the scene or a day. */
    @Example
    public void turnBoundEffectsEnd() {
        holdsWidely(TimeLaws::turnBoundEffectsEnd);
    }

    /** The dead are down, and a creature that is down takes no action and is asked nothing. */
    @Example
    public void theDownDoNotAct() {
        holdsWidely(CreatureLaws::theDownDoNotAct);
    }

    /** A creature plays the same under another name. */
    @Example
    public void renamingChangesOnlyTheName() {
        holdsWidely(CreatureLaws::renamingChangesOnlyTheName);
    }

    /** No effect is aimed at a creature that is absent, or waits on its turn. */
    @Example
    public void noEffectWaitsOnTheAbsent() {
        holdsWidely(CreatureLaws::noEffectWaitsOnTheAbsent);
    }

    /**
     * Games that differ only in another creature's numbers or dice, and come out the same in public, give one view. If
     * two games end in one view, the pauses for dice on the way do not tell them apart either.
     */
    @Example
    public void viewsKeepSecrets() {
        holds(ViewLaws::viewsKeepSecrets);
    }

    /**
     * Runs every check, for a test runner that does not know jqwik and would otherwise find none. The Surefire that
     * comes with Maven 3.8 calls it by its name, if the test class is public.
     */
    public final void testEverything() throws Throwable {
        for (Method check : getClass().getMethods()) {
            if (check.isAnnotationPresent(Example.class)) {
                try {
                    check.invoke(this);
                } catch (InvocationTargetException wrapper) {
                    throw Objects.requireNonNullElse(wrapper.getCause(), wrapper);
                }
            }
        }
    }

    /** Ordinary games, beside the rare moves that the other checks favour, replay and can be saved at every step. */
    @Property(seed = "1", tries = 25)
    public void wholeGamesReplayAndSave(@ForAll("games") List<Move<S>> game) {
        holds(game, PlayLaws::resultsReplay);
        holds(game, PlayLaws::scenesSurviveJson);
    }

    /** Returns the games that are played, which a subclass's own properties can name too. */
    @Provide
    public Arbitrary<List<Move<S>>> games() {
        return generators.games();
    }

    /** A system may build a new rulebook for each instance, but a class whose constructor takes nothing tests just one. */
    @SuppressWarnings("unchecked") // A key stands for one system.
    private MoveSearch<S> search() {
        boolean testsOneSystem =
                Stream.of(getClass().getDeclaredConstructors()).allMatch(each -> each.getParameterCount() == 0);
        Object key = testsOneSystem ? getClass() : generators;
        return (MoveSearch<S>) SEARCHES.computeIfAbsent(key, absent -> new MoveSearch<>(generators));
    }

    private void holds(Consumer<Move<S>> law) {
        holds(search().finds, law);
    }

    private void holdsWidely(Consumer<Move<S>> law) {
        holds(law);
        holds(search().ordinary, law);
    }

    private void holds(List<Move<S>> moves, Consumer<Move<S>> law) {
        for (Move<S> move : moves) {
            move.guarded(() -> {
                law.accept(move);
                return move;
            });
        }
    }

    private void requireNone(String what, Collection<String> faults) {
        if (!faults.isEmpty()) {
            throw new AssertionError(system.id() + ": " + what + ": " + String.join("; ", faults));
        }
    }
}
