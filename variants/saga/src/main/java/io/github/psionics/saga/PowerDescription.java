package io.github.psionics.saga;

import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.psion.PowerCosts;
import io.github.psionics.saga.psion.Readiness;
import java.util.stream.Collectors;

/** Describes a power as an action: its parameters, costs, rulings and usage. */
final class PowerDescription {
    private PowerDescription() {}

    static ActionType<SagaSheet> of(SagaPower power) {
        ActionType.Builder<SagaSheet> action = ActionType.<SagaSheet>builder(
                        power.id(), power.citation(), power.summary() + dcsOf(power))
                .timing(power.timing())
                .secret(power.secret())
                .usage(usageOf(power))
                .rows(power.rows())
                .addRequirements(Requirement.assuming(sheet -> knowing(sheet, power)))
                .cost("a " + PowerCosts.nameOf(power.timing()) + " and one use"
                        + (power.strain() > 0 ? "; " + power.strain() + " System Strain" : "")
                        + (PowerCosts.exposes(power.timing()) ? "; adjacent foes may attack" : ""))
                .addAllRequired(power.aim().required())
                .addAllRequired(power.required())
                .addAllOptional(power.optional())
                .addAllOptional(power.aim().optional())
                .addOptional(SagaPower.BURN)
                .addAllResults(power.results())
                .addAllRulings(power.rulings())
                .addAllReadings(power.readings())
                .rule(new Activation(power));
        if (power.dcs().size() > 1) {
            action.addOptional(SagaPower.MAX_TIER).addResults(Use.TIER);
        }

        if (power.strain() > 0 && !power.strainsOnlyOnSuccess()) {
            action.addRulings(SagaRulings.STRAIN_ON_FAILURE);
        }
        return action.addAllRulings(PowerCosts.RULINGS).build();
    }

    private static String dcsOf(SagaPower power) {
        String dcs = power.dcs().stream().map(String::valueOf).collect(Collectors.joining(", "));
        return dcs.isEmpty() ? "" : (power.dcs().size() == 1 ? " DC: " : " DCs: ") + dcs + ".";
    }

    private static Usage usageOf(SagaPower power) {
        int feet = power.aim().feet();
        return feet == Aim.ANY_DISTANCE ? power.usage() : power.usage().within(feet, Usage.Unit.FEET);
    }

    private static SagaSheet knowing(SagaSheet sheet, SagaPower power) {
        return Readiness.asPsion(sheet.suite().has(power) ? sheet : sheet.knowing(power));
    }
}
