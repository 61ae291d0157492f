package org.example.resonance;

import io.github.psionics.testkit.PsionicSystemContract;

class ResonanceTest extends PsionicSystemContract<Singer> {
    ResonanceTest() {
        super(new Resonance());
    }
}
