package io.github.psionics.hyperlite.institute;

import io.github.psionics.Named;
import io.github.psionics.hyperlite.HyperliteRulings;
import io.github.psionics.hyperlite.mechanics.Headings;
import io.github.psionics.rule.Ruling;

/** The rulings that the Institute adds to the {@link HyperliteRulings}. The first value of each is its default. */
public final class InstituteRulings {
    public static final Ruling<PsiCap> PSI_CAP = Ruling.<PsiCap>of(
                    "psi-cap",
                    Stage.ONE.training(),
                    "Does the PSI that stage one gives stop at 15?",
                    "The cap is printed under Quick Powers, which is a separate option.")
            .value(PsiCap.NONE, "PSI is whatever the formula gives.")
            .value(PsiCap.FIFTEEN, "PSI stops at 15.");
    public static final Ruling<FailedSurvival> FAILED_SURVIVAL = Ruling.<FailedSurvival>of(
                    "failed-survival",
                    Headings.INSTITUTE,
                    "What does a failed Survival roll mean?",
                    "The text promises powers only to those who live through the training.")
            .value(FailedSurvival.DEATH, "The student dies.")
            .value(
                    FailedSurvival.EXPELLED,
                    "The student lives, keeps what was learned, and may attempt no more stages.");

    private InstituteRulings() {}

    public enum PsiCap implements Named {
        NONE,
        FIFTEEN;

        @Override
        public String id() {
            return this == NONE ? "none" : "15";
        }
    }

    public enum FailedSurvival {
        DEATH,
        EXPELLED
    }
}
