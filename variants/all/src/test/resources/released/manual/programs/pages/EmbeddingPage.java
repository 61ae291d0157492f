package pages;

import java.util.*;
import io.vavr.control.*;
import org.apache.commons.numbers.fraction.*;
import io.github.psionics.*;
import io.github.psionics.check.*;
import io.github.psionics.dice.*;
import io.github.psionics.dispute.*;
import io.github.psionics.effect.*;
import io.github.psionics.field.*;
import io.github.psionics.json.*;
import io.github.psionics.odds.*;
import io.github.psionics.play.*;
import io.github.psionics.rule.*;
import io.github.psionics.text.*;
import io.github.psionics.saga.*;
import io.github.psionics.saga.power.*;

public class EmbeddingPage {
public static void run() throws Exception {
var kira = SagaSheet.of(Traits.builder().psicraft(1).wis(14).build()).knowing(Lightning.POWER);
var adept = SagaSheet.of(Traits.builder().psicraft(0).dex(14).build()).knowing(Rebuke.POWER);
var scene = Saga.standard().scene().with("kira", kira).with("adept", adept);
var zap = Lightning.by("kira").at("adept");
var dice = SeededDice.of(7);

Result<SagaSheet> result = scene.roll(zap, dice);
Scene<SagaSheet> next = result.scene();            // keep it to commit; keep the old one to undo
long damage = result.get(Quantity.DAMAGE);
Option<Refusal> why = next.roll(zap, dice).refusal();   // the use is spent, so this is refused

DiceSource mixed = DiceSource.pausing().onlyFor(List.of("kira"), DiceSource.random(dice));
Progress<SagaSheet> progress = scene.begin(zap, mixed);

while (progress instanceof Progress.Awaiting<SagaSheet> awaiting) {
    System.out.println(awaiting.request().prompt());   // "kira is to roll 2d6 for the Psicraft check."
    if (awaiting.request() instanceof Request.ForDice roll) {
        progress = awaiting.answer(4);                  // the faces, all at once or a few at a time
    } else if (awaiting.request() instanceof Request.ForChoice choice) {
        progress = awaiting.answer(choice.fallback());  // one of choice.options()
    }
}

Progress<SagaSheet> offered = scene.begin(zap, dice);   // waits to hear whether adept rebukes
String json = SavedGame.of(offered).withGenerator(dice).toJson();

SavedGame<SagaSheet> saved = SavedGame.read(json, Saga.standard());
Progress<SagaSheet> resumed = saved.resume(DiceSource.random(saved.generator().get()), Policy.pausing());

for (Prospect<SagaSheet> option : scene.options("kira", List.of("adept"))) {
    ActionType<SagaSheet> type = option.action().type();   // params(), cost(), summary()
    Option<BigFraction> chance = option.chance();          // or option.refusal(), or option.needs()
}
Message line = result.summary();            // "kira: lightning at adept: success, damage 9"
Explanation steps = result.explain();       // each line with its origin and citation
List<Change> changes = result.changes();    // creature, field, before, after
List<Borne> over = result.expired();        // and started(), costs(), consulted(), tape()
PlayerView seen = result.viewFor("adept");  // without kira's dice or numbers, and without the seed

ResourceBundle bundle = new PropertyResourceBundle(new java.io.StringReader("word.success=Erfolg"));
Wording german = Wording.from(bundle);
String chat = german.of(result.summary());
String help = german.of(Descriptions.of(Saga.standard()).summary(zap.type()));
}
}
