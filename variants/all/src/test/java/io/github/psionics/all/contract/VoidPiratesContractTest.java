package io.github.psionics.all.contract;

import io.github.psionics.testkit.PsionicSystemContract;
import io.github.psionics.voidpirates.PirateSheet;
import io.github.psionics.voidpirates.VoidPirates;

class VoidPiratesContractTest extends PsionicSystemContract<PirateSheet> {
    VoidPiratesContractTest() {
        super(new VoidPirates());
    }
}
