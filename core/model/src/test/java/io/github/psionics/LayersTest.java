package io.github.psionics;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.psionics.field.ActionData;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.NumericDistribution;
import io.github.psionics.odds.NumericMeasure;
import io.github.psionics.text.Descriptions;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the layers that docs/architecture.md describes. */
class LayersTest {
    private static final String ROOT = "io.github.psionics";
    private static final JavaClasses MODEL = new ClassFileImporter()
            .importUrl(Rulebook.class.getProtectionDomain().getCodeSource().getLocation());

    /** Each may use those before it. */
    private static final List<String> LEAVES = List.of("plain", "dice", "text", "check", "field", "effect");

    /** Values that any layer may use. */
    private static final DescribedPredicate<JavaClass> SMALL_VALUES = belongToAnyOf(
            BadInputException.class,
            LimitException.class,
            Limits.class,
            Named.class,
            Sheet.class,
            NumericDistribution.class,
            Measure.class,
            NumericMeasure.class,
            Ending.class);

    /** These use the facade, and lie among the leaves because programs import them from there. */
    private static final DescribedPredicate<JavaClass> FACADE_USERS =
            belongToAnyOf(ActionData.class, Descriptions.class, Explanation.class, Line.class);

    private static DescribedPredicate<JavaClass> in(List<String> packages) {
        return resideInAnyPackage(
                packages.stream().map(name -> ROOT + "." + name + "..").toArray(String[]::new));
    }

    @Test
    void aLeafUsesOnlyTheLeavesBeforeItAndSmallValues() {
        for (int place = 0; place < LEAVES.size(); place++) {
            DescribedPredicate<JavaClass> allowed =
                    in(LEAVES.subList(0, place + 1)).and(not(FACADE_USERS)).or(SMALL_VALUES);
            noClasses()
                    .that(in(List.of(LEAVES.get(place))).and(not(FACADE_USERS)))
                    .should()
                    .dependOnClassesThat(resideInAPackage(ROOT + "..").and(not(allowed)))
                    .check(MODEL);
        }
    }

    @Test
    void noLeafReachesASceneOrTheEngineEvenThroughASmallValue() {
        noClasses()
                .that(in(LEAVES).and(not(FACADE_USERS)))
                .should()
                .transitivelyDependOnClassesThat(
                        belongToAnyOf(Scene.class, Rulebook.class).or(in(List.of("engine"))))
                .check(MODEL);
    }

    @Test
    void thePartsOfTheEngineUseOneAnotherInOneDirection() {
        forbid("engine.scene", "engine.fight", "engine.table", "engine.exact", "engine.sampling");
        forbid("engine.fight", "engine.table", "engine.exact", "engine.sampling");
        forbid("engine.table", "engine.exact", "engine.sampling");
        forbid("engine.exact", "engine.sampling");
        forbid("engine.sampling", "engine.exact");
    }

    @Test
    void wordsAndDisputesAreBuiltWithoutTheEngine() {
        forbid("words", "engine");
        forbid("dispute", "engine");
    }

    private static void forbid(String user, String... used) {
        noClasses()
                .that(in(List.of(user)))
                .should()
                .dependOnClassesThat(in(List.of(used)))
                .check(MODEL);
    }

    @Test
    void noPublicSignatureNamesAHiddenType() {
        DescribedPredicate<JavaClass> hidden = in(List.of("engine", "plain", "words"));
        assertThat(MODEL.that(not(hidden)).stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)))
                .hasSizeGreaterThan(500)
                .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(hidden));
    }
}
