package io.github.psionics.all.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.cli.Main;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.Json;
import io.github.psionics.plain.Plain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command loses what a file holds. */
class SavingTest {
    @TempDir
    Path folder;

    private Run run(String line) {
        return Run.in(folder, line);
    }

    private Path game() {
        run("roll saga stun --seed 1 --save game.json").answer();
        return folder.resolve("game.json");
    }

    /** Standard input that does something else first, as another command might while a player thinks. */
    private static InputStream after(Runnable meanwhile, String replies) {
        return new SequenceInputStream(
                new InputStream() {
                    @Override
                    public int read() {
                        meanwhile.run();
                        return -1;
                    }

                    @Override
                    public int read(byte[] into, int from, int most) {
                        return read();
                    }
                },
                new ByteArrayInputStream(replies.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            my notes                                                   | roll saga stun
            {"format":2,"system":"mystic","creatures":{}}              | roll saga stun
            {"format":2,"system":"saga","creatures":{"a":{},}}         | roll saga stun
            {"format":2,"system":"saga","creatures":{"a":{}}}          | play saga stun
            {"format":2,"system":"saga","rulings":{}}                  | roll saga stun --house file.json
            {"system":"saga","steps":[{"do":"end-round"}]}             | roll file.json
            {"format":2,"system":"saga","creatures":{"a":{},}}         | rulings saga
            {"format":2,"system":"saga","creatures":{"a":{}}}          | schema saga
            """)
    void onlyTheGameThatWasReadIsReplacedUnlessForced(String content, String command) throws IOException {
        Path file = Files.writeString(folder.resolve("file.json"), content);
        assertThat(run(command + " --save file.json").complaint()).contains("was left as it is", "--force");
        assertThat(file).hasContent(content);
        assertThat(folder).isDirectoryNotContaining("glob:**/.psionics*");
        run(command + " --save file.json --force").answer();
        assertThat(Files.readString(file)).isNotEqualTo(content);
    }

    @Test
    void aGameThatChangedWhileAPlayerThoughtIsNotOverwritten() throws IOException {
        String file = game().toString();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream replies = after(
                () -> run("roll game.json rename name=renamed --save game.json").answer(), "3\n");
        assertThat(Main.run(
                        List.of("play", file, "harm", "amount=1d6", "--save", file),
                        replies,
                        OutputStream.nullOutputStream(),
                        err))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("has changed since this command read it");
        assertThat(Files.readString(Path.of(file))).contains("renamed");
    }

    @Test
    void ofManyCommandsAtOnceEachThatSucceedsIsKept() {
        game();
        long kept = IntStream.range(0, 40)
                .parallel()
                .filter(each ->
                        run("roll game.json harm target=actor amount=1 then mend target=actor amount=1 then enter actor=n"
                                                + each + " sheet.hp=1 --save game.json")
                                        .status()
                                == 0)
                .count();
        assertThat(kept).isPositive();
        assertThat(Plain.object(run("roll game.json end-round --json").json("next", "creatures")))
                .hasSize(2 + (int) kept);
    }

    @Test
    void aGameThatCouldNotBeOpenedAgainIsNotSaved() throws IOException {
        Map<String, Object> sheet = Map.of("psicraft", 20L, "suite", Collections.nCopies(10_000, "battle-strike"));
        Map<String, Object> creatures = new TreeMap<>();
        IntStream.range(0, 52).forEach(each -> creatures.put("psion" + each, sheet));
        String nearlyFull = Json.compact(Map.of("system", "saga", "creatures", creatures));
        Path file = Files.writeString(folder.resolve("game.json"), nearlyFull);
        String more = String.join(",", Collections.nCopies(10_000, "battle-strike"));
        assertThat(run("roll game.json end-round newcomer.psicraft=1 newcomer.suite=" + more + " --save game.json")
                        .complaint())
                .contains("could not be opened again", "8 MB");
        assertThat(Files.readString(file).equals(nearlyFull)).isTrue();
    }

    @Test
    void aNewLogIsAsPrivateAsItsGame() throws IOException {
        Path file = game();
        Assumptions.assumeTrue(Files.getFileAttributeView(file, PosixFileAttributeView.class) != null);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        run("roll game.json end-round --save game.json --log log.jsonl").answer();
        assertThat(Files.getPosixFilePermissions(folder.resolve("log.jsonl")))
                .isEqualTo(Files.getPosixFilePermissions(file));
    }

    @Test
    void aSavedFightRollsTheSameHoweverItsKeysAreOrdered() {
        String fight = """
                {"system": "saga", "ask": "replay", "dice": [1], "order": ["a", "b"], "creatures": {%s}, "fight": {"sides": {%s},
                 "tactics": {"us": [{"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 11, "amount": 1}],
                             "them": [{"do": "strike", "aim": "first-foe", "attack": "1d20", "needs": 11, "amount": 1}]}}}""";
        List<String> words = List.of("replay", "-", "--json");
        assertThat(Run.of(words, fight.formatted("\"a\": {}, \"b\": {}", "\"us\": [\"a\"], \"them\": [\"b\"]"))
                        .json("pending", "who"))
                .isEqualTo("b");
        assertThat(Run.of(words, fight.formatted("\"b\": {}, \"a\": {}", "\"them\": [\"b\"], \"us\": [\"a\"]"))
                        .json("pending", "who"))
                .isEqualTo("b");
    }

    @Test
    void aSavedFightFollowsANewNameAndGoesOnWithoutOneWhoLeft() {
        run("roll saga ann hp=30 vs bob hp=30 and cy hp=30 order=cy,ann,bob --until ann.hp<30 --seed 1 --save fight.json")
                .answer();
        run("roll fight.json rename target=bob name=rob --until rob.hp>0 --save fight.json")
                .answer();
        run("roll fight.json exit actor=cy --until rob.hp>0 --save fight.json").answer();
        assertThat(run("roll fight.json --brief").answer())
                .contains("ann: strike at rob", "rob: strike at ann", "The winner is")
                .doesNotContain("bob", "cy:");
        assertThat(run("advise fight.json actor=rob --within 0.1 --seed 1").answer())
                .contains("What rob could do now", "at ann");
        assertThat(run("roll fight.json exit actor=rob").answer()).contains("The winner is party");
    }

    @Test
    void theDraftOfAPrivateGameIsPrivateAndOneThatWasLeftIsClearedAway() throws IOException {
        Path file = game();
        Assumptions.assumeTrue(Files.getFileAttributeView(file, PosixFileAttributeView.class) != null);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        List<Path> drafts = new ArrayList<>();
        UserFiles.replace(file.toString(), Files.readAllBytes(file), () -> {
            try (Stream<Path> files = Files.list(folder)) {
                drafts.addAll(files.filter(other -> !other.equals(file)).toList());
                assertThat(Files.getPosixFilePermissions(drafts.get(0))).isEqualTo(Files.getPosixFilePermissions(file));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        });
        Files.writeString(drafts.get(0), "half a game".repeat(1_000));
        run("roll game.json end-round --save game.json").answer();
        assertThat(drafts.get(0)).doesNotExist();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        run("show game.json").answer();
    }
}
