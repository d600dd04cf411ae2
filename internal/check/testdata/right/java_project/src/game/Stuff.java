package game;

import java.util.*;

class Round {
    static final int SECRET = new Random().nextInt(100) + 1;
    static final String[] PLACES = {"first", "second", "third", "fourth", "fifth", "sixth", "seventh"};

    void play(Scanner in) {
        for (int i = 0; i < PLACES.length; i++) {
            System.out.println("Enter your " + PLACES[i] + " guess");
            int guess = Integer.parseInt(in.nextLine());
            if (guess == SECRET) {
                System.out.println("Yes! Attempts: " + (i + 1) + ". Score: " + (100 - 10 * i));
                return;
            }
            System.out.println("Sorry, " + guess + " is too " + (guess < SECRET ? "small" : "big"));
        }
        System.out.println("Out of tries. I had " + SECRET);
    }
}
