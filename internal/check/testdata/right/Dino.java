// check: dinosaur --answers no/yes/no
import java.io.*;

class Rex {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        do {
            System.out.println("Smallest and largest, one on each line:");
            int low = Integer.parseInt(in.readLine()), high = Integer.parseInt(in.readLine());
            while (low != high) {
                int middle = low + (high - low) / 2;
                System.out.println("Rawr! Greater than " + middle + "? I know it is " + low + " to " + high);
                if (in.readLine().equals("yes")) low = middle + 1;
                else high = middle;
            }
            System.out.println("Chomp: " + low + ". Play again?");
        } while (in.readLine().equals("yes"));
    }
}
