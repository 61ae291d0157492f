package io.github.psionics.voidpirates;

import static io.github.psionics.Outcome.FAILURE;
import static io.github.psionics.Outcome.PARTIAL;
import static io.github.psionics.Outcome.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.psionics.Action;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TelepathyTest extends Crew {
    private final Action<PirateSheet> link = Telepathy.mindLink("vex", 12);

    @Test
    void thoughtsThatNoOneDefendsMeetATn() {
        assertThat(play(Telepathy.readThoughts("vex"), 7).outcome()).isEqualTo(SUCCESS);
        assertThat(play(Telepathy.readThoughts("vex").at("raider").with(Telepathy.RESISTS, false), 6)
                        .outcome())
                .isEqualTo(PARTIAL);
    }

    @Test
    void aResisterMustBeNamed() {
        assertThatThrownBy(() -> play(Telepathy.readThoughts("vex").with(Telepathy.RESISTS)))
                .hasMessageStartingWith("target");
    }

    @Test
    void aLinkReachesTenMetresOrFiveOnAPartial() {
        assertThat(play(link.with(Telepathy.DISTANCE, 10), 17).get(Telepathy.RANGE_METERS))
                .isEqualTo(10);
        assertThat(play(link, 6).get(Telepathy.RANGE_METERS)).isEqualTo(5);
        assertThat(refusal(link.with(Telepathy.DISTANCE, 11))).isEqualTo("telepathy.too-far");
    }

    @Test
    void eachFullThreeOfMarginAddsTenMetresUnderTheOptionalRule() {
        rule(PirateRulings.EFFECT_MARGIN.to(PirateRulings.EffectMargin.ON));
        assertThat(Stream.of(9, 10, 13).map(roll -> play(link, roll).get(Telepathy.RANGE_METERS)))
                .containsExactly(10L, 20L, 30L);
        assertThat(play(link.with(Telepathy.DISTANCE, 20), 10).outcome()).isEqualTo(SUCCESS);
        assertThat(play(link.with(Telepathy.DISTANCE, 20), 9).outcome()).isEqualTo(FAILURE);
        assertThat(vex(PirateFields.STRAIN)).isZero();
    }

    @Test
    void onlyAnothersMindShieldOpposesASuggestion() {
        Action<PirateSheet> suggest = Telepathy.suggestion("vex").at("raider");
        assertThat(play(suggest, 13).outcome()).isEqualTo(SUCCESS);
        assertThat(play(suggest.at("vex"), 13).outcome()).isEqualTo(SUCCESS);
        train("raider", Talent.MIND_SHIELD, 5);
        assertThat(play(suggest, 13, 5).outcome()).isEqualTo(FAILURE);
        assertThat(play(suggest, 13, 4).outcome()).isEqualTo(SUCCESS);
        assertThat(play(suggest, 12, 3).outcome()).isEqualTo(PARTIAL);
        rule(PirateRulings.SUGGESTION_DEFENCE.to(PirateRulings.SuggestionDefence.NONE));
        assertThat(play(suggest, 13).outcome()).isEqualTo(SUCCESS);
    }

    @Test
    void aLinkThatFallsShortFailsAsAThingTooHeavyDoes() {
        assertThat(play(link.with(Telepathy.DISTANCE, 6), 6).outcome()).isEqualTo(FAILURE);
        assertThat(play(link.with(Telepathy.DISTANCE, 5), 6).outcome()).isEqualTo(PARTIAL);
        assertThat(play(Levitation.floatObject("vex").with(Levitation.MASS, 501), 6)
                        .outcome())
                .isEqualTo(FAILURE);
        assertThat(play(Levitation.floatObject("vex").with(Levitation.MASS, 500), 6)
                        .outcome())
                .isEqualTo(PARTIAL);
        assertThat(vex(PirateFields.STRAIN)).isZero();
    }

    @Test
    void aLinkSaysHowFarItReaches() {
        assertThat(told(link, 7)).contains("mind to mind within 10 metres");
        assertThat(told(link.with(Telepathy.DISTANCE, 6), 6))
                .contains("within 5 metres", "less than the 6 that vex needs");
    }
}
