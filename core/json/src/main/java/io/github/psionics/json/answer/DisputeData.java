package io.github.psionics.json.answer;

import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.OddsShifts;
import io.github.psionics.dispute.Reading;
import io.github.psionics.dispute.RulingAtIssue;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Descriptions;
import io.github.psionics.text.Wording;
import java.util.List;
import java.util.function.Function;

/** A dispute as plain data. */
record DisputeData<S extends Sheet<S>>(Answer.Disputed<S> answer, PlayData play) {
    void writeTo(Data data) {
        data.with("brief", Data.each(answer.brief(), play.wording()::of))
                .with("disputes", Data.each(answer.points(), this::point))
                .with("verdict", told(answer.dispute().verdict()))
                .withAny("unused", answer.dispute().unused());
        answer.support().forEach(support -> data.with(Key.CLAIM, support(support)));
    }

    private Data point(RulingAtIssue<S> point) {
        Ruling<?> ruling = point.ruling();
        Wording wording = play.wording();
        Descriptions about = Descriptions.of(play.rules());
        Data readings = new Data();
        point.readings().forEach((name, reading) -> {
            Data told =
                    told(reading).with("meaning", wording.of(point.meaning(name).with()));
            List<?> measures = answer.measures();
            for (List<OddsShifts.Shift> shifts : answer.stakes().under(reading)) {
                told.with("odds", ChanceData.byMeasure(measures, shifts, shift -> ChanceData.chances(shift.after())));
                told.with("shift", ChanceData.byMeasure(measures, shifts, shift -> Json.fraction(shift.distance())));
            }
            readings.with(name, told);
        });
        return Data.of("ruling", ruling.id())
                .with("question", wording.of(about.question(ruling)))
                .with("citation", PlayData.citation(ruling.citation()))
                .with("default", Names.of(ruling.standard()))
                .with("reason", wording.of(about.reason(ruling)))
                .with("inForce", point.inForce())
                .with("readings", readings)
                .withAny("unplayable", point.unplayable());
    }

    private Data support(ClaimSupport<S> support) {
        Function<Reading<S>, Object> brief =
                reading -> result(reading).with(Key.RULINGS, reading.changes().write());
        return Data.of("conditions", answer.scenario().claim())
                .with("upheld", support.upheld())
                .with("supportedBy", Data.each(support.supporting(), brief))
                .with("undecided", Data.each(support.undecided(), brief))
                .with("exhaustive", support.exhaustive());
    }

    private Data result(Reading<S> reading) {
        return reading.progress()
                .fold(
                        done -> Data.of("values", Answer.valuesOf(answer.measures(), done.ending())),
                        awaiting -> Data.of("pending", play.request(awaiting.request())));
    }

    private Data told(Reading<S> reading) {
        List<Result<S>> results = reading.progress().results();
        return reading.progress() instanceof Progress.Awaiting<S> awaiting
                ? play.writeTo(
                                result(reading),
                                results,
                                awaiting.paused().tape(),
                                awaiting.soFar().lines())
                        .with("next", SavedGame.of(awaiting).toData())
                : play.writeTo(result(reading), results, Tape.EMPTY, List.of());
    }
}
