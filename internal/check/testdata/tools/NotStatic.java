// check: highlow --range 1..10 --again none
import java.util.Scanner;

public class NotStatic {
    int secret = 1 + (int) (Math.random() * 10), count = 1;

    void main() {
        Scanner keys = new Scanner(System.in);
        System.out.print("Guess: ");
        for (int guess = keys.nextInt(); guess != secret; guess = keys.nextInt(), count++) {
            System.out.print(guess < secret ? "Too low\nGuess: " : "Too high\nGuess: ");
        }
        System.out.println("Yes, in " + count + " guesses");
    }
}
