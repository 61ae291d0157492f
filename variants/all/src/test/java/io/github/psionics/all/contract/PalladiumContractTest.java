package io.github.psionics.all.contract;

import io.github.psionics.palladium.Palladium;
import io.github.psionics.palladium.PalladiumSheet;
import io.github.psionics.testkit.PsionicSystemContract;

class PalladiumContractTest extends PsionicSystemContract<PalladiumSheet> {
    PalladiumContractTest() {
        super(new Palladium());
    }
}
