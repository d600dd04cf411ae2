// A bot that plays one game. Run it as: java Bot.java HOST PORT NAME [CODE]
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.Socket;
import java.nio.file.*;
import java.util.regex.*;

public class Bot {
    /** Sends one line, and returns the server's answer to it, which is JSON. */
    static String ask(Socket server, BufferedReader answers, String line) throws IOException {
        server.getOutputStream().write((line + "\n").getBytes(UTF_8));
        for (String text; (text = answers.readLine()) != null; ) {
            if (field(text, "type").equals("error")) throw new IOException(field(text, "text"));
            if (text.startsWith("{")) return text; // every other line is meant for people
        }
        throw new IOException("The server hung up.");
    }

    /** Finds a string, up to its first escape, or a number. It is "" if there is none. */
    static String field(String json, String name) {
        Matcher found = Pattern.compile("\"" + name + "\":\"?((?<=\")[^\"\\\\]*|[0-9]+)").matcher(json);
        return found.find() ? found.group(1) : "";
    }

    public static void main(String[] args) throws IOException {
        if (args.length < 3) throw new IllegalArgumentException("Run it as: java Bot.java HOST PORT NAME [CODE]");
        try (Socket server = new Socket(args[0], Integer.parseInt(args[1]))) {
            BufferedReader answers = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8));

            // The first run is given a player code, which every later run needs.
            Path kept = Path.of(args[2] + ".code");
            String code = args.length > 3 ? args[3] : Files.exists(kept) ? Files.readString(kept).strip() : "";
            String welcome = ask(server, answers, "bot " + args[2] + (code.isEmpty() ? "" : " code=" + code));
            System.out.println(field(welcome, "text"));
            Files.writeString(kept, (code.isEmpty() ? field(welcome, "code") : code) + "\n");

            String reply = ask(server, answers, "play hard");
            long low = Long.parseLong(field(reply, "min")), high = Long.parseLong(field(reply, "max")), guess;
            do {
                guess = (low + high) / 2;
                reply = ask(server, answers, Long.toString(guess));
                if (field(reply, "verdict").equals("higher")) low = guess + 1;
                if (field(reply, "verdict").equals("lower")) high = guess - 1;
            } while (!field(reply, "verdict").equals("correct"));
            System.out.println("It was " + guess + ". That took " + field(reply, "guesses") + " guesses.");
        }
    }
}
