import java.util.Random;

/** The one generator that a whole program shares. Run with -Dseed=42, and perhaps -Drng=java-double. */
public class Chance {
    private static final Random RANDOM = new Random(Long.parseLong(System.getProperty("seed", "42")));
    private static final boolean BY_DOUBLE = "java-double".equals(System.getProperty("rng"));

    /** Returns a number from 0 to n - 1. */
    public static int draw(int n) {
        return BY_DOUBLE ? (int) (n * RANDOM.nextDouble()) : RANDOM.nextInt(n);
    }
}
