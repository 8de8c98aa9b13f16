package chalkdice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Map;

/** The screen and the keyboard. One of each serves every run, since a library may keep hold of them. */
final class Terminal {
    private static final long MAX_OUTPUT = 20_000_000;
    /** Enough for results, and a quick end for a program that asks for ever. */
    private static final long MAX_OUTPUT_WHEN_STARVED = 1_000_000;
    private static final int MAX_ASKS = 40;

    private final Screen screen = new Screen();
    private final Keyboard keyboard = new Keyboard();
    private long room;
    private long kept;
    private boolean isCut;
    private BufferedReader ahead;
    private int linesRead;
    private int readsPastEnd;

    /** Keeps the start and the end of what is printed. */
    private final class Screen extends OutputStream {
        private final ByteArrayOutputStream text = new ByteArrayOutputStream();

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (room < 0 || Run.current.hasEnded()) {
                throw Run.current.stop("flooded");
            }
            room -= length;
            text.write(bytes, offset, length);
        }

        /** What was printed since the last time. */
        synchronized String take() {
            byte[] bytes = text.toByteArray();
            text.reset();
            if (bytes.length <= 2 * kept) {
                return new String(bytes, UTF_8);
            }
            isCut = true;
            return new String(bytes, 0, (int) kept, UTF_8) + "\n" + new String(bytes, bytes.length - (int) kept, (int) kept, UTF_8);
        }
    }

    /** Gives a line at a time, as a terminal does. */
    private final class Keyboard extends InputStream {
        private byte[] line = new byte[0];

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (line.length == 0 && length > 0) {
                String typed = typedLine();
                if (typed == null) {
                    return starve();
                }
                linesRead++;
                Host.noteTyping();
                line = (typed + "\n").getBytes(UTF_8);
            }
            int count = Math.min(length, line.length);
            System.arraycopy(line, 0, into, offset, count);
            line = Arrays.copyOfRange(line, count, line.length);
            return count;
        }
    }

    private String typedLine() throws IOException {
        if (ahead != null) {
            String typed = ahead.readLine();
            if (typed != null) {
                screen.write('\n');
            }
            return typed;
        }
        if (readsPastEnd > 0 || linesRead == MAX_ASKS) {
            return null;
        }
        Messages.send(Map.of("prompt", screen.take()));
        return Messages.receive().one("typed");
    }

    private int starve() {
        room = Math.min(room, MAX_OUTPUT_WHEN_STARVED);
        if (++readsPastEnd > MAX_ASKS) {
            throw Run.current.stop("finished");
        }
        return -1;
    }

    /** With null for input, the marker is asked for each line. */
    void reset(String input, long keptAtEachEnd) {
        kept = keptAtEachEnd;
        isCut = false;
        room = MAX_OUTPUT;
        ahead = input == null ? null : new BufferedReader(new StringReader(input), input.length() + 1);
        linesRead = 0;
        readsPastEnd = 0;
        keyboard.line = new byte[0];
        System.setOut(new PrintStream(screen, false, UTF_8));
        System.setErr(System.out);
        System.setIn(keyboard);
    }

    void summarise(Map<String, Object> played) {
        played.put("output", screen.take());
        played.put("isCut", isCut);
        played.put("linesRead", linesRead);
        played.put("isStarved", readsPastEnd > 0);
    }
}
