package io.github.psionics.all.contract;

import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.testkit.PsionicSystemContract;

class SagaContractTest extends PsionicSystemContract<SagaSheet> {
    SagaContractTest() {
        super(new Saga());
    }
}
