package io.github.psionics.palladium;

import static io.github.psionics.palladium.Scenes.FAIL;
import static io.github.psionics.palladium.Scenes.PASS;
import static io.github.psionics.palladium.Scenes.PUSH;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What happens to the guard one second before an hour of rest, or of light activity, is up. */
class InterruptionTest {
    private static final Action<PalladiumSheet> NEGATED = PUSH.at("guard").facing(Negate.POWER);
    private static final Action<PalladiumSheet> STRIKE = Palladium.standard()
            .action("strike", Map.of("attack", "1d20", "needs", 10, "amount", "1d4"))
            .by("kira")
            .at("guard");
    private static final List<Event> EVENTS = List.of(
            new Event("a negation", true, scene -> scene.replay(NEGATED, PASS, 1, 1)),
            new Event("a spell let through", false, scene -> scene.replay(PUSH.at("guard"), PASS, 1)),
            new Event("a failed spell", false, scene -> scene.replay(NEGATED, FAIL, 1)),
            new Event("a refused cast", false, scene -> scene.replay(PUSH.by("guard"))),
            new Event("a hit", true, scene -> scene.replay(STRIKE, 10, 1)),
            new Event("a miss", false, scene -> scene.replay(STRIKE, 9)),
            new Event(
                    "an attack of its own",
                    true,
                    scene -> scene.replay(STRIKE.by("guard").at("kira"), 9)),
            new Event("care", false, scene -> scene.replay(Host.mend("guard", 1))),
            new Event(
                    "passing out",
                    false,
                    scene -> scene.replay(Host.set("guard", PalladiumFields.UNCONSCIOUS.to(true)))),
            new Event(
                    "a new name",
                    false,
                    scene -> scene.replay(Host.rename("guard", "alias")).scene().replay(Host.rename("alias", "guard"))),
            new Event("another leaving", false, scene -> scene.replay(Host.exit("kira"))),
            new Event("its own turn", false, scene -> scene.replay(Host.startTurn("guard"))),
            new Event("joining a combat late", true, InterruptionTest::joinsLate));

    @TestFactory
    Stream<DynamicTest> onlyEffortAndWoundsBreakTheCount() {
        return Stream.of(true, false)
                .flatMap(resting -> EVENTS.stream()
                        .map(event -> DynamicTest.dynamicTest(
                                event.name() + (resting ? " at rest" : " while active"), () -> check(event, resting))));
    }

    private static void check(Event event, boolean resting) {
        Scene<PalladiumSheet> nearly = Scenes.casting(Level.D6)
                .with("guard", Scenes.adept(5, 10))
                .replay(resting ? Host.rest(3_599) : Host.waitFor(3_599))
                .scene();
        Scene<PalladiumSheet> scene = event.happens().apply(nearly).scene();
        PalladiumSheet before = scene.sheet("guard");
        PalladiumSheet after =
                scene.replay(resting ? Host.rest(1) : Host.waitFor(1)).sheet("guard");
        assertThat(List.of(after.pp() - before.pp(), after.damage() - before.damage()))
                .isEqualTo(event.breaks() ? List.of(0, 0) : resting ? List.of(3, 2) : List.of(1, 1));
    }

    private static Result<PalladiumSheet> joinsLate(Scene<PalladiumSheet> scene) {
        return scene.replay(Host.exit("guard"))
                .scene()
                .replay(Host.startCombat())
                .scene()
                .with("guard", scene.sheet("guard"))
                .replay(Host.endRound())
                .scene()
                .replay(Host.endCombat());
    }

    private record Event(
            String name, boolean breaks, Function<Scene<PalladiumSheet>, Result<PalladiumSheet>> happens) {}
}
