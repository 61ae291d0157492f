package io.github.psionics.json;

import static io.github.psionics.json.Asking.ONE_ZAP;
import static io.github.psionics.json.Asking.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.odds.Budget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkBoundTest {
    private static final String WAITS =
            "'repeat':500,'steps':[{'do':'set','target':'bob','fields':{'hp':1}},{'do':'set','target':'bob','fields':{'hp':2}}],";

    private static Object answer(String members, long work) {
        return Json.read(Asking.BATCH.withEffort(new Effort(Budget.of(work), 1)).answer(Asking.scenario(members)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'ask':'roll'",
                "'ask':'replay'",
                "'ask':'dispute'",
                "'ask':'odds'",
                "'ask':'simulate','trials':100"
            })
    void anAskIsRefusedPastItsBudgetAndAnsweredWithinALargerOne(String ask) {
        assertThat(at(answer(WAITS + ask, 500), "error", "kind")).isEqualTo("limit");
        assertThat(at(answer(WAITS + ask, 1_000_000), "error")).isNull();
    }

    @Test
    void anEstimateStopsAtItsBudgetAndSaysSo() {
        assertThat(at(answer(ONE_ZAP + "'ask':'estimate','repeat':50,'seed':1", 500), "closeEnough"))
                .isEqualTo(false);
    }

    @Test
    void aLineOfTenBillionTrialsDoesNotStarveTheNext() {
        assertThat(at(Asking.ask(ONE_ZAP + "'ask':'simulate','trials':10000000000"), "error", "kind"))
                .isEqualTo("limit");
    }
}
