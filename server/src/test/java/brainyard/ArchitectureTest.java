package brainyard;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import brainyard.game.Match;
import brainyard.progress.History;
import brainyard.river.Figure;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final String TEMPLATES = "gg.jte.generated.precompiled";

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("brainyard", TEMPLATES);

    /** Each package of pure values and functions, and all that it may use besides the JDK. */
    private static final Map<String, List<String>> PURE = Map.of(
            "game",
            List.of(),
            "household",
            List.of("game"),
            "progress",
            List.of("game", "household"),
            "river",
            List.of("game"),
            "river.puzzles",
            List.of("game", "river"),
            "river.progress",
            List.of("game", "river", "progress", "household"),
            "cards",
            List.of("game"),
            "guess",
            List.of("game", "cards"),
            "guess.progress",
            List.of("game", "cards", "guess", "progress"),
            "deck",
            List.of("game", "cards"));

    static List<String> pure() {
        return PURE.keySet().stream().sorted().toList();
    }

    private static String[] packages(Stream<String> names) {
        return names.map("brainyard."::concat).toArray(String[]::new);
    }

    @ParameterizedTest
    @MethodSource("pure")
    void rulesNeedOnlyTheJdkAndOtherRules(String rules) {
        String[] own = packages(Stream.concat(Stream.of(rules), PURE.get(rules).stream()));
        Stream<String> jdk = Stream.of(
                "java.lang..", "java.util..", "java.time..", "java.text", "org.jspecify..", "brainyard.text", "");
        classes()
                .that()
                .resideInAPackage("brainyard." + rules)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(Stream.of(own), jdk).toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void rulesAreGivenTheirTimeAndChance() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(PURE.keySet().stream()))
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
                .resideInAnyPackage(
                        "brainyard.table", "brainyard.roster", "brainyard.store", "brainyard.sql", "brainyard.json")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("brainyard.river..", "brainyard.guess..", "brainyard.web..", "io.vertx.ext.web..")
                .check(PRODUCT);
    }

    /** The river's figures are the whole product's cast, so any page may draw one. */
    @Test
    void whatSiteShareKnowsNoneOfThem() {
        String[] shared = Stream.of("game", "table", "home", "progress", "player", "http", "shell")
                .flatMap(feature -> Stream.of("brainyard.web." + feature, TEMPLATES + "." + feature + ".."))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAnyPackage(shared)
                .or()
                .resideInAPackage("brainyard.player")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage("..river..", "..guess..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.type(Figure.class))))
                .check(PRODUCT);
    }

    @Test
    void allSqlIsInOnePackage() {
        noClasses()
                .that()
                .resideOutsideOfPackages("brainyard.sql")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.jdbi..", "org.sqlite..")
                .check(PRODUCT);
    }

    /** The modules keep the server's libraries out of the core. This keeps out what the JDK itself offers and a browser lacks. */
    @Test
    void theCoreHasNoThreadsFuturesOrFiles() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        packages(Stream.of("cli", "server", "http", "live", "sql", "codegen..", "pocket..")))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "java.util.concurrent", "java.nio.file..", "java.sql..", "com.ibm.icu..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.type(ConcurrentHashMap.class)))
                        .or(JavaClass.Predicates.type(Thread.class)))
                .check(PRODUCT);
    }

    @Test
    void pagesNeverTouchAMatch() {
        noClasses()
                .that()
                .resideInAnyPackage("brainyard.web..", TEMPLATES + "..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Match.class)
                .check(PRODUCT);
    }

    @Test
    void templatesAreGivenTheirFiguresAndWorkOutNoneFromAHistory() {
        noClasses()
                .that()
                .resideInAPackage(TEMPLATES + "..")
                .should()
                .callMethodWhere(DescribedPredicate.describe("takes, gives or asks a history", call -> {
                    var method = call.getTarget();
                    return Stream.concat(
                                    method.getRawParameterTypes().stream(),
                                    Stream.of(method.getOwner(), method.getRawReturnType()))
                            .anyMatch(type -> type.isEquivalentTo(History.class));
                }))
                .check(PRODUCT);
    }

    @Test
    void packagesUseOneAnotherAsThePictureInTheDocsShowsAndOnlyDownwards() throws IOException {
        Map<String, Set<String>> pictured = new LinkedHashMap<>();
        Pattern.compile("(?m)^(\\w+) +-> (.*)")
                .matcher(Files.readString(Path.of("docs/architecture.md")))
                .results()
                .forEach(line -> {
                    Set<String> used = Set.of(line.group(2).split(", "));
                    assertThat(used).as("what %s uses", line.group(1)).noneMatch(pictured::containsKey);
                    pictured.put(line.group(1), used);
                });

        Map<String, Set<String>> actual = new HashMap<>();
        for (JavaClass type : PRODUCT) {
            type.getDirectDependenciesFromSelf().stream()
                    .map(Dependency::getTargetClass)
                    .filter(target -> target.getName().startsWith("brainyard."))
                    .map(ArchitectureTest::topPackage)
                    .filter(used -> !used.equals(topPackage(type)) && !used.equals("text"))
                    .forEach(used -> actual.computeIfAbsent(topPackage(type), first -> new HashSet<>())
                            .add(used));
        }
        assertThat(actual).isEqualTo(pictured);
    }

    private static String topPackage(JavaClass type) {
        return type.getName().startsWith(TEMPLATES) ? "web" : type.getName().split("\\.", -1)[1];
    }

    /** A feature is its package under {@code web}, together with the folder of templates that has the same name. */
    @Test
    void featuresFormNoCycle() {
        Pattern feature = Pattern.compile("(?:brainyard\\.web|" + Pattern.quote(TEMPLATES) + ")\\.(\\w+).*");
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        Matcher name = feature.matcher(type.getPackageName());
                        return name.matches() ? SliceIdentifier.of(name.group(1)) : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "features";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }
}
