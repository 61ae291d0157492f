package org.example.resonance;

import io.github.psionics.testkit.PsionicSystemContract;

public class ResonanceTest extends PsionicSystemContract<Singer> {
    public ResonanceTest() {
        super(new Resonance());
    }
}
