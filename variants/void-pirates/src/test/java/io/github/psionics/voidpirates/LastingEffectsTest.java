package io.github.psionics.voidpirates;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.field.Field;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each lasting effect on Vex, against each thing that can happen while it lasts. */
class LastingEffectsTest {
    @TestFactory
    Stream<DynamicTest> onlyWhatShouldEndAnEffectChangesIt() {
        return Stream.of(Gift.values())
                .flatMap(gift -> Stream.of(Event.values())
                        .map(event -> DynamicTest.dynamicTest(gift + " and " + event, () -> check(gift, event))));
    }

    private static void check(Gift gift, Event event) {
        Crew game = new Crew() {};
        game.scene = game.scene.with("raider", Crew.gifted());
        Object without = game.vex(gift.field);
        game.play(gift.use, gift.best);
        Object with = game.vex(gift.field);
        assertThat(with).isNotEqualTo(without);
        happen(game, gift, event);
        if (event == Event.A_POORER_SUCCESS && gift.isTimed) {
            game.play(Host.endRound());
        }
        boolean ends = (event == Event.A_NIGHT_PASSES && gift.isTimed)
                || event == Event.REPLACED_BY_A_NEWCOMER
                || gift.endedBy.contains(event);
        assertThat((Object) game.vex(gift.field)).isEqualTo(ends ? without : with);
    }

    private static void happen(Crew game, Gift gift, Event event) {
        List<Action<PirateSheet>> steps = switch (event) {
            case A_POORER_SUCCESS -> {
                game.play(gift.use, gift.poorer);
                yield List.of();
            }
            case A_FUMBLE -> {
                game.play(gift.use, gift == Gift.DAMPENING ? new Integer[] {3, 3} : new Integer[] {3});
                yield List.of();
            }
            case DAMPENED -> {
                game.play(Gift.DAMPENING.use, Gift.DAMPENING.best);
                yield List.of();
            }
            case WOUNDED_TO_ZERO -> List.of(Host.harm("vex", 26));
            case SET_TO_ZERO -> List.of(Host.set("vex", PirateFields.HP.to(0)));
            case RENAMED -> List.of(Host.rename("vex", "alias"), Host.rename("alias", "vex"));
            case REPLACED_BY_A_NEWCOMER -> List.of(Host.exit("vex"), Host.enter("vex", Crew.gifted()));
            case THE_RAIDER_FALLS -> List.of(Host.harm("raider", 20));
            case THE_RAIDER_LEAVES -> List.of(Host.exit("raider"));
            case A_ROUND_OF_TURNS -> List.of(Host.startTurn("vex"), Host.startTurn("raider"), Host.endRound());
            case A_COMBAT -> List.of(Host.startCombat(), Host.endCombat());
            case THE_SCENE_ENDS -> List.of(Host.endScene());
            case A_NIGHT_PASSES -> List.of(Host.rest(28_800));
        };
        steps.forEach(game::play);
    }

    private enum Event {
        A_POORER_SUCCESS,
        A_FUMBLE,
        DAMPENED,
        WOUNDED_TO_ZERO,
        SET_TO_ZERO,
        RENAMED,
        REPLACED_BY_A_NEWCOMER,
        THE_RAIDER_FALLS,
        THE_RAIDER_LEAVES,
        A_ROUND_OF_TURNS,
        A_COMBAT,
        THE_SCENE_ENDS,
        A_NIGHT_PASSES
    }

    /** An effect, with the totals of the best use and of a poorer one. */
    @SuppressWarnings("ImmutableEnumChecker")
    private enum Gift {
        WARNING(
                Clairsentience.dangerSense("vex"),
                PirateFields.INITIATIVE_BONUS,
                List.of(7),
                List.of(6),
                false,
                Event.A_COMBAT,
                Event.THE_SCENE_ENDS),
        HEALING(MetabolismControl.selfHeal("vex"), PirateFields.HEALING, List.of(13, 6), List.of(12, 1), true),
        SURGE(
                MetabolismControl.adrenalineSurge("vex", Attribute.STR),
                PirateFields.STR_MOD,
                List.of(7, 6),
                List.of(7, 1),
                true),
        FLIGHT(
                Levitation.levitate("vex"),
                PirateFields.LEVITATING,
                List.of(13),
                List.of(12),
                false,
                Event.DAMPENED,
                Event.WOUNDED_TO_ZERO,
                Event.SET_TO_ZERO,
                Event.THE_SCENE_ENDS,
                Event.A_NIGHT_PASSES),
        EMPATHY(
                Empathy.senseEmotions("vex").with(ActionRoll.TN, 12),
                PirateFields.EMPATHY_BONUS,
                List.of(7),
                List.of(6),
                false,
                Event.THE_SCENE_ENDS),
        FORESIGHT(
                Precognition.glimpseFuture("vex"), PirateFields.FORESIGHT_BONUS, List.of(16, 6), List.of(16, 1), true),
        INTUITION(
                Precognition.intuition("vex", 12),
                PirateFields.INTUITION_BONUS,
                List.of(7),
                List.of(6),
                false,
                Event.THE_SCENE_ENDS),
        SHIELD(
                EnergyManipulation.shield("vex"),
                PirateFields.SHIELD,
                List.of(13, 6, 6),
                List.of(13, 1, 1),
                true,
                Event.WOUNDED_TO_ZERO),
        DAMPENING(
                MindShield.dampen("raider").at("vex"),
                PirateFields.DAMPENED,
                List.of(17, 4, 6),
                List.of(17, 4, 1),
                true);

        final Action<PirateSheet> use;
        final Field<PirateSheet, ?> field;
        final Integer[] best;
        final Integer[] poorer;
        final boolean isTimed;
        final List<Event> endedBy;

        Gift(
                Action<PirateSheet> use,
                Field<PirateSheet, ?> field,
                List<Integer> best,
                List<Integer> poorer,
                boolean isTimed,
                Event... endedBy) {
            this.use = use;
            this.field = field;
            this.best = best.toArray(new Integer[0]);
            this.poorer = poorer.toArray(new Integer[0]);
            this.isTimed = isTimed;
            this.endedBy = List.of(endedBy);
        }
    }
}
