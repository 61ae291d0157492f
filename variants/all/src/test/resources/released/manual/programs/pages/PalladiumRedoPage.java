package pages;

import io.github.psionics.palladium.*;

public class PalladiumRedoPage {
public static void run() throws Exception {
var kira = PalladiumSheet.of(Traits.builder().ki(11).build()).knowing("push", Spell.of(Level.D6, 2));
var monk = PalladiumSheet.of(Traits.builder().ki(9).build());
var scene = Palladium.standard().scene().with("kira", kira).with("monk", monk);
var push = Cast.by("kira", "push").with(Cast.BOOST, 2).at("monk");

Stated.is("13/20", scene.odds(push).of(Cast.LANDED).atLeast(1));
Stated.is("40", scene.replay(push, 4, 7).get(Cast.RANGE_METERS));
Stated.is("7", scene.replay(push.facing(Negate.POWER), 4, 7, 3).sheet("monk").pp());
}
}
