package chalkdice;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for every generator in a student's program. All of them share one script, whatever their seeds. */
public class Dice extends Random {
    private static final long serialVersionUID = 1;
    private static final Dice SHARED = new Dice();
    /** Past this, a fraction has too few bits to reach every number. */
    private static final long MAX_BOUND = 1L << 40;

    static Script script;

    /** For what no fraction can steer. */
    private static final Random UNSTEERED = new Random() {
        private static final long serialVersionUID = 1;

        @Override
        protected int next(int bits) {
            return script.unsteeredBits() >>> (32 - bits);
        }
    };

    public Dice() {
        super(0);
    }

    public Dice(long seed) {
        this();
    }

    public Dice(byte[] seed) {
        this();
    }

    public static Dice current() {
        return SHARED;
    }

    public static Dice getInstance(String algorithm) throws java.security.NoSuchAlgorithmException {
        return SHARED;
    }

    public static Dice getInstanceStrong() throws java.security.NoSuchAlgorithmException {
        return SHARED;
    }

    public static double random() {
        return script.draw(Script.FRACTION);
    }

    public static void shuffle(List<?> list, Object... ignored) {
        script.hasShuffled = true;
        Collections.shuffle(list, SHARED);
    }

    /** Whatever is not overridden below comes here. */
    @Override
    protected int next(int bits) {
        return UNSTEERED.nextInt() >>> (32 - bits);
    }

    // Some of these override a method only from Java 17 on, so none is marked as doing so.

    public Dice split() {
        return this;
    }

    public long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return bound > MAX_BOUND ? Math.floorMod(nextLong(), bound) : (long) (bound * script.draw(bound));
    }

    public long nextLong(long origin, long bound) {
        return origin + nextLong(bound - origin);
    }

    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public boolean nextBoolean() {
        return nextInt(2) == 1;
    }

    public double nextDouble() {
        return random();
    }

    public double nextDouble(double bound) {
        return bound * random();
    }

    public double nextDouble(double origin, double bound) {
        return origin + nextDouble(bound - origin);
    }

    public float nextFloat() {
        return Math.min((float) random(), 0.999999f);
    }

    /** Box and Muller's way, since the library's keeps a spare value from one run to the next. */
    public double nextGaussian() {
        return Math.sqrt(-2 * Math.log(1 - UNSTEERED.nextDouble())) * Math.cos(2 * Math.PI * UNSTEERED.nextDouble());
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
        return DoubleStream.generate(Dice::random);
    }

    public DoubleStream doubles(long count) {
        return doubles().limit(count);
    }
}
