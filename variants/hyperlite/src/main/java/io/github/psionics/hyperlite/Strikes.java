package io.github.psionics.hyperlite;

import io.github.psionics.check.Formula;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.hyperlite.guardian.Prowess;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.List;

/** The host's weapon attacks. */
public final class Strikes {
    /** The ability that a strike adds to its attack roll. */
    public static final Param<Ability> ABILITY = Param.of(
            "ability",
            "An ability to add to the attack roll as it stands, with Prowess and any penalty; none if omitted.",
            Kind.oneOf(Ability.class));

    static final Clause SHARING = Hyperlite.SOURCE
            .heading("Heal")
            .reading(
                    "reading.strike",
                    "A strike that names no ability in its kind takes END, then STR, then AGI. Health is the sum of the three.",
                    "The text says that damage reduces all three, and leaves the order to the core rules.");

    private static final Clause TAKEN =
            SHARING.citation().reading("strike.shared", "{0} takes {1} of the damage on {2}.", SHARING.reason());
    private static final List<Ability> ORDER = List.of(Ability.END, Ability.STR, Ability.AGI);

    private Strikes() {}

    static Verdict resolve(Strike<HyperliteSheet> strike) {
        Formula attack = strike.attack();
        if (strike.step().has(ABILITY)) {
            Ability ability = strike.step().get(ABILITY);
            HyperliteSheet sheet = strike.attacker().sheet();
            attack = sheet.adding(attack, ability.name(), Prowess.score(sheet, ability));
        }
        return strike.hits(attack, strike.needs()) ? strike.deal(strike.rollDamage()) : strike.miss();
    }

    static void shareOut(Creature<HyperliteSheet> target, int damage) {
        int left = damage;
        for (Ability ability : ORDER) {
            int taken = Math.min(left, target.sheet().score(ability));
            if (taken > 0) {
                target.note(TAKEN, taken, Message.word(ability.name()));
                Endurance.lower(target, ability, taken);
                left -= taken;
            }
        }
    }
}
