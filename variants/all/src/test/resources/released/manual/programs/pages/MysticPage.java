package pages;

import io.github.psionics.Outcome;
import io.github.psionics.mystic.*;
import io.github.psionics.odds.Measure;

public class MysticPage {
public static void run() throws Exception {
var kira = MysticSheet.of(Traits.builder().ranks(1).build()).knowing(Abilities.TELEPATHY);
var guard = MysticSheet.of(Traits.builder().will(4).build());
var scene = Mystic.standard().scene().with("kira", kira).with("guard", guard);
var probe = Use.against("kira", Abilities.TELEPATHY, "guard", 16);

Stated.is("187/400", scene.odds(probe).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS));
Stated.is("HOUR", scene.replay(probe, 3).sheet("kira").lock());

var dowsing = Ability.of("dowsing", Save.NONE, Span.TIMED).withSeconds(30);
var rules = Mystic.withAbilities(Abilities.TELEPATHY, dowsing);
}
}
