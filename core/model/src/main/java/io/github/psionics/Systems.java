package io.github.psionics;

import io.github.psionics.plain.Names;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** An immutable catalogue of systems, sorted by id. A broken plug-in is reported, and the others still load. */
public final class Systems {
    // A class path that cannot be read fails afresh at every try, so the search has to end somewhere.
    private static final int MOST_PROBLEMS = 1_000;

    private final Map<String, PsionicSystem<?>> byId;
    private final List<String> problems;
    // A provider may build its rulebook on each call, and is asked only once.
    private final Map<String, Either<String, Rulebook<?>>> loaded = new ConcurrentHashMap<>();

    private Systems(Map<String, PsionicSystem<?>> byId, List<String> problems) {
        this.byId = byId;
        this.problems = List.copyOf(problems);
    }

    /** Finds the systems that this library's own class loader can see. */
    public static Systems discover() {
        return discover(Systems.class.getClassLoader());
    }

    /** Finds the systems that a class loader can see. Of two with one id, the first found is kept. */
    public static Systems discover(ClassLoader loader) {
        TreeMap<String, PsionicSystem<?>> found = new TreeMap<>();
        List<String> problems = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        Iterator<?> providers = ServiceLoader.load(PsionicSystem.class, loader).iterator();
        while (problems.size() < MOST_PROBLEMS) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                PsionicSystem<?> system = (PsionicSystem<?>) providers.next();
                listed.add(system.getClass().getName());
                PsionicSystem<?> first = found.putIfAbsent(Names.fold(system.id()), system);
                if (first != null) {
                    problems.add(system.getClass().getName() + " was left out: "
                            + first.getClass().getName() + " already has the id " + Names.quote(system.id()));
                }
            } catch (ServiceConfigurationError | LinkageError | RuntimeException error) {
                problems.add("a plug-in could not be loaded: " + describe(error));
            }
        }
        problems.addAll(UnlistedSystems.problems(loader, listed));
        return new Systems(found, problems);
    }

    /** Returns a catalogue of these systems alone. */
    public static Systems of(PsionicSystem<?>... systems) {
        Systems catalogue = new Systems(new TreeMap<>(), List.of());
        for (PsionicSystem<?> system : systems) {
            catalogue = catalogue.with(system);
        }
        return catalogue;
    }

    /** Returns this catalogue with one more system, which replaces any of the same id. */
    public Systems with(PsionicSystem<?> system) {
        TreeMap<String, PsionicSystem<?>> more = new TreeMap<>(byId);
        more.put(Names.fold(system.id()), system);
        return new Systems(more, problems);
    }

    /** Returns the ids, in order, without loading any rules. */
    public List<String> ids() {
        return List.copyOf(byId.keySet());
    }

    /**
     * Returns one system's rules.
     *
     * @throws BadInputException if there is no such system, or it is broken
     */
    public Rulebook<?> get(String id) {
        PsionicSystem<?> system = byId.get(Names.fold(id));
        if (system == null) {
            String problem = Names.unknown("system", id, byId.keySet()).problem();
            throw new BadInputException(problems.isEmpty() ? problem : problem + " (" + problems.get(0) + ")");
        }
        return load(system).getOrElseThrow(problem -> new BadInputException(problem));
    }

    /** Returns the rules of every system that loads. */
    public List<Rulebook<?>> all() {
        List<Rulebook<?>> all = new ArrayList<>();
        byId.values().forEach(system -> load(system).forEach(all::add));
        return List.copyOf(all);
    }

    /** Loads every system, and describes each that is broken or whose id was taken. */
    public List<String> problems() {
        List<String> all = new ArrayList<>(problems);
        byId.values().forEach(system -> load(system).swap().forEach(all::add));
        return List.copyOf(all);
    }

    private Either<String, Rulebook<?>> load(PsionicSystem<?> system) {
        return loaded.computeIfAbsent(system.id(), id -> build(system));
    }

    private static Either<String, Rulebook<?>> build(PsionicSystem<?> system) {
        String broken = "the system " + Names.quote(system.id()) + " is broken: ";
        try {
            Rulebook<?> rules = system.rulebook();
            return rules.id().equals(system.id())
                    ? Either.right(rules)
                    : Either.left(broken + "its rulebook is called " + Names.quote(rules.id()));
        } catch (LinkageError | RuntimeException error) {
            return Either.left(broken + describe(error));
        }
    }

    private static String describe(Throwable error) {
        return error.getCause() == null ? error.toString() : error + ", from " + error.getCause();
    }
}
