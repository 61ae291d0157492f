package io.github.psionics.saga.psion;

import static io.github.psionics.saga.text.Headings.USING_POWERS;

import io.github.psionics.Limits;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** The Strain that powers add, and its limit. */
public final class SystemStrain {
    private static final Clause STRAINED = USING_POWERS.text("strained", "{0} gains {1} System Strain, and has {2}.");
    private static final Clause CAPPED = USING_POWERS
            .ruled("strain.cap", "{0} has {1} System Strain, and {2} more would pass a Constitution of {3}.")
            .seenAs("{0} can bear no more System Strain.");
    private static final Clause OVERFLOWS = USING_POWERS.ruled(
            "strain.lowered", "System Strain cannot pass Constitution, so that of {0} falls to {1}.");

    private SystemStrain() {}

    public static Option<Refusal> refusal(Creature<SagaSheet> creature, int more) {
        SagaSheet sheet = creature.sheet();
        boolean over = sheet.strain() + more > sheet.traits().con()
                && creature.table().ruling(SagaRulings.STRAIN_CAP) == SagaRulings.StrainCap.CONSTITUTION;
        return over
                ? Option.some(creature.refuse(
                        CAPPED, sheet.strain(), more, sheet.traits().con()))
                : Option.none();
    }

    public static void add(Creature<SagaSheet> creature, int more) {
        int strain = Limits.saturate((long) creature.sheet().strain() + more);
        creature.set(creature.sheet().withStrain(strain));
        creature.note(STRAINED, more, strain);
        cap(creature);
    }

    public static void cap(Creature<SagaSheet> creature) {
        SagaSheet sheet = creature.sheet();
        int con = sheet.traits().con();
        if (sheet.strain() > con
                && creature.table().ruling(SagaRulings.STRAIN_CAP) == SagaRulings.StrainCap.CONSTITUTION) {
            creature.set(sheet.withStrain(con));
            creature.note(OVERFLOWS, con);
        }
    }
}
