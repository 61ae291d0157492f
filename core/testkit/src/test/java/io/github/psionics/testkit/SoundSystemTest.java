package io.github.psionics.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SoundSystemTest extends PsionicSystemContract<Spark.Mind> {
    SoundSystemTest() {
        super(Spark.RULES);
    }

    @Provide
    Arbitrary<Action<Spark.Mind>> sparks() {
        return Generators.of(Spark.RULES).actions(Spark.SPARK);
    }

    @Provide
    Arbitrary<Scene<Spark.Mind>> scenes() {
        return Generators.of(Spark.RULES).scenes();
    }

    @Provide
    Arbitrary<Spark.Mind> minds() {
        return Generators.of(Spark.RULES).sheets();
    }

    @Property(seed = "2", tries = 50)
    void generatedValuesFitTogether(
            @ForAll("scenes") Scene<Spark.Mind> scene,
            @ForAll("minds") Spark.Mind mind,
            @ForAll("sparks") Action<Spark.Mind> spark) {
        assertThat(scene.with(spark.actor(), mind)
                        .roll(spark, SeededDice.of(1))
                        .refusal()
                        .isDefined())
                .isEqualTo(mind.charge() == 0);
    }
}
