package io.github.psionics.all.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.github.psionics.json.Json;
import io.github.psionics.json.Schema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    private static final String SCHEMA = Json.indented(Schema.of(Case.SYSTEMS)) + "\n";
    private static final com.networknt.schema.Schema VALIDATOR = SchemaRegistry.withDefaultDialect(
                    SpecificationVersion.DRAFT_2020_12)
            .getSchema(SCHEMA);

    private static List<?> faults(String scenario) {
        return VALIDATOR.validate(scenario, InputFormat.JSON);
    }

    @Test
    void thePublishedSchemaIsFresh() throws IOException {
        Path published = Path.of("../../docs/scenario.schema.json");
        if (Boolean.getBoolean("psionics.updateDocs")) {
            Files.writeString(published, SCHEMA);
        }
        assertThat(Files.readString(published).equals(SCHEMA))
                .as("docs/scenario.schema.json is fresh; -Dpsionics.updateDocs=true rewrites it")
                .isTrue();
    }

    @TestFactory
    Stream<DynamicTest> casesAndSavedGamesAreValid() {
        return DynamicTest.stream(
                Stream.concat(Case.in("cases").stream(), Case.in("saved-games").stream()),
                Case::id,
                each -> assertThat(faults(Json.compact(each.scenario()))).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'system':'saga','steps':[{'do':'lightnin','actor':'a','target':'b'}]",
                "'system':'saga','steps':[{'do':'lightning','actor':'a','target':'b','brun':true}]",
                "'system':'saga','steps':[{'do':'lightning','actor':'a'}]",
                "'system':'sagga','creatures':{'a':{'wis':3}}",
                "'creatures':{'a':{'wis':3}}",
                "'system':'saga','fight':{'sides':{'x':['a'],'y':['b']},'tactics':{'a':[{'do':'stun','aim':'nearest'}]}}"
            })
    void oneTypoIsOneError(String members) {
        assertThat(faults("{" + members.replace('\'', '"') + "}")).hasSize(1);
    }

    /** The three things that Ajv's strict mode demands beyond the standard. */
    @Test
    void itSuitsAStrictValidator() {
        requireStrict(Json.read(SCHEMA));
    }

    private static void requireStrict(Object part) {
        if (part instanceof List<?> items) {
            items.forEach(SchemaTest::requireStrict);
        } else if (part instanceof Map<?, ?> schema) {
            assertThat(schema.get("type") instanceof List<?>)
                    .as("a list of types in %s", schema)
                    .isFalse();
            if (schema.get("properties") instanceof Map<?, ?> properties) {
                assertThat(schema.get("type")).isEqualTo("object");
                assertThat(Set.<Object>copyOf(properties.keySet()))
                        .containsAll(schema.get("required") instanceof List<?> names ? names : List.of());
            }
            schema.values().forEach(SchemaTest::requireStrict);
        }
    }

    @Test
    void anUnknownFieldOrActionIsNot() {
        assertThat(faults("{\"system\":\"saga\",\"creatures\":{\"kira\":{\"wisdom\":9}}}"))
                .isNotEmpty();
        assertThat(faults("{\"system\":\"saga\",\"steps\":[{\"do\":\"fly\"}]}")).isNotEmpty();
    }
}
