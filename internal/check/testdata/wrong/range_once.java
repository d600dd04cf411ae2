// check: highlow --again none
package school.unit3;

import java.util.Scanner;

/* This class has the main method. */
public class HighLow {
    public static void main(String[] args) throws InterruptedException {
        Scanner in = new Scanner(System.in);
        int again;
        do {
            int secret = (int) (Math.random() * 100), count = 0, guess;
            System.out.println("Guess my number from 1 to 100...");
            do {
                System.out.print("Enter a guess: ");
                guess = in.nextInt();
                count++;
                Thread.sleep(400);
                if (guess < secret) System.out.println("The secret is greater");
                if (guess > secret) System.out.println("The secret is smaller");
            } while (guess != secret);
            System.out.println("Well done, " + count + (count == 1 ? " guess!" : " guesses!"));
            System.out.print("Play another (0=no 1=yes)? ");
            again = in.nextInt();
        } while (again != 0);
        in.close();
    }
}
