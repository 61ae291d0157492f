package io.github.psionics.all.contract;

import io.github.psionics.hyperlite.HyperliteSheet;
import io.github.psionics.hyperlite.guardian.Guardians;
import io.github.psionics.testkit.PsionicSystemContract;

class GuardiansContractTest extends PsionicSystemContract<HyperliteSheet> {
    GuardiansContractTest() {
        super(new Guardians());
    }
}
