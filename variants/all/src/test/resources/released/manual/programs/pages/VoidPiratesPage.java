package pages;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.voidpirates.*;

public class VoidPiratesPage {
public static void run() throws Exception {
var vex = PirateSheet.of(Traits.builder().intelligence(16).psi(12).build()).knowing(Talent.TELEKINESIS, 2);
var scene = VoidPirates.standard().scene().with("vex", vex).with("raider", PirateSheet.BLANK);
var strike = Telekinesis.forceStrike("vex").at("raider").with(ActionRoll.WITNESSED);

scene.roll(strike, SeededDice.of(7)).explain();
Stated.is("7", scene.replay(strike, 4, 4, 3, 2, 3, 3, 6, 1).get(Quantity.DAMAGE));
scene.odds(strike).of(Quantity.DAMAGE).atLeast(7);
}
}
