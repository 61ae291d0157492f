package io.github.psionics.benchmarks;

import io.github.psionics.Host;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.fight.Fight;
import io.github.psionics.fight.Tactic;
import io.github.psionics.odds.Simulation;
import io.github.psionics.saga.Saga;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Traits;
import io.github.psionics.saga.power.Crush;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.PsychicSuccor;
import io.github.psionics.saga.power.Rebuke;
import io.github.psionics.saga.power.Stun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A Saga fight with the scene that it starts from. Its first side is called "a". */
record Encounter(Scene<SagaSheet> scene, Fight<SagaSheet> fight) {
    private static final Tactic<SagaSheet> WEAPON = Tactic.<SagaSheet>of(
                    Host.strike(Dice.parse("1d20+1"), 13, Dice.parse("1d8")))
            .at(Tactic.Aim.RANDOM_FOE);

    /** Two ferals a side with 20 hit points, each aiming Lightning at a random foe. */
    static Encounter melee20() {
        return of(2, Scenes.feral(20), List.of(Tactic.of(Lightning.by("")).at(Tactic.Aim.RANDOM_FOE)));
    }

    /** Two sane psions with 30 hit points and Lightning twice, who burn out when that is spent. */
    static Encounter burningDuel30() {
        SagaSheet psion = SagaSheet.of(Traits.builder()
                        .psicraft(1)
                        .wis(14)
                        .con(12)
                        .dex(14)
                        .maxHp(30)
                        .build())
                .knowing(Lightning.POWER, Lightning.POWER);
        return of(
                1,
                psion,
                List.of(Tactic.of(Lightning.by("").with(SagaPower.BURN)).at(Tactic.Aim.FIRST_FOE)));
    }

    /** Psions with a mixed suite, who heal, rebuke, and then draw weapons; the order is shuffled. */
    static Encounter mixed(int perSide) {
        Encounter lined = of(
                perSide,
                adept(),
                List.of(
                        Tactic.of(PsychicSuccor.by(""))
                                .at(Tactic.Aim.WEAKEST_ALLY)
                                .when(SagaFields.HP.of(Tactic.TARGET).atMost(4)),
                        Tactic.of(Stun.by("")).at(Tactic.Aim.RANDOM_FOE),
                        Tactic.of(Lightning.by("")).at(Tactic.Aim.WEAKEST_FOE),
                        Tactic.of(Crush.by("")).at(Tactic.Aim.WEAKEST_FOE),
                        WEAPON));
        return new Encounter(
                lined.scene,
                lined.fight.inOrder().withReactions("a", Rebuke.POWER).withReactions("b", Rebuke.POWER));
    }

    /** The same psions with no tactics, so that each takes its best attack. */
    static Encounter untaught(int perSide) {
        Encounter lined = of(perSide, adept(), List.of());
        return new Encounter(lined.scene, Fight.of(lined.fight.sides()));
    }

    /** Another system's ready-made psions, with weapons. */
    static <S extends Sheet<S>> Simulation<S> armed(Rulebook<S> rules, int perSide) {
        Fight<S> fight = sides(
                perSide,
                List.of(Tactic.<S>of(Host.strike(Dice.parse("1d20+1"), 13, Dice.parse("1d8")))
                        .at(Tactic.Aim.RANDOM_FOE)));
        return filled(rules, fight, rules.psion()).simulate(fight.plan(), 1, 0);
    }

    private static SagaSheet adept() {
        return SagaSheet.of(Traits.builder().psicraft(1).wis(14).maxHp(14).build())
                .knowing(Lightning.POWER, Crush.POWER, Stun.POWER, PsychicSuccor.POWER, Rebuke.POWER);
    }

    private static Encounter of(int perSide, SagaSheet sheet, List<Tactic<SagaSheet>> tactics) {
        Fight<SagaSheet> fight = sides(perSide, tactics);
        return new Encounter(filled(Saga.standard(), fight, sheet), fight);
    }

    /** The two sides take turns: a1, b1, a2, b2 and so on. */
    private static <S extends Sheet<S>> Fight<S> sides(int perSide, List<Tactic<S>> tactics) {
        String[] first = IntStream.rangeClosed(1, perSide)
                .mapToObj(number -> "a" + number)
                .toArray(String[]::new);
        String[] second = IntStream.rangeClosed(1, perSide)
                .mapToObj(number -> "b" + number)
                .toArray(String[]::new);
        List<String> order = IntStream.range(0, 2 * perSide)
                .mapToObj(turn -> (turn % 2 == 0 ? first : second)[turn / 2])
                .toList();
        return Fight.<S>of("a", first)
                .against("b", second)
                .inOrder(order)
                .withTactics("a", tactics)
                .withTactics("b", tactics);
    }

    private static <S extends Sheet<S>> Scene<S> filled(Rulebook<S> rules, Fight<S> fight, S sheet) {
        Map<String, S> sheets = new LinkedHashMap<>();
        fight.order().forEach(name -> sheets.put(name, sheet));
        return rules.scene().with(sheets);
    }

    Simulation<SagaSheet> simulation() {
        return scene.simulate(fight.plan(), 1, 0);
    }
}
