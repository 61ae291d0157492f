package pages;

import io.github.psionics.Outcome;
import io.github.psionics.hyperlite.*;
import io.github.psionics.hyperlite.institute.*;
import io.github.psionics.odds.Measure;

public class HyperliteInstitutePage {
public static void run() throws Exception {
var student = HyperliteSheet.of(Traits.builder().intelligence(8).presence(9).build());
var scene = Institute.standard().scene().with("kira", student);

scene = scene.replay(Course.attempt("kira", Sense.POWER, Esp.POWER), 3, 2, 3).scene(); // survives, with PSI 11
Stated.is("5/8", scene.odds(Sense.by("kira", Range.FAR)).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS));
}
}
