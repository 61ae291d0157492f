package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import java.util.List;

/** Finds one measure's place in an answer to several. */
final class AskedMeasures {
    private AskedMeasures() {}

    static int placeOf(Measure<?, ?> measure, List<Measure<?, ?>> asked) {
        int place = asked.indexOf(measure);
        if (place < 0) {
            throw new BadInputException("that measure was not asked for; keep it in a variable, and pass the same one");
        }
        return place;
    }
}
