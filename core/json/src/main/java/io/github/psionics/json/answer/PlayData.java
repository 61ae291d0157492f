package io.github.psionics.json.answer;

import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Json;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.json.schema.ShapeSchema;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.Borne;
import io.github.psionics.play.Change;
import io.github.psionics.play.Cost;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Prospect;
import io.github.psionics.play.Request;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Descriptions;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.github.psionics.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Results, explanations and requests as plain data, their text in one wording. */
public record PlayData(Rulebook<?> rules, Wording wording) {
    /** Adds the faces, the steps and the log of some finished steps and perhaps an unfinished one. */
    Data writeTo(Data data, List<? extends Result<?>> results, Tape unfinished, List<Line> soFar) {
        List<Integer> faces = new ArrayList<>();
        List<Logged> log = new ArrayList<>();
        for (int step = 0; step <= results.size(); step++) {
            boolean finished = step < results.size();
            faces.addAll(finished ? results.get(step).faces() : unfinished.faces());
            for (Line line : finished ? results.get(step).explain().lines() : soFar) {
                log.add(new Logged(step, line));
            }
        }
        return data.with(Key.DICE, faces)
                .with(Key.STEPS, Data.lazily(results, this::step))
                .with("log", Data.lazily(log, logged -> line(Data.of("step", logged.step), logged.line)));
    }

    private record Logged(int step, Line line) {}

    private Data step(Result<?> result) {
        PlayerView told = PlayerView.ofGm(result);
        return Data.of("summary", wording.of(told.summary()))
                .with("brief", Data.each(told.brief(), wording::of))
                .with("step", PlanData.partial(result.action(), rules))
                .withAny("round", result.fight().map(FightProgress::round))
                .with("outcome", Names.of(result.outcome()))
                .with("results", quantities(result.values()))
                .with("changes", Data.each(told.changes(), PlayData::change))
                .with("costs", Data.each(result.costs(), PlayData::cost))
                .with("started", Data.each(result.started(), this::effect))
                .with("expired", Data.each(result.expired(), this::effect))
                .withAny("refusal", result.refusal().map(this::refusal));
    }

    Data view(PlayerView view) {
        return Data.of("summary", wording.of(view.summary()))
                .with("brief", Data.each(view.brief(), wording::of))
                .withAny("outcome", view.outcome().map(Names::of))
                .with("results", quantities(view.values()))
                .with("changes", Data.each(view.changes(), PlayData::change))
                .with("expired", Data.each(view.expired(), this::effect))
                .with("log", Data.each(view.explanation().lines(), line -> line(new Data(), line)));
    }

    Data request(Request request) {
        Data data = Data.of("who", request.who());
        if (request instanceof Request.ForDice roll) {
            data.with("dice", roll.missing().toString())
                    .with("purpose", wording.of(roll.purpose().with(roll.who())));
        } else if (request instanceof Request.ForChoice choice) {
            data.with("choice", choice.choice())
                    .with("options", choice.options())
                    .with("default", choice.fallback());
        }
        return data.with("prompt", wording.of(request.prompt()));
    }

    Data option(Prospect<?> option) {
        ActionType<?> type = option.action().type();
        Descriptions about = Descriptions.of(rules);
        Usage usage = option.usage();
        return Data.of("do", type.id())
                .with("label", option.label())
                .with("step", PlanData.partial(option.action(), rules))
                .with("purpose", Names.of(usage.purpose()))
                .with("recipient", Names.of(usage.recipient()))
                .with("takesMany", option.takesMany())
                .withAny("range", usage.range().map(PlayData::range))
                .with("timing", Names.of(type.timing()))
                .with("applied", usage.isApplied())
                .with("summary", wording.of(about.summary(type)))
                .with("allowed", option.isAllowed())
                .withAny("refusal", option.refusal().map(this::refusal))
                .withAny("chance", option.chance().map(Json::fraction))
                .withAny("expected", Data.byKey(option.expected(), Json::fraction))
                .with("cost", wording.of(about.cost(type)))
                .with("costs", Data.each(option.costs(), PlayData::cost))
                .with("needs", Data.each(option.needs(), Param::id))
                .with("parameters", Data.each(type.params(), param -> parameter(type, param)));
    }

    private static Data range(Usage.Range range) {
        return Data.of("distance", range.distance()).with("unit", Names.of(range.unit()));
    }

    private Data parameter(ActionType<?> type, Param<?> param) {
        String meaning = wording.of(Descriptions.of(rules).meaning(type, param));
        return Data.of("name", param.id())
                .with("required", type.required().contains(param))
                .with("schema", ShapeSchema.of(param, meaning, rules));
    }

    private Data line(Data data, Line line) {
        Message message = line.message();
        return data.with("topic", Names.of(line.topic()))
                .withAny("who", line.who())
                .with("key", message.key())
                .with("arguments", argument(message.arguments()))
                .with("text", wording.of(message))
                .with("origin", Names.of(line.origin()))
                .with("citation", citation(line.citation()));
    }

    private Data refusal(Refusal refusal) {
        return Data.of("code", refusal.code())
                .withAny("who", refusal.who())
                .with("message", wording.of(refusal.message()))
                .with("data", argument(refusal.message().arguments()))
                .with("origin", Names.of(refusal.clause().origin()))
                .with("citation", citation(refusal.clause().citation()));
    }

    private static Object argument(Object argument) {
        if (argument instanceof String || argument instanceof Number || argument instanceof Boolean) {
            return argument;
        }
        if (argument instanceof Message message) {
            return Data.of("key", message.key()).withAny("arguments", argument(message.arguments()));
        }
        return argument instanceof List<?> list ? Data.each(list, PlayData::argument) : Names.of(argument);
    }

    public static Data citation(Citation citation) {
        return Data.of("source", citation.source().title()).with("heading", citation.heading());
    }

    static Data quantities(Map<Quantity, Long> values) {
        return Data.byKey(values, number -> number);
    }

    static Data change(Change change) {
        return Data.of("who", change.who())
                .with("field", change.field())
                .with("before", change.before())
                .with("after", change.after());
    }

    private static Data cost(Cost cost) {
        return Data.of("who", cost.who()).with("amount", cost.amount()).with("resource", cost.resource());
    }

    Data effect(Borne borne) {
        return Data.of("who", borne.who()).with("effect", written(borne.effect(), rules));
    }

    private static <S extends Sheet<S>> @Nullable Object written(Effect effect, Rulebook<S> rules) {
        return Plain.list(rules.effectsField().kind().write(Effects.of(List.of(effect)), rules))
                .get(0);
    }
}
