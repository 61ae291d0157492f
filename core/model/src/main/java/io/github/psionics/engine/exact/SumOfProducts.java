package io.github.psionics.engine.exact;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sum of products that is added to in place, where BigInteger would make two new numbers for every term. */
class SumOfProducts {
    // The sum is `small` plus the unsigned 64-bit `words`, least significant first.
    private long small;
    private long @Nullable [] words;

    final void addProduct(Natural left, Natural right) {
        long product = left.toLong() * right.toLong();
        if ((left.toLong() | right.toLong() | product | (small + product)) >= 0
                && Math.multiplyHigh(left.toLong(), right.toLong()) == 0) {
            small += product;
        } else {
            addProduct(left.words(), right.words());
        }
    }

    final void multiply(Natural factor) {
        long[] large = words;
        Natural rest = Natural.of(small);
        words = null;
        small = 0;
        if (large != null) {
            addProduct(large, factor.words());
        }
        if (!rest.isZero()) {
            addProduct(rest, factor);
        }
    }

    private void addProduct(long[] left, long[] right) {
        int leftLength = used(left);
        // One word spare, so that no carry can run off the end.
        int needed = leftLength + right.length + 1;
        long[] sum = words == null ? new long[needed] : words;
        if (sum.length < needed || sum[sum.length - 1] != 0) {
            sum = Arrays.copyOf(sum, Math.max(needed, sum.length + 1));
        }
        for (int shift = 0; shift < right.length; shift++) {
            long factor = right[shift];
            long carry = 0;
            for (int index = 0; index < leftLength; index++) {
                long word = left[index];
                long low = word * factor;
                long high = Math.multiplyHigh(word, factor) + ((word >> 63) & factor) + ((factor >> 63) & word);
                long partial = low + sum[shift + index];
                long total = partial + carry;
                carry = high + carryOf(low, sum[shift + index], partial) + carryOf(partial, carry, total);
                sum[shift + index] = total;
            }
            for (int index = shift + leftLength; carry != 0; index++) {
                long total = sum[index] + carry;
                carry = carryOf(sum[index], carry, total);
                sum[index] = total;
            }
        }
        words = sum;
    }

    private static long carryOf(long first, long second, long sum) {
        return ((first & second) | ((first | second) & ~sum)) >>> 63;
    }

    private static int used(long[] number) {
        int length = number.length;
        while (length > 0 && number[length - 1] == 0) {
            length--;
        }
        return length;
    }

    final Natural value() {
        if (words == null) {
            return Natural.of(small);
        }
        int length = used(words);
        ByteBuffer bytes = ByteBuffer.allocate(length * Long.BYTES);
        for (int index = length - 1; index >= 0; index--) {
            bytes.putLong(words[index]);
        }
        Natural large = Natural.of(new BigInteger(1, bytes.array()));
        return small == 0 ? large : large.plus(Natural.of(small));
    }

    /** Returns a number as unsigned 64-bit words, least significant first. */
    static long[] wordsOf(BigInteger number) {
        byte[] digits = number.toByteArray();
        long[] words = new long[(digits.length + Long.BYTES - 1) / Long.BYTES];
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Long.BYTES);
        bytes.put(bytes.capacity() - digits.length, digits);
        for (int index = words.length - 1; index >= 0; index--) {
            words[index] = bytes.getLong();
        }
        return words;
    }
}
