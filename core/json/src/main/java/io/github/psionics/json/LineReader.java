package io.github.psionics.json;

import io.github.psionics.BadInputException;
import io.github.psionics.json.data.JsonReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Splits a stream into lines of bytes, keeping of an over-long line only enough to show that it is one. */
final class LineReader {
    private final InputStream in;
    private final byte[] chunk = new byte[64 * 1024];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private boolean begun;
    private boolean ended;

    LineReader(InputStream in) {
        this.in = in;
    }

    /** Waits for a line that is not blank, and returns all such that have arrived whole; none at the end of the input. */
    List<byte[]> arrived() throws IOException {
        List<byte[]> lines = new ArrayList<>();
        while (lines.isEmpty() && !ended) {
            int count = in.read(chunk);
            if (!begun && count >= 2 && (chunk[0] == 0 || chunk[1] == 0 || (chunk[0] & 0xFE) == 0xFE)) {
                throw new BadInputException("a batch must be UTF-8, and this one looks like UTF-16; save it as UTF-8");
            }
            begun = true;
            ended = count < 0;
            for (int from = 0, to = 0; from < count; from = ++to) {
                while (to < count && chunk[to] != '\n' && chunk[to] != '\r') {
                    to++;
                }
                line.write(chunk, from, Math.min(to - from, JsonReader.MOST_BYTES + 1 - line.size()));
                if (to < count) {
                    endLine(lines);
                }
            }
        }
        if (ended) {
            endLine(lines);
        }
        return lines;
    }

    private void endLine(List<byte[]> lines) {
        byte[] bytes = line.toByteArray();
        line.reset();
        boolean marked =
                bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
        int blanks = marked ? 3 : 0;
        while (blanks < bytes.length && Character.isWhitespace(bytes[blanks])) {
            blanks++;
        }
        if (blanks < bytes.length || bytes.length > JsonReader.MOST_BYTES) {
            lines.add(bytes);
        }
    }
}
