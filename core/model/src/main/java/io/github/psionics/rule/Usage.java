package io.github.psionics.rule;

import io.github.psionics.ValueStyle;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import org.immutables.value.Value;

/**
 * What a use of a power is for, as data. A host groups and aims its menu by it, and a fight finds attacks by it.
 *
 * <pre>{@code Usage.ATTACK.within(30, Usage.Unit.FEET)}</pre>
 */
@ValueStyle
@Value.Immutable
@SuppressWarnings(
        "ClassInitializationDeadlock") // No one else can name the subclass, so this class is always loaded first.
public abstract sealed class Usage permits ImmutableUsage {
    /** Damages a foe. */
    public static final Usage ATTACK = of(Purpose.ATTACK);
    /** Hinders or sways a foe. */
    public static final Usage CONTROL = of(Purpose.CONTROL);
    /** Restores an ally. */
    public static final Usage HEAL = of(Purpose.HEAL);
    /** Strengthens or protects its user. */
    public static final Usage BOOST = of(Purpose.BOOST);
    /** Learns something, of anyone. */
    public static final Usage SENSE = of(Purpose.SENSE);
    /** Moves its user. */
    public static final Usage MOVE = of(Purpose.MOVE);
    /** Creation, training and the like, which a menu leaves out during a combat. */
    public static final Usage DOWNTIME = of(Purpose.DOWNTIME);
    /** Anything else, such as letting go of a power. */
    public static final Usage OTHER = of(Purpose.OTHER);

    Usage() {}

    /** Returns the constant for a purpose. */
    public static Usage of(Purpose purpose) {
        Recipient recipient = switch (purpose) {
            case ATTACK, CONTROL -> Recipient.FOE;
            case HEAL -> Recipient.ALLY;
            case BOOST, MOVE, DOWNTIME -> Recipient.SELF;
            case SENSE, OTHER -> Recipient.ANYONE;
        };
        return ImmutableUsage.builder()
                .purpose(purpose)
                .recipient(recipient)
                .range(Option.none())
                .isApplied(true)
                .build();
    }

    public abstract Purpose purpose();

    /** Returns whom it is meant for. */
    public abstract Recipient recipient();

    /** Returns its range; absent where the rules set none, or leave it to the GM. */
    public abstract Option<Range> range();

    /** Tells whether its damage or healing changes a sheet. If not, it is only reported for the host to apply. */
    public abstract boolean isApplied();

    /** Returns this usage, meant for someone else. */
    public Usage on(Recipient whom) {
        return ImmutableUsage.builder().from(this).recipient(whom).build();
    }

    public Usage within(long distance, Unit unit) {
        return ImmutableUsage.builder()
                .from(this)
                .range(Option.some(new Range(distance, unit)))
                .build();
    }

    /** Returns this usage with damage or healing that is only reported. */
    public Usage reportedOnly() {
        return ImmutableUsage.builder().from(this).isApplied(false).build();
    }

    public enum Purpose {
        ATTACK,
        CONTROL,
        HEAL,
        BOOST,
        SENSE,
        MOVE,
        DOWNTIME,
        OTHER
    }

    public enum Recipient {
        FOE,
        /** A friend, which includes the user unless the rule refuses that. */
        ALLY,
        SELF,
        ANYONE
    }

    public enum Unit {
        FEET,
        METRES,
        /** The system's own bands of distance, counted from the nearest. */
        BANDS
    }

    /** The farthest that a use reaches. */
    public record Range(long distance, Unit unit) {
        @Override
        public String toString() {
            String units = Names.of(unit);
            return distance + " "
                    + (distance != 1 ? units : unit == Unit.FEET ? "foot" : units.substring(0, units.length() - 1));
        }
    }
}
