package chalkdice;

/** The Mersenne Twister as Python seeds it, so that a run has the same fractions in both languages. */
final class Twister {
    private static final int SIZE = 624;
    private static final int MIDDLE = 397;

    private final int[] state = new int[SIZE];
    private int next = SIZE;

    Twister(int seed) {
        state[0] = 19650218;
        for (int i = 1; i < SIZE; i++) {
            state[i] = 1812433253 * folded(i - 1) + i;
        }
        for (int step = 0; step < 2 * SIZE - 1; step++) {
            int i = 1 + step % (SIZE - 1);
            state[i] = step < SIZE ? (state[i] ^ folded(i - 1) * 1664525) + seed : (state[i] ^ folded(i - 1) * 1566083941) - i;
            if (i == SIZE - 1) {
                state[0] = state[i];
            }
        }
        state[0] = 0x80000000;
    }

    private int folded(int index) {
        return state[index] ^ state[index] >>> 30;
    }

    private void twist() {
        for (int i = 0; i < SIZE; i++) {
            int joined = state[i] & 0x80000000 | state[i + 1 < SIZE ? i + 1 : 0] & 0x7fffffff;
            int far = state[i + MIDDLE < SIZE ? i + MIDDLE : i + MIDDLE - SIZE];
            state[i] = far ^ joined >>> 1 ^ -(joined & 1) & 0x9908b0df;
        }
        next = 0;
    }

    private int bits() {
        if (next == SIZE) {
            twist();
        }
        int bits = state[next++];
        bits ^= bits >>> 11;
        bits ^= bits << 7 & 0x9d2c5680;
        bits ^= bits << 15 & 0xefc60000;
        return bits ^ bits >>> 18;
    }

    double fraction() {
        return ((long) (bits() >>> 5) << 26 | bits() >>> 6) * 0x1p-53;
    }
}
