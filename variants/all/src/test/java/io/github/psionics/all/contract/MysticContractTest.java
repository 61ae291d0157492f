package io.github.psionics.all.contract;

import io.github.psionics.mystic.Mystic;
import io.github.psionics.mystic.MysticSheet;
import io.github.psionics.testkit.PsionicSystemContract;

class MysticContractTest extends PsionicSystemContract<MysticSheet> {
    MysticContractTest() {
        super(new Mystic());
    }
}
