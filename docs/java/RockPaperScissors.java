/** java RockPaperScissors */
public class RockPaperScissors {
    private static final int ROCK = 1;
    private static final int PAPER = 2;
    private static final int SCISSORS = 3;

    private static int allWins;
    private static int allTies;
    private static int allLosses;

    public static void main(String[] args) {
        play(1, 300, ROCK, "rock");
        play(301, 600, SCISSORS, "scissors");
        play(601, 1000, PAPER, "paper");
        System.out.println("All 1000 games: " + summary(allWins, allTies, allLosses));
        System.out.println("Total reward: $" + (2 * allWins + allTies));
    }

    private static void play(int from, int to, int mine, String name) {
        int wins = 0;
        int ties = 0;
        int losses = 0;
        for (int game = from; game <= to; game++) {
            int computer = 1 + Chance.draw(3);
            if (mine == computer) {
                ties++;
            } else if (beats(mine, computer)) {
                wins++;
            } else {
                losses++;
            }
        }
        System.out.println("Games " + from + "-" + to + ", playing " + name + ": " + summary(wins, ties, losses));
        allWins += wins;
        allTies += ties;
        allLosses += losses;
    }

    private static boolean beats(int a, int b) {
        return (a == ROCK && b == SCISSORS) || (a == SCISSORS && b == PAPER) || (a == PAPER && b == ROCK);
    }

    private static String summary(int wins, int ties, int losses) {
        return wins + " wins, " + ties + " ties, " + losses + " losses";
    }
}
