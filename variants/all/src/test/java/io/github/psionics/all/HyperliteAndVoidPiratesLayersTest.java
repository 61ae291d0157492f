package io.github.psionics.all;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.voidpirates.Talent;
import io.github.psionics.voidpirates.VoidPirates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shared mechanics know no particular system or talent, and stay out of the API. */
class HyperliteAndVoidPiratesLayersTest {
    private static final String HYPERLITE = Hyperlite.class.getPackageName();
    private static final String PIRATES = VoidPirates.class.getPackageName();
    private static final String MECHANICS = "..mechanics";
    private static final JavaClasses BOTH = new ClassFileImporter().importPackages(HYPERLITE, PIRATES);

    @ParameterizedTest
    @ValueSource(strings = {"quick", "guardian", "institute"})
    void nothingOutsideAHyperliteSystemUsesIt(String system) {
        noClasses()
                .that()
                .resideOutsideOfPackage(HYPERLITE + "." + system)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(HYPERLITE + "." + system)
                .check(BOTH);
    }

    @ParameterizedTest
    @EnumSource(Talent.class)
    void theMechanicsOfVoidPiratesUseNoTalent(Talent talent) {
        String type = "(?i)" + PIRATES + "." + talent.name().replace("_", "");
        assertThat(BOTH).anyMatch(found -> found.getName().matches(type));
        noClasses()
                .that()
                .resideInAPackage(MECHANICS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(type)
                .check(BOTH);
    }

    @Test
    void noPublicMemberOfTheApiHandsOutTheMechanics() {
        noFields()
                .that()
                .arePublic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage(MECHANICS)
                .should()
                .haveRawType(resideInAPackage(MECHANICS))
                .check(BOTH);
        noMethods()
                .that()
                .arePublic()
                .and()
                .areDeclaredInClassesThat()
                .resideOutsideOfPackage(MECHANICS)
                .should()
                .haveRawReturnType(resideInAPackage(MECHANICS))
                .check(BOTH);
    }
}
