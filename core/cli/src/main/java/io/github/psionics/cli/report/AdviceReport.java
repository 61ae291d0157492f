package io.github.psionics.cli.report;

import io.github.psionics.Rulebook;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.Answer;
import java.util.function.Function;

/** Tells what a creature could do in a fight, the best first. */
public record AdviceReport(Page page) {
    public void tell(Answer.Advised<?> answer) {
        Rulebook<?> rules = answer.scenario().scene().rulebook();
        String side = answer.advice().get(0).side();
        Function<Fight.Advice<?>, Statistic> chanceOf = advice -> Statistic.chance(advice.winner(), side);
        double reach = Statistic.widestReach(answer.advice().stream().map(chanceOf));
        Columns table = new Columns().numbers(1, 2).add("action", side + " wins", reach > 0 ? "95% interval" : "");
        for (Fight.Advice<?> advice : answer.advice()) {
            boolean idles = advice.action().type().id().equals("end-turn");
            String deed = idles ? "nothing" : TacticsReport.describe(advice.action(), rules);
            Statistic chance = chanceOf.apply(advice);
            table.add(deed, chance.text(reach), advice.winner().isExact() ? "exact" : chance.basis(reach));
        }
        page.heading("What " + answer.actor() + " could do now, if everyone follows their tactics afterwards:");
        page.gap().table(table);
        if (reach > 0) {
            page.paragraph("Seed: " + answer.seed());
        }
    }
}
