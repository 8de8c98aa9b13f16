/** java Pig */
public class Pig {
    public static void main(String[] args) {
        int score = 0;
        boolean rolledOne = false;
        System.out.print("You rolled:");
        // All six dice are rolled, also after a 1.
        for (int die = 0; die < 6; die++) {
            int roll = 1 + Chance.draw(6);
            System.out.print(" " + roll);
            score += roll;
            rolledOne |= roll == 1;
        }
        System.out.println();

        if (rolledOne) {
            System.out.println("You rolled a 1, so your score is 0. You lose.");
        } else if (score > 20) {
            System.out.println("Your score is " + score + ". You win!");
        } else {
            System.out.println("Your score is " + score + ". That is not over 20, so you do not win.");
        }
    }
}
