package pages;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.*;
import io.github.psionics.saga.power.*;

public class SagaPage {
public static void run() throws Exception {
var kira = SagaSheet.of(Traits.builder().psicraft(1).wis(14).build()).knowing(Lightning.POWER);
var scene = Saga.standard().scene().with("kira", kira).with("guard", SagaSheet.BLANK);
var zap = Lightning.by("kira").at("guard");

scene.roll(zap, SeededDice.of(7)).explain();
Stated.is("9", scene.replay(zap, 4, 5, 3, 6, 6, 2, 1).get(Quantity.DAMAGE));
scene.odds(zap).of(Quantity.DAMAGE).atLeast(10);

var house = Saga.standard().withId("house").withPower(Metamorph.POWER.withDcs(7).toPower());
}
}
