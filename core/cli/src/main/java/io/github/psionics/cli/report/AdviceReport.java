package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import java.util.List;

/** Tells what a creature could do in a fight, the best first. */
public record AdviceReport(Page page) {
    public void tell(Answer.Advised<?> answer) {
        String side = answer.advice().get(0).side();
        List<Figure> chances = Data.each(answer.advice(), advice -> Figure.chance(advice.winner(), side::equals));
        double reach = chances.stream().mapToDouble(Figure::reach).max().orElse(0);
        Columns table = new Columns().numbers(1, 2).add("action", side + " wins", reach > 0 ? "95% interval" : "");
        for (int index = 0; index < chances.size(); index++) {
            Action<?> action = answer.advice().get(index).action();
            Figure chance = chances.get(index);
            table.add(
                    action.type().id().equals("end-turn")
                            ? "nothing"
                            : FightReport.describe(
                                    action, answer.scenario().scene().rulebook()),
                    chance.percent(reach),
                    chance.interval().isDefined() ? chance.basisOfPercent(reach) : "exact");
        }
        page.heading("What " + answer.actor() + " could do now, if everyone follows their tactics afterwards:")
                .gap()
                .table(table);
        if (reach > 0) {
            page.paragraph("Seed: " + answer.seed());
        }
    }
}
