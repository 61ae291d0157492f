package io.github.psionics.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.cli.terminal.UserFiles;
import io.vavr.control.Option;
import java.nio.file.Files;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The file of {@code --save}. Unless forced, it replaces only what this command read there, and only if that is unchanged. */
final class SaveTarget {
    private final String name;
    private final boolean forced;
    private byte @Nullable [] expected;
    private String objection = "it exists, and this command did not read it";

    private SaveTarget(String name, boolean forced) {
        this.name = name;
        this.forced = forced;
    }

    static Option<SaveTarget> of(Invocation call) {
        if (call.has(CommandOption.FORCE) && !call.has(CommandOption.SAVE)) {
            throw new BadInputException("--force goes with --save");
        }
        return call.value(CommandOption.SAVE)
                .peek(UserFiles::writable)
                .map(name -> new SaveTarget(name, call.has(CommandOption.FORCE)));
    }

    /** Notes a file that the command read. If it is this one, it may be replaced unless that would lose something. */
    void hasRead(ScenarioFile file, boolean holdsMore, String loss) {
        if (!file.name().equals(Invocation.STANDARD_INPUT) && UserFiles.isSame(name, file.name())) {
            expected = holdsMore ? null : file.bytes();
            objection = loss;
        }
    }

    void write(String text) {
        byte[] content = text.getBytes(UTF_8);
        UserFiles.replace(name, content, () -> {
            boolean exists = Files.exists(UserFiles.path(name));
            byte[] found = exists ? UserFiles.bytes(name, UserFiles.open(name)) : new byte[0];
            if (expected != null && !Arrays.equals(found, expected) && !forced) {
                throw refusal("it has changed since this command read it", "run the command again");
            } else if (expected == null && found.length > 0 && !Arrays.equals(found, content) && !forced) {
                throw refusal(objection, "name another file");
            }
        });
        expected = content;
    }

    private BadInputException refusal(String reason, String remedy) {
        return new BadInputException(
                        name + " was left as it is, since " + reason + "; " + remedy + ", or add --force to replace it")
                .at(CommandOption.SAVE.id());
    }
}
