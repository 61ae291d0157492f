package org.example.house;

import io.github.psionics.saga.SagaSheet;
import io.github.psionics.testkit.PsionicSystemContract;

class HouseSagaTest extends PsionicSystemContract<SagaSheet> {
    HouseSagaTest() {
        super(new HouseSaga());
    }
}
