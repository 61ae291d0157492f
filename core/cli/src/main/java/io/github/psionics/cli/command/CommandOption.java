package io.github.psionics.cli.command;

import io.github.psionics.Named;
import io.github.psionics.cli.shortform.CommaList;
import io.github.psionics.json.data.Key;
import io.github.psionics.odds.Budget;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;

/** The options of every command. */
enum CommandOption implements Named {
    RULING("NAME=VALUE", true, "Set a ruling, such as lightning-tie=target."),
    HOUSE("FILE", false, "Use the house rules in a file that 'rulings --save' wrote."),
    OF("WHAT", true, "What to report: outcome, a result such as damage, a field such as target.hp, winner or length."),
    REPEAT("N", false, "Go through the steps at most N times."),
    UNTIL("TEST", true, "Stop when a test such as 'target.hp<=0' holds; with no --repeat there is no other bound."),
    CHOICES("A,B", true, "The players' answers, in the order asked."),
    AS_GIVEN("", false, "Take the sheets as given: do not assume that anyone knows a power."),
    DICE("N,N", true, "The faces that fell, in the order rolled."),
    TOTALS("N,N", true, "In place of --dice: each roll's total, without modifiers."),
    SEED("N", false, "What fixes the dice; a new one is picked if there is none."),
    SHOW_SEED("", false, "Show the seed of a game that goes on. It foretells every later die."),
    BY_HAND("NAME", true, "These creatures roll their own dice, and the seed rolls the rest."),
    PAUSE("", false, "Stop at a choice that has no answer, rather than take its default."),
    VIEWER("NAME", true, "Show only what the players of these creatures may see."),
    TRIALS("N", false, "How many plays to count; the default is 100000."),
    WITHIN("SHARE", false, "How far a sampled chance may be out at 95%%, such as 0.01 for one point in a hundred."),
    THREADS("N", false, "How many threads share the trials; the counts do not depend on it."),
    BUDGET("N", false, "The work allowed for an answer; the default is " + Budget.STANDARD.work() + "."),
    VARY("AXIS", true, "Tabulate over something, up to twice: actor.psicraft=0..4"),
    CLAIM("TEST", true, "Check what someone says the result was, such as damage=9."),
    SAVE("FILE", false, "Write to a new file, or back to the one that this command read."),
    FORCE("", false, "Let --save replace any file, even one that has changed since it was read."),
    LOG("FILE", false, "Add each result to a campaign log, which 'check' can replay."),
    BRIEF("", false, "Tell it in a few lines, without the cited steps."),
    CHART("FILE", false, "Also draw the answer in a .png or .svg file."),
    CSV("", false, "Answer in CSV."),
    MARKDOWN("", false, "Answer in Markdown that fits one message of a chat."),
    JSON("", false, "Answer in one line of JSON."),
    PLUGINS("DIR", true, "Also load the systems in this folder's jars or classes."),
    HELP("", false, "Show this help."),
    VERSION("", false, "Show the version.");

    private final String label;
    private final boolean repeats;
    private final String description;

    CommandOption(String label, boolean repeats, String description) {
        this.label = label;
        this.repeats = repeats;
        this.description = description;
    }

    @Override
    public String id() {
        return "--" + Names.fold(name()).replace('_', '-');
    }

    /** Returns the sets of options of which only one may be given. */
    static List<Set<CommandOption>> rivals() {
        return List.of(EnumSet.of(JSON, CSV, MARKDOWN), EnumSet.of(DICE, TOTALS));
    }

    /** Returns the key of a scenario that it sets, which has the same name. */
    Option<Key> key() {
        return Names.find(name().replace("_", ""), Key.ALL);
    }

    /** Returns what was typed, as the value of that key. */
    Object value(List<String> typed, CommaList lists) {
        String joined = String.join(",", typed);
        if (this == DICE || this == TOTALS) {
            return new Typed(joined.strip().replaceAll("\\s*,\\s*|\\s+", ",")).items();
        } else if (repeats) {
            return lists.split(joined);
        }
        return takesValue() ? new Typed(joined) : true;
    }

    boolean takesValue() {
        return !label.isEmpty();
    }

    OptionSpec spec() {
        OptionSpec.Builder option = this == HELP ? OptionSpec.builder("-h", id()) : OptionSpec.builder(id());
        option.description(description).order(List.of(values()).indexOf(this));
        if (takesValue()) {
            option.arity("1").type(repeats ? String[].class : String.class).paramLabel(label);
        } else {
            option.arity("0").type(boolean.class);
        }
        return option.build();
    }
}
