// A bot for HighLow. It finds the number, but slowly: improve nextGuess.
//
// With the code on your card, it does your homework:  java Bot.java HOST PORT CARD
// With a name of its own, it plays one game:          java Bot.java HOST PORT NAME [CODE]
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.Socket;
import java.nio.file.*;
import java.util.regex.*;

public class Bot {
    // ======== YOUR PART ========
    /** The secret is from low to high, and may be either of them. What do you guess? */
    static long nextGuess(long low, long high) {
        return low + (high - low) / 10;
    }
    // ======== The rest talks to the server. You can leave it as it is. ========

    static Socket server;
    static BufferedReader answers;

    /** Sends one line, and returns the server's answer to it, which is JSON. */
    static String ask(String line) throws IOException {
        server.getOutputStream().write((line + "\n").getBytes(UTF_8));
        for (String text = answers.readLine(); text != null; text = answers.readLine()) {
            if (field(text, "type").equals("error")) throw new IOException(field(text, "message"));
            if (text.startsWith("{")) return text; // every other line is meant for people
        }
        throw new IOException("The server hung up.");
    }

    /** Finds a string, up to its first escape, or else a number, true or false. It is "" if there is none. */
    static String field(String json, String name) {
        Matcher found = Pattern.compile("\"" + name + "\":\"?((?<=\")[^\"\\\\]*|\\w+)").matcher(json);
        return found.find() ? found.group(1) : "";
    }

    static boolean has(String json, String name) {
        return json.contains("\"" + name + "\":");
    }

    /** A new name is given a player code, which is kept in a file for later runs. */
    static String signIn(String name, String code) throws IOException {
        Path kept = Path.of(name + ".code");
        if (code.isEmpty() && Files.exists(kept)) code = Files.readString(kept).strip();
        String welcome = ask("bot " + name + (code.isEmpty() ? "" : " code=" + code));
        System.out.println(field(welcome, "text"));
        if (code.isEmpty() && !has(welcome, "class")) code = field(welcome, "code");
        if (!code.isEmpty()) Files.writeString(kept, code + "\n");
        return welcome;
    }

    /** Starts a game with a command, and plays it to its end. */
    static void play(String command) throws IOException {
        String reply = ask(command);
        if (!field(reply, "guesses").equals("0") && !has(reply, "contest")) { // an earlier run was stopped in this game
            ask("giveup");
            reply = ask(command);
        }
        long low = Long.parseLong(field(reply, "min"));
        long high = Long.parseLong(field(reply, "max"));
        while (!has(reply, "ending")) {
            long guess = nextGuess(low, high);
            reply = ask(Long.toString(guess));
            String verdict = field(reply, "verdict");
            if (verdict.equals("higher")) {
                low = guess + 1;
            } else if (verdict.equals("lower")) {
                high = guess - 1;
            } else {
                System.out.println("It was " + guess + ". That took " + field(reply, "guesses") + " guesses.");
                return;
            }
        }
        System.out.println("The number was not found in " + field(reply, "guesses") + " guesses.");
    }

    /** Lists the homework, with a piece of JSON for each. */
    static String[] homework() throws IOException {
        Matcher rows = Pattern.compile("\\{\"number\":[^}]*}").matcher(ask("homework"));
        return rows.results().map(MatchResult::group).toArray(String[]::new);
    }

    /** Tries each homework whose mark can go up, and reports whether there was any. */
    static boolean doHomework() throws IOException {
        boolean tried = false;
        for (String row : homework()) {
            if (field(row, "can_improve").equals("true")) {
                play("homework " + field(row, "number"));
                tried = true;
            }
        }
        for (String row : homework()) {
            if (has(row, "points")) {
                System.out.printf("Homework %s: %s points. Par is %s guesses.%n",
                    field(row, "number"), field(row, "points"), field(row, "par"));
            }
        }
        return tried;
    }

    public static void main(String[] args) {
        try {
            if (args.length < 3) {
                throw new IOException("Run it as: java Bot.java HOST PORT CARD, or HOST PORT NAME [CODE]");
            }
            server = new Socket(args[0], Integer.parseInt(args[1]));
            answers = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8));
            boolean inClass = has(signIn(args[2], args.length > 3 ? args[3] : ""), "class");
            if (!(inClass && doHomework())) play("play hard");
        } catch (IOException problem) {
            System.err.println(problem.getMessage());
            System.exit(1);
        }
    }
}
