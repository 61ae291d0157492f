package io.github.psionics.play;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.plain.Names;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Where dice come from. It is asked roll by roll, so players' own dice and a generator can be mixed in one action. */
@FunctionalInterface
public interface DiceSource {
    /** Returns the source that rolls everything. Any generator but {@link SeededDice} is asked for one number, a seed. */
    static DiceSource random(RandomGenerator generator) {
        SeededDice seeded = SeededDice.from(generator);
        return request -> new Thrown(request.missing().rollFaces(seeded), Method.GENERATED);
    }

    /** Returns the source that has no dice, so that play pauses at each roll. */
    static DiceSource pausing() {
        return request -> Thrown.NOTHING;
    }

    /** Gives the faces that the request still lacks. Fewer than that, or {@link Thrown#NOTHING}, pauses play. */
    Thrown roll(Request.ForDice request);

    /** Returns the source that asks this one for these creatures' rolls, and another for everyone else's. */
    default DiceSource onlyFor(Collection<String> rollers, DiceSource others) {
        Set<String> names = rollers.stream().map(Names::fold).collect(Collectors.toSet());
        return request -> names.contains(Names.fold(request.who())) ? roll(request) : others.roll(request);
    }

    /** Returns the source that turns to another whenever this one has nothing. */
    default DiceSource orElse(DiceSource other) {
        return request -> {
            Thrown thrown = roll(request);
            return thrown.faces().isEmpty() ? other.roll(request) : thrown;
        };
    }

    /** How some faces came to be. */
    enum Method {
        /** A generator rolled them. */
        GENERATED,
        /** Someone rolled them and said what fell. */
        BY_HAND,
        /** Someone gave only their total, and the faces stand in for any that add up to it. */
        TOTAL
    }

    /** A face for each die that was thrown, and who or what threw them. */
    record Thrown(List<Integer> faces, Method method) {
        public static final Thrown NOTHING = new Thrown(List.of(), Method.BY_HAND);

        public Thrown {
            faces = List.copyOf(faces);
        }
    }
}
