package chalkdice;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Stands in for every generator in a student's program. All of them share one script, but a seed that is used again
 * gives the same draws again.
 */
public class Dice extends Random {
    private static final long serialVersionUID = 1;
    private static final Local SHARED = new Local();
    /** Past this, a fraction has too few bits to reach every number. */
    private static final long MAX_BOUND = 1L << 40;

    static Script script;

    /** Stands in for ThreadLocalRandom. */
    public static final class Local extends Dice {
        private static final long serialVersionUID = 1;

        private Local() {}

        public static Local current() {
            return SHARED;
        }

        @Override
        void seed(long seed) {
            throw new UnsupportedOperationException();
        }
    }

    /** Stands in for SecureRandom, which only adds a seed to its own. */
    public static class Secure extends Dice {
        private static final long serialVersionUID = 1;

        public Secure(byte... seed) {}

        public static Secure getInstance(String algorithm) throws java.security.NoSuchAlgorithmException {
            return new Secure();
        }

        public static Secure getInstanceStrong() throws java.security.NoSuchAlgorithmException {
            return new Secure();
        }

        @Override
        void seed(long seed) {}
    }

    private transient Script.Replay replay;
    /** The library's constructor sets a seed of its own. */
    private boolean isMade;

    public Dice() {
        super(0);
        isMade = true;
    }

    public Dice(long seed) {
        this();
        replay = script.seeded(seed);
    }

    void seed(long seed) {
        replay = script.seeded(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        if (isMade) {
            seed(seed);
        }
    }

    public static double random() {
        return SHARED.nextDouble();
    }

    public static void shuffle(List<?> list, Object... source) {
        script.isUnloaded = true;
        Collections.shuffle(list, source.length > 0 && source[0] instanceof Dice ? (Dice) source[0] : SHARED);
    }

    private double unsteered() {
        script.isUnloaded = true;
        return script.draw(Script.UNBOUNDED, replay);
    }

    /** Whatever is not overridden below comes here. */
    @Override
    protected int next(int bits) {
        return (int) (long) (unsteered() * (1L << bits));
    }

    private static void requireRange(boolean isSound) {
        if (!isSound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }

    // Some of these override a method only from Java 17 on, so none is marked as doing so.

    public Dice split() {
        return this;
    }

    public long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return bound > MAX_BOUND ? Math.floorMod(nextLong(), bound) : (long) (bound * script.draw(bound, replay));
    }

    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        // The width of the widest ranges overflows.
        return origin + nextLong(bound - origin > 0 ? bound - origin : Long.MAX_VALUE);
    }

    public int nextInt(int bound) {
        return (int) nextLong(bound);
    }

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }

    public double nextDouble() {
        return script.draw(Script.FRACTION, replay);
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        requireRange(origin < bound && Double.isFinite(bound - origin));
        return origin + (bound - origin) * nextDouble();
    }

    public float nextFloat() {
        return Math.min((float) nextDouble(), 0.999999f);
    }

    /** Box and Muller's way, since the library's keeps a spare value from one run to the next. */
    public double nextGaussian() {
        return Math.sqrt(-2 * Math.log(1 - unsteered())) * Math.cos(2 * Math.PI * unsteered());
    }

    public IntStream ints(int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    public IntStream ints(long count, int origin, int bound) {
        return ints(origin, bound).limit(count);
    }

    public LongStream longs(long origin, long bound) {
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    public LongStream longs(long count, long origin, long bound) {
        return longs(origin, bound).limit(count);
    }

    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }

    public DoubleStream doubles(long count) {
        return doubles().limit(count);
    }
}
