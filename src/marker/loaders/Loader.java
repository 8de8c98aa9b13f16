package chalkdice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Runs one student's classes again and again, each time afresh. loader.ts describes the messages. */
public final class Loader {
    private static final int KEPT = 16_000;
    private static final long MAX_OUTPUT = 20_000_000;
    private static final int MAX_ASKS = 40;
    private static final BufferedReader ORDERS = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private static final PrintStream REPLIES = System.out;

    private Loader() {}

    private static String packed(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    private static void reply(Object... fields) {
        StringBuilder line = new StringBuilder("\nchalkdice");
        for (Object field : fields) {
            line.append('\t').append(packed(String.valueOf(field)));
        }
        REPLIES.println(line);
        REPLIES.flush();
    }

    /** Keeps the start and the end of what is printed. */
    private static final class Screen extends OutputStream {
        private final byte[] head = new byte[KEPT];
        private final byte[] tail = new byte[KEPT];
        private long size;

        @Override
        public void write(int value) {
            if (size > MAX_OUTPUT) {
                throw new Dice.Stop("flooded");
            }
            (size < KEPT ? head : tail)[(int) (size++ % KEPT)] = (byte) value;
        }

        String since(long start) {
            byte[] bytes = new byte[(int) Math.min(size - start, KEPT)];
            for (int i = 0; i < bytes.length; i++) {
                long at = size - bytes.length + i;
                bytes[i] = (at < KEPT ? head : tail)[(int) (at % KEPT)];
            }
            return new String(bytes, UTF_8);
        }

        String text() {
            String start = new String(head, 0, (int) Math.min(size, KEPT), UTF_8);
            return size <= KEPT ? start : start + (size > 2 * KEPT ? "\n" : "") + since(KEPT);
        }
    }

    /** Asks the marker for each line, and echoes it as a console would. */
    private static final class Keyboard extends InputStream {
        private final Screen screen;
        private byte[] line = new byte[0];
        private int used;
        private long promptStart;
        private int asks;
        private boolean hasEnded;

        Keyboard(Screen screen) {
            this.screen = screen;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (used == line.length) {
                hasEnded |= asks == MAX_ASKS;
                if (hasEnded) {
                    return -1;
                }
                reply("ask", screen.since(promptStart));
                String typed = ORDERS.readLine();
                hasEnded = typed == null || typed.isEmpty();
                if (hasEnded) {
                    return -1;
                }
                asks++;
                line = (typed.substring(1) + "\n").getBytes(UTF_8);
                used = 0;
                screen.write(line);
                promptStart = screen.size;
            }
            int count = Math.min(length, line.length - used);
            System.arraycopy(line, used, into, offset, count);
            used += count;
            return count;
        }
    }

    private static Method find(Class<?> type, String... patterns) {
        for (String pattern : patterns) {
            for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (method.getParameterCount() == 0 && method.getName().matches(pattern)) {
                        method.setAccessible(true);
                        return method;
                    }
                }
            }
        }
        return null;
    }

    /** The number of sides as a constructor takes it, or null for a type that cannot hold it. */
    private static Object sizeAs(Class<?> type, String sides) {
        switch (type.getSimpleName().toLowerCase()) {
            case "int":
            case "integer":
                return Integer.valueOf(sides);
            case "long":
                return Long.valueOf(sides);
            case "short":
                return Short.valueOf(sides);
            case "byte":
                return Byte.valueOf(sides);
            case "double":
                return Double.valueOf(sides);
            case "string":
                return sides;
            default:
                return null;
        }
    }

    /** Makes a fair die and rolls it on each fraction. Gives the flaws, the values as made, and the values as rolled. */
    private static String sampleDie(Class<?> type, String sides, double[] fractions) throws ReflectiveOperationException {
        Method getValue = find(type, "getValue", "(?i)(get)?(current)?(face|side)?(value|face|up)");
        Method roll = find(type, "roll", "(?i)roll(die|dice)?");
        if (getValue == null || roll == null) {
            return "no-methods";
        }
        StringBuilder flaws = new StringBuilder(find(type, "toString") == null ? "no-text," : "");
        Object[] arguments = sides.isEmpty() ? new Object[0] : new Object[1];
        Constructor<?> constructor = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (each.getParameterCount() != arguments.length) {
                continue;
            }
            Object size = sides.isEmpty() ? sides : sizeAs(each.getParameterTypes()[0], sides);
            if (size != null && (constructor == null || size instanceof Integer)) {
                constructor = each;
                Arrays.fill(arguments, size);
            }
        }
        if (constructor == null) {
            return flaws + "no-constructor";
        }
        constructor.setAccessible(true);
        List<Object> made = new ArrayList<>();
        List<Object> rolled = new ArrayList<>();
        boolean isSteady = true;
        for (double fraction : fractions) {
            Dice.makeFair();
            Object die = constructor.newInstance(arguments);
            made.add(getValue.invoke(die));
            Dice.fix(fraction);
            roll.invoke(die);
            Object value = getValue.invoke(die);
            rolled.add(value);
            Dice.makeFair();
            isSteady &= value.equals(getValue.invoke(die));
        }
        return flaws + (isSteady ? "" : "unsteady") + ";" + made + ";" + rolled;
    }

    private static String describe(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("chalkdice.")) {
                return error + " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
            }
        }
        return error.toString();
    }

    private static void obey(String[] order, URL classes) throws IOException {
        Screen screen = new Screen();
        Keyboard keyboard = new Keyboard(screen);
        System.setOut(new PrintStream(screen, true, UTF_8));
        System.setErr(System.out);
        System.setIn(keyboard);
        boolean isDie = order[0].equals("die");
        Dice.load(isDie ? "" : order[3], Long.parseLong(order[2]));
        String ending = "finished";
        String error = "";
        String sample = "";
        // A new class loader gives static fields their starting values again.
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, Loader.class.getClassLoader())) {
            Class<?> type = Class.forName(order[1], true, loader);
            if (isDie) {
                sample = sampleDie(type, order[4], Dice.parse(order[3]));
            } else {
                Method main = type.getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            }
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            Throwable cause = thrown;
            while (cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError) {
                cause = cause.getCause();
            }
            boolean ranOutOfInput = keyboard.hasEnded && screen.size > 0;
            ending = cause instanceof Dice.Stop ? cause.getMessage() : ranOutOfInput ? "starved" : "crashed";
            error = describe(cause);
        }
        if (keyboard.hasEnded && ending.equals("flooded")) {
            ending = "starved";
        }
        reply("done", ending, error, screen.text(), Dice.draws, Dice.commonestBound(), Dice.isUnloaded, keyboard.asks, sample);
    }

    public static void main(String[] args) throws IOException {
        URL classes = new File(args[0]).toURI().toURL();
        reply("ready");
        for (String line = ORDERS.readLine(); line != null; line = ORDERS.readLine()) {
            obey(line.split("\t", -1), classes);
        }
        Runtime.getRuntime().halt(0);
    }
}
