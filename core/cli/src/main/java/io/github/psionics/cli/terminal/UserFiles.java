package io.github.psionics.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.field.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.SplittableRandom;

/** The files that a user names. Any failure is bad input that names the file. */
public final class UserFiles {
    private UserFiles() {}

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

    public static void replace(String name, String text) {
        replace(name, text.getBytes(UTF_8));
    }

    /** Writes beside the file and then renames, so that the file is always whole: the old one or the new. */
    public static void replace(String name, byte[] content) {
        Path file = writable(name);
        Path draft = file.resolveSibling(".psionics-" + Long.toHexString(new SplittableRandom().nextLong()));
        try {
            try {
                Files.write(draft, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException error) {
            throw failure("write", name, error);
        }
    }

    public static BadInputException failure(String verb, String name, IOException error) {
        String reason = error instanceof NoSuchFileException
                ? "no such file or folder"
                : error instanceof AccessDeniedException ? "permission denied" : error.getMessage();
        return new BadInputException("cannot " + verb + " " + name + ": " + reason);
    }
}
