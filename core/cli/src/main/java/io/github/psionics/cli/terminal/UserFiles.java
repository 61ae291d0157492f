package io.github.psionics.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.json.data.JsonReader;
import io.github.psionics.plain.Names;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The files that a user names. Any failure is bad input that names the file. */
public final class UserFiles {
    private static final Set<OpenOption> DRAFTING =
            Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);

    private UserFiles() {}

    /** Reads as much of a file as a scenario may be, and one byte more. */
    public static byte[] bytes(String name, InputStream in) {
        try (in) {
            return in.readNBytes(JsonReader.MOST_BYTES + 1);
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    /** Gives a reader the lines of a file, and closes it. */
    public static <T> T readLines(String name, InputStream in, Function<Stream<String>, T> reader) {
        try (BufferedReader text = new BufferedReader(new InputStreamReader(in, UTF_8.newDecoder()))) {
            return reader.apply(text.lines());
        } catch (UncheckedIOException error) {
            throw failure("read", name, Objects.requireNonNull(error.getCause()));
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    public static boolean isSame(String name, String other) {
        try {
            return Files.exists(path(name)) && Files.exists(path(other)) && Files.isSameFile(path(name), path(other));
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException error) {
            throw new BadInputException(Names.quote(name) + " cannot be the name of a file: " + error.getReason());
        }
    }

    public static InputStream open(String name) {
        if (Files.isDirectory(path(name))) {
            throw new BadInputException("cannot read " + name + ": it is a folder");
        }
        try {
            return Files.newInputStream(path(name));
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    /**
     * Returns the file that would be written, so that a bad name can be refused before any work is done or any dice
     * are typed.
     */
    public static Path writable(String name) {
        try {
            Path given = path(name).toAbsolutePath();
            Path file = Files.exists(given) ? given.toRealPath() : given;
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new BadInputException("cannot write " + name + ": it is not an ordinary file");
            }
            Path folder = Objects.requireNonNull(file.getParent());
            if (!Files.isDirectory(folder)) {
                throw new NoSuchFileException(name);
            }
            if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
                throw new AccessDeniedException(name);
            }
            return file;
        } catch (IOException error) {
            throw failure("write", name, error);
        }
    }

    /**
     * Writes beside the file and then renames, so that the file is always whole: the old one or the new.
     *
     * @param check is run while no other command can write the file, and throws if it must not be replaced
     */
    public static void replace(String name, byte[] content, Runnable check) {
        Path file = writable(name);
        // One draft for each file serves as its lock, and one that a killed command left is used again.
        Path draft = file.resolveSibling(
                ".psionics-" + Integer.toHexString(file.getFileName().toString().hashCode()));
        try (FileChannel channel = FileChannel.open(draft, DRAFTING, permissionsOf(file))) {
            // If the draft is gone, its last holder has just renamed it.
            if (!locks(channel) || !Files.exists(draft)) {
                throw new BadInputException("another command is writing " + name + " just now; nothing was saved");
            }
            boolean moved = false;
            try {
                check.run();
                if (permissionsOf(file).length > 0) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
                Channels.newOutputStream(channel.truncate(0)).write(content);
                channel.force(true);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                moved = true;
            } finally {
                if (!moved) {
                    Files.deleteIfExists(draft);
                }
            }
        } catch (IOException error) {
            throw failure("write", name, error);
        }
    }

    /** Opens a file to add to. If it is new, it gets the permissions of another, where that exists. */
    public static FileChannel appending(String name, String like) throws IOException {
        return FileChannel.open(
                writable(name),
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND),
                permissionsOf(path(like)));
    }

    private static boolean locks(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static FileAttribute<?>[] permissionsOf(Path file) throws IOException {
        boolean has = Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
        return has
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(Files.getPosixFilePermissions(file))}
                : new FileAttribute<?>[0];
    }

    public static BadInputException failure(String verb, String name, IOException error) {
        String reason = error.getMessage();
        if (error instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (error instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (error instanceof CharacterCodingException) {
            reason = "it is not UTF-8 text; save it as UTF-8";
        }
        return new BadInputException("cannot " + verb + " " + name + ": " + reason);
    }
}
