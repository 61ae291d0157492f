package io.github.psionics.all.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.psionics.cli.Main;
import io.github.psionics.json.Scenario;
import io.github.psionics.odds.Estimation;
import io.github.psionics.odds.Odds;
import io.github.psionics.odds.Simulation;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the order of the packages of the JSON module and of the command line. */
class LayersTest {
    private static final String JSON = Scenario.class.getPackageName();
    private static final String CLI = Main.class.getPackageName();
    private static final JavaClasses BOTH = new ClassFileImporter().importPackages(JSON, CLI);

    private static void eachUsesOnlyThoseBeforeIt(String module, String... packages) {
        for (int place = 0; place < packages.length - 1; place++) {
            String[] later = Stream.of(packages)
                    .skip(place + 1L)
                    .map(name -> module + "." + name)
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(module + "." + packages[place])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(BOTH);
        }
    }

    @Test
    void jsonIsInLayers() {
        eachUsesOnlyThoseBeforeIt(JSON, "data", "schema", "save", "answer", "scenario");
    }

    @Test
    void theCommandLineIsInLayers() {
        eachUsesOnlyThoseBeforeIt(CLI, "terminal", "shortform", "chart", "report", "command");
    }

    @Test
    void theCommandLineLeavesOddsAndSimulationToTheOneRunner() {
        noClasses()
                .that()
                .resideInAPackage(CLI + "..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Odds.class, Estimation.class)
                .orShould()
                .callMethod(Simulation.class, "ofEach", List.class)
                .check(BOTH);
    }

    @Test
    void jsonTouchesNoFiles() {
        noClasses()
                .that()
                .resideInAPackage(JSON + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.nio.file..")
                .check(BOTH);
    }
}
