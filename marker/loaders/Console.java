package chalkdice;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;

/** Stands in for java.io.Console, which a program has only on a real terminal. */
public final class Console {
    private final BufferedReader keys = new BufferedReader(new InputStreamReader(System.in));
    private final PrintWriter screen = new PrintWriter(System.out, true);

    public Console format(String format, Object... values) {
        screen.format(format, values);
        return this;
    }

    public Console printf(String format, Object... values) {
        return format(format, values);
    }

    public String readLine() {
        flush();
        try {
            return keys.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public PrintWriter writer() {
        return screen;
    }

    public Reader reader() {
        return keys;
    }

    public void flush() {
        screen.flush();
    }
}
