package org.example.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Rulebook;
import io.github.psionics.effect.EffectKind;
import io.github.psionics.rule.Choice;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Descriptions;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.example.packaged.Jvm;

/** Collects every English template, for translators. Clauses stand beside their rules, so it reads their constants. */
final class EnglishBundle {
    private static final Pattern OURS = Pattern.compile("(?:.*/)?(io/github/psionics/(?!testkit|cli).*)\\.class");

    private final Map<String, String> templates = new TreeMap<>();

    private EnglishBundle() {}

    static String write() throws IOException, ReflectiveOperationException {
        EnglishBundle bundle = new EnglishBundle();
        for (String entry : Jvm.classPath()) {
            if (Files.isDirectory(Path.of(entry))) {
                bundle.scan(Path.of(entry));
            } else if (Path.of(entry).getFileName().toString().startsWith("psionics-")) {
                try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry))) {
                    bundle.scan(jar.getPath("/"));
                }
            }
        }
        for (Rulebook<?> rules : Manual.systems()) {
            bundle.add(rules.readings());
            rules.powers().forEach(power -> bundle.add(power.readings()));
            rules.reactions().forEach(reaction -> bundle.add(reaction.question()));
            bundle.add(rules.rulings());
            bundle.add(rules.effects());
            rules.actions().forEach(action -> bundle.add(action.readings()));
            bundle.add(Descriptions.of(rules).all());
        }
        StringBuilder file = new StringBuilder(
                "# Every English template, generated from the code. See embedding.md, \"Other languages\".\n");
        bundle.templates.forEach((key, english) -> file.append(key)
                .append('=')
                .append(english.replaceFirst("^ ", "\\\\ ").replaceFirst(" $", "\\\\u0020"))
                .append('\n'));
        return file.toString();
    }

    private void scan(Path root) throws IOException, ReflectiveOperationException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                Matcher name = OURS.matcher(root.relativize(file).toString().replace('\\', '/'));
                if (name.matches()) {
                    for (var constant :
                            Class.forName(name.group(1).replace('/', '.')).getDeclaredFields()) {
                        if (Modifier.isStatic(constant.getModifiers()) && constant.trySetAccessible()) {
                            add(constant.get(null));
                        }
                    }
                }
            }
        }
    }

    private void add(Object found) {
        if (found instanceof Clause clause) {
            add(clause.with());
            clause.outwardForm().forEach(this::add);
        } else if (found instanceof Message message) {
            String other = templates.put(message.key(), message.english());
            assertThat(other).as("two texts under the key " + message.key()).isIn(null, message.english());
        } else if (found instanceof Choice choice) {
            add(choice.prompt());
        } else if (found instanceof EffectKind effect) {
            add(effect.clause());
        } else if (found instanceof Ruling<?> ruling) {
            addMeanings(ruling);
        } else if (found instanceof Option<?> maybe) {
            maybe.forEach(this::add);
        } else if (found instanceof Collection<?> many) {
            many.forEach(this::add);
        } else if (found instanceof Map<?, ?> keyed) {
            add(keyed.values());
        } else if (found instanceof Object[] many) {
            Arrays.stream(many).forEach(this::add);
        }
    }

    private <E> void addMeanings(Ruling<E> ruling) {
        ruling.values().forEach(value -> add(ruling.meaning(value)));
    }
}
