package brainyard;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import brainyard.game.Match;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("brainyard");
    private static final String[] RULES = {
        "brainyard.deck",
        "brainyard.river.puzzles",
        "brainyard.progress",
        "brainyard.game",
        "brainyard.river",
        "brainyard.guess.."
    };

    @ParameterizedTest
    @ValueSource(strings = {"brainyard.game", "brainyard.river", "brainyard.guess.."})
    void rulesNeedOnlyTheJdkAndTheContract(String rules) {
        classes()
                .that()
                .resideInAPackage(rules)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        rules, "brainyard.game", "java.lang..", "java.util..", "java.time..", "org.jspecify..", "")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"brainyard.progress", "brainyard.river.puzzles", "brainyard.deck"})
    void progressPuzzlesAndDecksNeedOnlyTheRules(String pure) {
        classes()
                .that()
                .resideInAPackage(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        pure,
                        "brainyard.game",
                        "brainyard.river",
                        "brainyard.guess",
                        "java.lang..",
                        "java.util..",
                        "java.time..",
                        "org.jspecify..",
                        "")
                .check(PRODUCT);
    }

    @Test
    void rulesAreGivenTheirTimeAndChance() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callMethod(Collections.class, "shuffle", List.class)
                .check(PRODUCT);
    }

    @Test
    void tablesAndTheStoreKnowNoGameAndNoPage() {
        noClasses()
                .that()
                .resideInAnyPackage("brainyard.table", "brainyard.store", "brainyard.json")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("brainyard.river..", "brainyard.guess..", "brainyard.web..", "io.vertx.ext.web..")
                .check(PRODUCT);
    }

    @Test
    void allSqlIsInTheStore() {
        noClasses()
                .that()
                .resideOutsideOfPackage("brainyard.store")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.jdbi..", "org.sqlite..")
                .check(PRODUCT);
    }

    @Test
    void pagesNeverTouchAMatch() {
        noClasses()
                .that()
                .resideInAPackage("brainyard.web..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Match.class)
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("brainyard.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("brainyard.web.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }
}
