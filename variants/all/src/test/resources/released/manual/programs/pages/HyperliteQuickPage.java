package pages;

import io.github.psionics.Outcome;
import io.github.psionics.hyperlite.*;
import io.github.psionics.hyperlite.quick.*;
import io.github.psionics.odds.Measure;

public class HyperliteQuickPage {
public static void run() throws Exception {
var kira = HyperliteSheet.of(Traits.builder().psi(5).build()).withRank(QuickPower.TELEKINESIS, 2);
var scene = QuickPowers.standard().scene().with("kira", kira);
var hurl = QuickPower.TELEKINESIS.by("kira", Range.FAR)
        .with(Load.SIZE, 2).with(QuickPower.EFFECT_DICE, 2).with(Use.OPPOSITION, 7);

Stated.is("575/1296", scene.odds(hurl).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS));
Stated.is("11", scene.replay(hurl, 4, 4, 3, 4, 5, 6).get(QuickPower.EFFECT));
}
}
