package io.github.psionics.hyperlite;

import static io.github.psionics.hyperlite.Sheets.fresh;
import static io.github.psionics.hyperlite.Sheets.kira;
import static io.github.psionics.hyperlite.Sheets.success;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.hyperlite.guardian.CloudMinds;
import io.github.psionics.hyperlite.guardian.Defense;
import io.github.psionics.hyperlite.guardian.GuardianSense;
import io.github.psionics.hyperlite.guardian.GuardianTelekinesis;
import io.github.psionics.hyperlite.guardian.Guardians;
import io.github.psionics.hyperlite.guardian.Laserblade;
import io.github.psionics.hyperlite.institute.AstralProjection;
import io.github.psionics.hyperlite.institute.Attack;
import io.github.psionics.hyperlite.institute.Esp;
import io.github.psionics.hyperlite.institute.Heal;
import io.github.psionics.hyperlite.institute.HyperCognizance;
import io.github.psionics.hyperlite.institute.Institute;
import io.github.psionics.hyperlite.institute.Sense;
import io.github.psionics.hyperlite.institute.Telekinesis;
import io.github.psionics.hyperlite.institute.Teleportation;
import io.github.psionics.hyperlite.quick.QuickPower;
import io.github.psionics.hyperlite.quick.QuickPowers;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.Cost;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HyperlitePropertiesTest {
    /** Returns each power that makes a roll, with its rules. */
    private static Map<Action<HyperliteSheet>, Rulebook<HyperliteSheet>> uses(Range range, int opposition) {
        Map<Action<HyperliteSheet>, Rulebook<HyperliteSheet>> uses = new HashMap<>();
        for (QuickPower power : QuickPower.ALL) {
            uses.put(power.by("kira", range), QuickPowers.standard());
            uses.put(power.by("kira", range).with(Use.OPPOSITION, opposition), QuickPowers.standard());
        }
        List.of(
                        Defense.by("kira", 1, opposition + 7, 5),
                        GuardianSense.by("kira", range),
                        CloudMinds.by("kira").at("bo"),
                        GuardianTelekinesis.by("kira")
                                .with(GuardianTelekinesis.HURL, 1)
                                .with(Use.OPPOSITION, opposition),
                        Laserblade.by("kira", 0, opposition))
                .forEach(use -> uses.put(use, Guardians.standard()));
        List.of(
                        Sense.by("kira", range).at("bo"),
                        Esp.by("kira", range, Esp.Perception.HEAR),
                        Telekinesis.by("kira", range),
                        AstralProjection.by("kira"),
                        Heal.by("kira", Map.of(Ability.END, 1)).at("bo"),
                        Attack.by("kira", range).with(Use.OPPOSITION, opposition),
                        HyperCognizance.by("kira", HyperCognizance.Manifest.LUCK, HyperCognizance.Window.HOUR),
                        Teleportation.by("kira", range))
                .forEach(use -> uses.put(use, Institute.standard()));
        return uses;
    }

    private static HyperliteSheet skilled(int score) {
        return fresh(
                Traits.builder().psi(score).intelligence(score).presence(score).fencing(score / 3));
    }

    private static Scene<HyperliteSheet> able(
            Rulebook<HyperliteSheet> rules, HyperliteSheet sheet, Action<HyperliteSheet> use) {
        return rules.scene().with("kira", rules.hostRules().ableTo(sheet, use)).with("bo", skilled(7));
    }

    @Property(tries = 40)
    void skillNeverLowersAChanceAndAWoundNeverRaisesOne(
            @ForAll @IntRange(min = 1, max = 18) int score,
            @ForAll Range range,
            @ForAll @IntRange(max = 15) int opposition) {
        uses(range, opposition)
                .forEach((use, rules) -> assertThat(success(able(rules, skilled(score), use), use))
                        .as("%s", use)
                        .isBetween(
                                success(able(rules, skilled(score).with(Ability.AGI, 0), use), use),
                                success(able(rules, skilled(score + 1), use), use)));
    }

    @Property(tries = 30)
    void distanceAndOppositionNeverHelp(
            @ForAll @IntRange(min = 1, max = 18) int psi,
            @ForAll @IntRange(max = 15) int opposition,
            @ForAll boolean far) {
        Action<HyperliteSheet> jolt =
                Attack.by("kira", far ? Range.FAR : Range.NEAR).with(Use.OPPOSITION, opposition);
        Scene<HyperliteSheet> scene = able(Institute.standard(), skilled(psi), jolt);
        assertThat(success(scene, jolt))
                .isGreaterThanOrEqualTo(success(scene, jolt.with(Range.PARAM, far ? Range.TOO_FAR : Range.FAR)))
                .isGreaterThanOrEqualTo(success(scene, jolt.with(Use.OPPOSITION, opposition + 1)));
    }

    @Property(tries = 60)
    void aUseCostsEndAndARefusalCostsNothing(
            @ForAll @IntRange(max = 8) int end, @ForAll Range range, @ForAll long seed) {
        uses(range, 7).forEach((use, rules) -> {
            Result<HyperliteSheet> result =
                    able(rules, skilled(8).with(Ability.END, end), use).roll(use, SeededDice.of(seed));
            long paid = result.costs().stream().mapToLong(Cost::amount).sum();
            boolean drained = result.outcome() == Outcome.PARTIAL && use.equals(AstralProjection.by("kira"));
            assertThat(paid == 0)
                    .as("%s", use)
                    .isEqualTo(result.outcome() == Outcome.REFUSED
                            || use.type().id().equals("laserblade"));
            assertThat((long) kira(result).end()).as("%s", use).isBetween(drained ? 0 : end - paid, end - paid);
        });
    }

    @Property(tries = 40)
    void splittingAnAstralWaitChangesNoOdds(
            @ForAll @IntRange(min = 1, max = 13) int psi,
            @ForAll @IntRange(min = 1, max = 10) int end,
            @ForAll @IntRange(max = 2000) int first,
            @ForAll @IntRange(max = 2000) int second) {
        Scene<HyperliteSheet> scene = Institute.standard()
                .scene()
                .with("kira", skilled(psi).with(Ability.END, end).withAstral(true));
        Measure<HyperliteSheet, List<Integer>> state = ending ->
                List.of(ending.sheet("kira").end(), ending.sheet("kira").astralSeconds());
        assertThat(scene.odds(Plan.<HyperliteSheet>of(Host.waitFor(first), Host.rest(second)))
                        .of(state))
                .isEqualTo(scene.odds(Host.waitFor(first + second)).of(state));
    }
}
