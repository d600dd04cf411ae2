// check: highlow --range 1..10 --again none
void main() {
    int secret = 1 + (int) (Math.random() * 10);
    var guesses = new ArrayList<Integer>();
    while (guesses.add(Integer.parseInt(IO.readln("Guess: "))) && guesses.getLast() != secret) {
        IO.println(guesses.getLast() < secret ? "Too low" : "Too high");
    }
    IO.println("Yes, in " + guesses.size() + " guesses");
}
