package io.github.psionics.saga.activation;

import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Requirement;
import io.github.psionics.rule.Usage;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.psion.PowerCosts;
import io.github.psionics.saga.psion.Readiness;
import java.util.List;
import java.util.stream.Collectors;

/** Describes a power as an action: its parameters, costs, rulings and usage. */
public final class PowerDescription {
    private PowerDescription() {}

    public static ActionType<SagaSheet> of(SagaPower power) {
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
                .addAllRequired(targetsOf(power.aim()))
                .addAllRequired(power.required())
                .addAllOptional(power.optional())
                .addAllOptional(geometryOf(power.aim()))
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

    private static List<Param<?>> targetsOf(Aim aim) {
        return switch (aim.targets()) {
            case SELF, ONE_OR_OBJECT -> List.of();
            case ONE -> List.of(Param.TARGET);
            case MANY -> List.of(Param.TARGETS);
        };
    }

    private static List<Param<?>> geometryOf(Aim aim) {
        return switch (aim.targets()) {
            case SELF -> aim.needsSight() ? List.of(Aim.LINE_OF_SIGHT) : List.of();
            case ONE_OR_OBJECT -> List.of(Param.TARGET, Aim.DISTANCE, Aim.LINE_OF_SIGHT);
            case ONE, MANY -> List.of(Aim.DISTANCE, Aim.LINE_OF_SIGHT);
        };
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
