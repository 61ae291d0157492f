package io.github.psionics.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.rule.ActionType;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Scenes on either side of each size at which their storage changes shape. */
class SceneSizeProperties {
    @Provide
    Arbitrary<Integer> sizes() {
        return Arbitraries.of(31, 32, 33, 64, 65, 1_000);
    }

    @Property(seed = "25")
    void oneActionChangesSeveralCreaturesAndLeavesTheOldScene(@ForAll("sizes") int size) {
        List<Integer> hurt = List.of(size - 1, 0, 30, size / 2, 1, size - 2, 0, size - 1);
        ActionType<ToySheet> volley = Toy.type("volley", (table, action) -> {
            table.creature("c7").sheet();
            hurt.forEach(place -> Toy.hurt(table.creature("c" + place), 5_000));
            return Outcome.SUCCESS;
        });
        Scene<ToySheet> before = numbered(Toy.RULES.withAction(volley), size);

        Scene<ToySheet> after = before.replay(volley.by("c0")).scene();

        assertThat(hitPoints(after))
                .isEqualTo(IntStream.range(0, size)
                        .mapToObj(place -> place - 5_000 * Collections.frequency(hurt, place))
                        .toList());
        assertThat(hitPoints(before)).isEqualTo(IntStream.range(0, size).boxed().toList());
        assertThat(after).isNotEqualTo(before);
    }

    @Property(seed = "26")
    void everyoneKeepsTheirSheetAsOthersLeaveAndJoin(@ForAll("sizes") int size) {
        Scene<ToySheet> full = numbered(Toy.RULES, size);

        Scene<ToySheet> fewer = full.replay(Host.exit("c0")).scene();
        Scene<ToySheet> again = fewer.with("last", ToySheet.BLANK.withHp(size));

        assertThat(fewer.has("c0")).isFalse();
        assertThat(hitPoints(fewer)).isEqualTo(IntStream.range(1, size).boxed().toList());
        assertThat(hitPoints(again))
                .isEqualTo(IntStream.rangeClosed(1, size).boxed().toList());
        assertThat(full).isEqualTo(numbered(Toy.RULES, size));
    }

    @Property(seed = "27")
    void aSceneThatPlayMadeEqualsOneBuiltWhole(@ForAll("sizes") int size) {
        Scene<ToySheet> scene = numbered(Toy.RULES, size);
        String last = "c" + (size - 1);
        Action<ToySheet> zap = Toy.ZAP.by("c0").at(last);
        Scene<ToySheet> built = scene.with("c0", scene.sheet("c0").withFocus(1));

        assertThat(scene.replay(zap, 1, 1).scene()).isEqualTo(built).hasSameHashCodeAs(built);
        assertThat(scene.odds(zap).of(ToySheet.HP.of(last)).chances())
                .isEqualTo(Toy.DUEL
                        .with("guard", scene.sheet(last))
                        .odds(Toy.ZAP_GUARD)
                        .of(ToySheet.HP.of("guard"))
                        .chances());
    }

    /** Each creature's hit points are its place. */
    private static Scene<ToySheet> numbered(Rulebook<ToySheet> rules, int size) {
        Map<String, ToySheet> sheets = new LinkedHashMap<>();
        Toy.names(size).forEach(name -> sheets.put(name, ToySheet.BLANK.withHp(sheets.size())));
        return rules.scene().with(sheets);
    }

    private static List<Integer> hitPoints(Scene<ToySheet> scene) {
        return scene.names().stream().map(name -> scene.sheet(name).hp()).toList();
    }
}
