package io.github.psionics.all;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.psionics.mystic.Mystic;
import io.github.psionics.mystic.NewDay;
import io.github.psionics.mystic.StopConcentrating;
import io.github.psionics.mystic.Training;
import io.github.psionics.mystic.TriggeringEvent;
import io.github.psionics.saga.Saga;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Shared mechanics know no particular power or action, and only the rulebook's assembly knows them all. */
class SagaAndMysticLayersTest {
    private static final String SAGA = Saga.class.getPackageName();
    private static final String MYSTIC = Mystic.class.getPackageName();
    private static final JavaClasses BOTH = new ClassFileImporter().importPackages(SAGA, MYSTIC);

    private static void neverUses(String user, String... packages) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(BOTH);
    }

    @Test
    void eachPackageOfSagaUsesOnlyThoseBeforeIt() {
        List<List<String>> layers = List.of(
                List.of("text"),
                List.of("psion", "mechanic"),
                List.of("activation"),
                List.of("power"),
                List.of("action"),
                List.of("host"));
        for (int place = 0; place < layers.size() - 1; place++) {
            String[] later = layers.stream()
                    .skip(place + 1L)
                    .flatMap(List::stream)
                    .map(name -> SAGA + "." + name)
                    .toArray(String[]::new);
            layers.get(place).forEach(name -> neverUses(SAGA + "." + name, later));
        }
    }

    @Test
    void theMechanicsOfMysticUseNoAction() {
        noClasses()
                .that()
                .resideInAPackage(MYSTIC + ".mechanic")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(NewDay.class, StopConcentrating.class, Training.class, TriggeringEvent.class)
                .check(BOTH);
    }

    @Test
    void inSagasRootOnlyTheAssemblyOfTheRulesNamesPowersAndActions() {
        noClasses()
                .that()
                .resideInAPackage(SAGA)
                .and()
                .haveNameNotMatching(".*\\.StandardRules")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(SAGA + ".power", SAGA + ".action", SAGA + ".host")
                .check(BOTH);
    }
}
