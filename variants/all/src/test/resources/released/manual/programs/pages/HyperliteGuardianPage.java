package pages;

import io.github.psionics.Outcome;
import io.github.psionics.field.Quantity;
import io.github.psionics.hyperlite.*;
import io.github.psionics.hyperlite.guardian.*;
import io.github.psionics.odds.Measure;

public class HyperliteGuardianPage {
public static void run() throws Exception {
var kira = HyperliteSheet.of(Traits.builder().guardian(true).fencing(1).intelligence(10).build());
var scene = Guardians.standard().scene().with("kira", kira);
var parry = Defense.by("kira", 2, 17, 10); // 2 END against an attack of 17 that deals 10

Stated.is("13/18", scene.odds(parry).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS));
Stated.is("3", scene.replay(parry, 3, 3, 3, 4).get(Quantity.DAMAGE));
}
}
