package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Typed;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * What was typed: the words, and the options among them.
 *
 * @param words everything that is not an option, in order
 * @param options the values of each option that was given
 */
record Arguments(List<String> words, Map<Switch, List<String>> options) {
    /** One flat model, built without reflection, starts quickly and lets an option stand before its command. */
    static Arguments parse(String... args) {
        CommandSpec spec = CommandSpec.create();
        for (Switch option : Switch.values()) {
            spec.addOption(option.spec());
        }
        spec.addPositional(PositionalParamSpec.builder()
                .index("*")
                .arity("0..*")
                .type(String[].class)
                .build());
        spec.parser()
                .expandAtFiles(false)
                .overwrittenOptionsAllowed(true)
                .posixClusteredShortOptionsAllowed(false)
                .unmatchedOptionsAllowedAsOptionParameters(true);
        spec.optionsCaseInsensitive(true);
        try {
            return of(new CommandLine(spec).parseArgs(args));
        } catch (UnmatchedArgumentException error) {
            throw Names.unknown("option", error.getUnmatched().get(0).split("=", 2)[0], List.of(Switch.values()));
        } catch (ParameterException error) {
            throw new BadInputException(String.valueOf(error.getMessage()));
        }
    }

    private static Arguments of(ParseResult parsed) {
        Map<Switch, List<String>> options = new EnumMap<>(Switch.class);
        for (Switch option : Switch.values()) {
            OptionSpec matched = parsed.matchedOption(option.id());
            if (matched != null) {
                if (!option.repeats() && matched.originalStringValues().size() > 1) {
                    throw Plain.twice(option.id());
                }
                options.put(option, matched.originalStringValues());
            }
        }
        return new Arguments(List.of(parsed.matchedPositionalValue(0, new String[0])), options);
    }

    boolean has(Switch option) {
        return options.containsKey(option);
    }

    List<String> all(Switch option) {
        return options.getOrDefault(option, List.of());
    }

    Option<String> value(Switch option) {
        return has(option) ? Option.some(all(option).get(0)) : Option.none();
    }

    /** Returns the values of an option that may be repeated or hold a list with commas. */
    List<String> items(Switch option) {
        List<String> items = new ArrayList<>();
        for (String value : all(option)) {
            new Typed(value).items().forEach(item -> items.add(item.text()));
        }
        return items;
    }

    Option<Long> number(Switch option, long min, long max) {
        try {
            return value(option).map(text -> Plain.whole(new Typed(text), min, max));
        } catch (BadInputException error) {
            throw error.at(option.id());
        }
    }

    Arguments withoutFirstWord() {
        return new Arguments(words.subList(1, words.size()), options);
    }

    void requireAtMostOneOf(Switch... rivals) {
        List<String> given = Stream.of(rivals).filter(this::has).map(Switch::id).toList();
        if (given.size() > 1) {
            throw new BadInputException(String.join(" and ", given) + " cannot be used together");
        }
    }

    void requireWords(int least, int most, String missing) {
        if (words.size() < least) {
            throw new BadInputException(missing);
        }
        if (words.size() > most) {
            throw new BadInputException("this command has no use for " + Names.quote(words.get(most)));
        }
    }
}
