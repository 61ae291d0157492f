package io.github.psionics.json;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Systems;
import io.github.psionics.plain.Plain;
import java.util.LinkedHashMap;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Scenarios of {@link Duel}, written with single quotes. */
final class Asking {
    static final Batch BATCH = Batch.of(Systems.of(Duel.RULES));
    static final String ZAP = "{'do':'zap','actor':'ann','target':'bob'}";
    static final String ONE_ZAP = "'steps':[" + ZAP + "],";

    private Asking() {}

    static String scenario(String members) {
        return ("{'system':'duel','creatures':{'ann':{},'bob':{}}," + members + "}").replace('\'', '"');
    }

    static Object ask(String members) {
        return Json.read(BATCH.answer(scenario(members)));
    }

    /** Adds members to an answer's next, and answers that. */
    static Object playOn(Object answer, String members) {
        Map<String, Object> next = new LinkedHashMap<>(Plain.object(at(answer, "next")));
        next.putAll(Plain.object(Json.read("{" + members.replace('\'', '"') + "}")));
        return Json.read(BATCH.answer(Json.compact(next)));
    }

    static Object at(Object data, Object... path) {
        Object found = data;
        for (Object key : path) {
            found = key instanceof Integer index
                    ? Plain.list(found).get(index)
                    : Plain.object(found).get(key.toString());
        }
        return found;
    }

    static String text(Object data, Object... path) {
        return Json.compact(at(data, path)).replace('"', '\'');
    }

    static void assertBadInput(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isExactlyInstanceOf(BadInputException.class).hasMessage(message);
    }

    static void assertPastLimit(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isExactlyInstanceOf(LimitException.class).hasMessage(message);
    }
}
