package pages;

import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.Quantity;
import io.github.psionics.saga.*;
import io.github.psionics.saga.power.Lightning;

public class ReadmePage {
public static void run() throws Exception {
var kira = SagaSheet.of(Traits.builder().psicraft(1).wis(14).build()).knowing(Lightning.POWER);
var guard = SagaSheet.of(Traits.builder().dex(14).build());
var scene = Saga.standard().scene().with("kira", kira).with("guard", guard);
var zap = Lightning.by("kira").at("guard");

System.out.println(scene.roll(zap, SeededDice.of(7)).explain());         // each step, with its citation
Stated.is("kira: lightning at guard: success, damage 9", scene.replay(zap, 4, 5, 3, 6, 6, 2, 1).summary());
Stated.is("7477/864", scene.odds(zap).of(Quantity.DAMAGE).mean());
}
}
