package io.github.psionics.all.contract;

import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.institute.Institute;
import io.github.psionics.testkit.PsionicSystemContract;

class InstituteContractTest extends PsionicSystemContract<HyperliteSheet> {
    InstituteContractTest() {
        super(new Institute());
    }
}
