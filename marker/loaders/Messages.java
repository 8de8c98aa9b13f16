package chalkdice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The line to the marker: forms come in on standard input, and JSON goes out on standard error. */
final class Messages {
    private static final BufferedReader ORDERS = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private static final PrintStream REPLIES = System.err;

    private Messages() {}

    /** One message from the marker. A list is a repeated field. */
    static final class Order {
        private final Map<String, List<String>> fields = new HashMap<>();

        List<String> all(String name) {
            return fields.getOrDefault(name, List.of());
        }

        /** Null for a field that was not sent. */
        String one(String name) {
            return fields.containsKey(name) ? fields.get(name).get(0) : null;
        }

        long number(String name) {
            return Long.parseLong(one(name));
        }
    }

    /** Waits for an order, and ends the process if the marker has gone. */
    static Order receive() throws IOException {
        String line = ORDERS.readLine();
        if (line == null) {
            Runtime.getRuntime().halt(0);
        }
        Order order = new Order();
        for (String field : line.split("&")) {
            String[] sides = field.split("=", 2);
            if (sides.length == 2) {
                order.fields.putIfAbsent(sides[0], new ArrayList<>());
                order.fields.get(sides[0]).add(URLDecoder.decode(sides[1], UTF_8));
            }
        }
        return order;
    }

    static void send(Map<String, ?> message) {
        StringBuilder line = new StringBuilder("\nchalkdice\t");
        append(line, message);
        byte[] bytes = line.append('\n').toString().getBytes(UTF_8);
        REPLIES.write(bytes, 0, bytes.length);
        REPLIES.flush();
    }

    private static void append(StringBuilder json, Object value) {
        String separator = "";
        if (value instanceof Map) {
            json.append('{');
            for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
                append(json.append(separator), field.getKey());
                append(json.append(':'), field.getValue());
                separator = ",";
            }
            json.append('}');
        } else if (value instanceof Collection) {
            json.append('[');
            for (Object item : (Collection<?>) value) {
                append(json.append(separator), item);
                separator = ",";
            }
            json.append(']');
        } else if (value == null || value instanceof Long || value instanceof Integer || value instanceof Boolean) {
            json.append(value);
        } else {
            appendText(json, String.valueOf(value));
        }
    }

    private static void appendText(StringBuilder json, String text) {
        json.append('"');
        for (char letter : text.toCharArray()) {
            if (letter == '\n') {
                json.append("\\n");
            } else if (letter < ' ' || letter == '"' || letter == '\\') {
                json.append("\\u00").append(Character.forDigit(letter / 16, 16)).append(Character.forDigit(letter % 16, 16));
            } else {
                json.append(letter);
            }
        }
        json.append('"');
    }
}
