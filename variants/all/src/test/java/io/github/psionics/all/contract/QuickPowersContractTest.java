package io.github.psionics.all.contract;

import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.quick.QuickPowers;
import io.github.psionics.testkit.PsionicSystemContract;

class QuickPowersContractTest extends PsionicSystemContract<HyperliteSheet> {
    QuickPowersContractTest() {
        super(new QuickPowers());
    }
}
