import java.util.Locale;

/** java Yahtzee TRIALS */
public class Yahtzee {
    public static void main(String[] args) {
        hunt(Integer.parseInt(args[0]));
    }

    static void hunt(int trials) {
        System.out.println("Creating five dice.");
        Die[] dice = {new Die(), new Die(), new Die(), new Die(), new Die()};
        for (Die die : dice) {
            System.out.println(die);
        }

        System.out.println("Rolling until I find " + trials
                + " Yahtzees. Counting the number of rolls it takes to get each one.");
        int min = Integer.MAX_VALUE;
        int max = 0;
        long total = 0;
        for (int trial = 0; trial < trials; trial++) {
            int count = 1;
            while (!rollAndMatch(dice)) {
                count++;
            }
            min = Math.min(min, count);
            max = Math.max(max, count);
            total += count;
        }
        System.out.printf(Locale.US, "Found %d Yahtzees. Max rolls to find one: %d min rolls: %d avg rolls: %.2f%n",
                trials, max, min, (double) total / trials);
    }

    /** Rolls all five dice, also when the first two already differ. */
    private static boolean rollAndMatch(Die[] dice) {
        boolean match = true;
        for (Die die : dice) {
            die.roll();
            match &= die.getValue() == dice[0].getValue();
        }
        return match;
    }
}
