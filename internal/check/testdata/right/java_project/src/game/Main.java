// check: highlow --tries 7 --again none
package game;

public class Main {
    public static void main(String[] args) {
        new Round().play(new java.util.Scanner(System.in));
    }
}
