package io.github.psionics.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Scene;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.effect.Effects;
import io.github.psionics.text.Message;
import io.github.psionics.text.Wording;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.PropertyResourceBundle;
import org.junit.jupiter.api.Test;

class SheetWordsTest {
    private static final EffectKind WATCHED = new EffectKind(
            "watched", Toy.CITED.text("watched", "someone looks on").gmOnly());
    private static final Scene<ToySheet> SCENE = Toy.RULES.toBuilder()
            .addEffects(WATCHED)
            .build()
            .scene()
            .with(
                    "kira",
                    ToySheet.BLANK
                            .withFocus(5)
                            .withEffects(Effects.of(List.of(
                                    Toy.BRAVE.lasting(Duration.seconds(90_000)).withAmount(2),
                                    Toy.DAZED.lasting(Duration.untilNextTurnEnds(Duration.BEARER, 1)),
                                    WATCHED.lasting(Duration.untilUsed())))));

    @Test
    void tellsWhatDiffersAndHowLongEffectsLast() {
        assertThat(SheetWords.of(SCENE.withTurn("kira"), "KIRA").lines())
                .map(Message::toString)
                .containsExactly(
                        "kira, on its turn",
                        "Sheet: hp 10, focus 5.",
                        "Effect: brave 2 for 1 day 1 hour: fears nothing.",
                        "Effect: dazed until the next turn of kira ends: sees stars.",
                        "Effect: watched: someone looks on.");
    }

    @Test
    void aPlayerIsNotToldOfWhatOnlyTheGmKnows() {
        assertThat(SheetWords.forItsPlayer(SCENE, "kira").effects())
                .isEqualTo(SheetWords.of(SCENE, "kira").effects().subList(0, 2));
    }

    @Test
    void everyWordCanBeReplaced() throws IOException {
        Wording german = Wording.from(
                new PropertyResourceBundle(
                        new StringReader(
                                "word.brave=mutig\ncore.duration.time=noch {0}\ncore.time.day={0} Tag\ncore.time.hour={0} Stunde\ntoy.brave=ohne Furcht")));

        assertThat(german.of(SheetWords.of(SCENE, "kira").effects().get(0)))
                .isEqualTo("mutig 2 noch 1 Tag 1 Stunde: ohne Furcht");
    }
}
