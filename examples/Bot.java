// A bot for HighLow. It finds the number, but slowly: improve nextGuess.
//
// Run it as: java Bot.java HOST PORT [CARD], or java Bot.java HOST PORT NAME [CODE]
// If your card says "ssh -p 2222 game.host", then HOST is game.host and PORT is 2222.
// With the code on your card, it does your homework. With a name of its own, it plays one game.
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

public class Bot {
    static class Rule {
        String level;
        long min, max; // The secret is from min to max, and may be either of them.
        int eggs; // If not 0, a guess that is too high breaks one, and with none left you lose.
        int lies; // So many answers may be false. A right guess is always admitted.
    }

    static class Step {
        long guess;
        String verdict; // Where the secret was said to be: "higher" or "lower".
    }

    // ======== YOUR PART ========
    static final String PRACTICE_LEVEL = "hard"; // It plays this when it has no homework. Try "eggs" and "liar" too.

    /** history has each guess so far, with its answer. What do you guess next? */
    static long nextGuess(Rule rule, List<Step> history) {
        if (rule.eggs > 0 || rule.lies > 0) {
            return rule.min + history.size(); // Counting up breaks no egg, and trusts no answer.
        }
        long low = rule.min, high = rule.max;
        for (Step step : history) {
            if (step.verdict.equals("higher")) {
                low = step.guess + 1;
            } else {
                high = step.guess - 1;
            }
        }
        return low + (high - low) / 10;
    }
    // ======== The rest talks to the server. You can leave it as it is. ========

    static PrintStream server;
    static BufferedReader answers;

    /** The ssh program encrypts everything. It gets the card as input, where nobody else sees it. */
    static void connect(String host, String port) throws IOException {
        Process ssh;
        try {
            ssh = new ProcessBuilder("ssh", "-T", "-oBatchMode=yes", "-oStrictHostKeyChecking=accept-new",
                "-oConnectTimeout=10", "-l", "guest", "-p", port, "--", host, "json")
                .redirectError(ProcessBuilder.Redirect.INHERIT).start();
        } catch (IOException missing) {
            throw new IOException("This bot needs the ssh program, which was not found. Install OpenSSH.");
        }
        server = new PrintStream(ssh.getOutputStream(), true, UTF_8);
        answers = new BufferedReader(new InputStreamReader(ssh.getInputStream(), UTF_8));
        String greeting = answers.readLine();
        if (greeting == null || !greeting.startsWith("{")) {
            throw new IOException("HighLow did not answer at " + host + ", port " + port + ". "
                + "Use the host and port of the ssh line on your card.");
        }
    }

    /** Sends one line, and returns the server's answer to it, which is JSON. */
    static String ask(String line) throws IOException {
        server.println(line);
        for (String text = answers.readLine(); text != null; text = answers.readLine()) {
            if (field(text, "type").equals("error")) throw new IOException(field(text, "message"));
            if (text.startsWith("{")) return text; // every other line is meant for people
        }
        throw new IOException("The server hung up.");
    }

    /** Finds a string, up to its first line break, or else a number, true or false. It is "" if there is none. */
    static String field(String json, String name) {
        Matcher found = Pattern.compile("\"" + name + "\":(?:\"((?:[^\"\\\\]|\\\\\")*+)|(\\w+))").matcher(json);
        if (!found.find()) return "";
        return found.group(1) == null ? found.group(2) : found.group(1).replace("\\\"", "\"");
    }

    static boolean has(String json, String name) {
        return json.contains("\"" + name + "\":");
    }

    /** A number that is left out is 0. */
    static long number(String json, String name) {
        return has(json, name) ? Long.parseLong(field(json, name)) : 0;
    }

    /** Finds the objects that begin with a field, as pieces of JSON. */
    static String[] objects(String json, String firstField) {
        Matcher found = Pattern.compile("\\{\"" + firstField + "\":[^}]*}").matcher(json);
        return found.results().map(MatchResult::group).toArray(String[]::new);
    }

    static Step step(String json) {
        Step step = new Step();
        step.guess = number(json, "guess");
        step.verdict = field(json, "verdict");
        return step;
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
        if (number(reply, "guesses") > 0 && !has(reply, "contest")) { // an earlier run was stopped in this game
            ask("giveup");
            reply = ask(command);
        }
        Rule rule = new Rule();
        rule.level = field(reply, "level");
        rule.min = number(reply, "min");
        rule.max = number(reply, "max");
        rule.eggs = (int) number(reply, "eggs");
        rule.lies = (int) number(reply, "lies");
        List<Step> history = new ArrayList<>();
        for (String earlier : objects(reply, "guess")) history.add(step(earlier));
        while (!has(reply, "ending")) {
            long guess = nextGuess(rule, new ArrayList<>(history));
            reply = ask(Long.toString(guess));
            history.add(step(reply));
            if (field(reply, "verdict").equals("correct")) {
                System.out.println("It was " + guess + ". That took " + field(reply, "guesses") + " guesses.");
                return;
            }
        }
        System.out.println(
            "The number was not found in " + field(reply, "guesses") + " guesses: " + field(reply, "status") + ".");
    }

    /** Tries each homework whose mark can go up, and reports whether there was any. */
    static boolean doHomework() throws IOException {
        boolean tried = false;
        for (String row : objects(ask("homework"), "number")) {
            if (field(row, "can_improve").equals("true")) {
                play("homework " + field(row, "number"));
                tried = true;
            }
        }
        for (String row : objects(ask("homework"), "number")) {
            if (has(row, "points")) {
                System.out.printf("Homework %s: %s points. Par is %s guesses.%n",
                    field(row, "number"), field(row, "points"), field(row, "par"));
            }
        }
        return tried;
    }

    static String askForCard() throws IOException {
        System.out.print("The code on your card: ");
        return Objects.toString(new BufferedReader(new InputStreamReader(System.in)).readLine(), "").strip();
    }

    public static void main(String[] args) {
        try {
            if (args.length < 2) {
                throw new IOException("Run it as: java Bot.java HOST PORT [CARD], or HOST PORT NAME [CODE]");
            }
            String who = args.length > 2 ? args[2] : askForCard();
            connect(args[0], args[1]);
            boolean inClass = has(signIn(who, args.length > 3 ? args[3] : ""), "class");
            if (!(inClass && doHomework())) play("play " + PRACTICE_LEVEL);
        } catch (IOException problem) {
            System.err.println(problem.getMessage());
            System.exit(1);
        }
    }
}
