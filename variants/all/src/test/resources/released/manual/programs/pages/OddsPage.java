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

public class OddsPage {
public static void run() throws Exception {
var kira = SagaSheet.of(Traits.builder().psicraft(1).con(12).wis(14).build()).knowing(Lightning.POWER, Stun.POWER);
var guard = SagaSheet.of(Traits.builder().dex(14).build());
var scene = Saga.standard().scene().with("kira", kira).with("guard", guard);
var zap = Lightning.by("kira").at("guard");

NumericDistribution damage = scene.odds(zap).of(Quantity.DAMAGE);
damage.atLeast(10);                    // an exact BigFraction; also chanceOf and atMost
Stated.is("7477/864", damage.mean());
damage.given(amount -> amount > 5);    // conditioning; also map

scene.odds(zap).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS);
scene.odds(zap).of(Measure.both(Measure.OUTCOME, SagaFields.HP.of("guard")));   // a joint measure
Dice.parse("4d6kh3").distribution();

var status = SagaFields.STATUS.of("kira");
var burning = scene.odds(Plan.of(BurnOut.by("kira")).until(status.isNot(Status.OK)));

Stated.is("350323/524288", burning.of(status).chanceOf(Status.DEAD));
Stated.is("5886275/262144", burning.meanRepeats());
Stated.is("0", burning.endlessChance());

Step<SagaSheet> stunFirst = now -> now.sheet("kira").suite().isReady(Stun.POWER) ? Stun.by("kira").at("guard") : zap;
Policy<SagaSheet> lowestTier = (now, question) -> Option.of(question.options().get(question.options().size() - 1));

scene.odds(Plan.of(stunFirst).repeat(2)).withPolicy(lowestTier).of(SagaFields.HP.of("guard"));

Budget larger = Budget.of(10 * Budget.STANDARD.work()).withProgress(share -> {});
scene.odds(zap).withBudget(larger).of(Quantity.DAMAGE);

Sample<Long> sample = scene.simulate(Plan.of(zap), 100_000, 7).of(Quantity.DAMAGE);
sample.chance(amount -> amount >= 10);   // with Wilson's 95% interval
sample.mean(Long::longValue);            // with the normal 95% interval
}
}
