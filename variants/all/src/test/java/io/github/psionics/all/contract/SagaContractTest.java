package io.github.psionics.all.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.testkit.PsionicSystemContract;
import net.jqwik.api.Example;

class SagaContractTest extends PsionicSystemContract<SagaSheet> {
    SagaContractTest() {
        super(new Saga());
    }

    @Example
    @Override
    public void oddsMatchPlay() {
        assertThat(compareOdds()).doesNotContain("lightning");
    }
}
