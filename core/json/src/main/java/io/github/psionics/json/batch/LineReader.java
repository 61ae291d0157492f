package io.github.psionics.json.batch;

import io.github.psionics.BadInputException;
import io.github.psionics.json.data.JsonReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits a stream into lines of bytes, keeping of an over-long line only enough to show that it is one. */
public final class LineReader {
    private static final int CHUNK = 64 * 1024;

    private final InputStream in;
    private final byte[] chunk = new byte[CHUNK];
    private int from;
    private int to;
    private byte[] line = new byte[CHUNK];
    private int length;
    private boolean begun;

    public LineReader(InputStream in) {
        this.in = in;
    }

    /**
     * Waits for a line that is not blank, and returns it with the further ones that have already arrived whole; none at
     * the end of the input.
     */
    public List<byte[]> arrived() throws IOException {
        List<byte[]> lines = new ArrayList<>();
        while ((lines.isEmpty() || holdsLine()) && next()) {
            if (!isBlank()) {
                lines.add(Arrays.copyOf(line, length));
            }
        }
        return lines;
    }

    private static boolean endsALine(byte letter) {
        return letter == '\n' || letter == '\r';
    }

    private boolean holdsLine() {
        int last = to - 1;
        while (last >= from && !endsALine(chunk[last])) {
            last--;
        }
        return last >= from;
    }

    private boolean next() throws IOException {
        length = 0;
        while (from < to || refill()) {
            int end = from;
            while (end < to && !endsALine(chunk[end])) {
                end++;
            }
            keep(Math.min(end - from, JsonReader.MOST_BYTES + 1 - length));
            from = end + 1;
            if (end < to) {
                return true;
            }
        }
        return length > 0;
    }

    private boolean refill() throws IOException {
        from = 0;
        to = in.read(chunk);
        if (!begun && to >= 2 && (chunk[0] == 0 || chunk[1] == 0 || (chunk[0] & 0xFE) == 0xFE)) {
            throw new BadInputException("a batch must be UTF-8, and this one looks like UTF-16; save it as UTF-8");
        }
        begun = true;
        return to >= 0;
    }

    private void keep(int count) {
        if (length + count > line.length) {
            line = Arrays.copyOf(line, Math.min(2 * line.length, JsonReader.MOST_BYTES + 1));
        }
        System.arraycopy(chunk, from, line, length, count);
        length += count;
    }

    /** Tells whether the line holds only white space, after any byte-order mark. */
    private boolean isBlank() {
        boolean marked = length >= 3 && line[0] == (byte) 0xEF && line[1] == (byte) 0xBB && line[2] == (byte) 0xBF;
        int index = marked ? 3 : 0;
        while (index < length && Character.isWhitespace(line[index])) {
            index++;
        }
        return index == length && length <= JsonReader.MOST_BYTES;
    }
}
