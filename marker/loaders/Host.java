package chalkdice;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Answers a student's program for the machine, alike in every run: its clock, its locale and its ways to end. */
public final class Host {
    private static final long START_MS = 1_735_732_800_000L;
    private static final long MAX_NAP_MS = 50;
    private static final long NS_PER_MS = 1_000_000;
    private static final long FIRST_STEP_NS = 1000;
    private static final long STEP_GROWTH = 1000;
    /** So many draws take a millisecond, so that a program may divide by the time that its work took. */
    private static final long SLOW_DRAWS = 1000;
    private static final long TYPING_MS = 1000;
    private static long nowNs;
    private static long stepNs;
    private static long drawsWhenRead;

    private Host() {}

    static void reset() {
        nowNs = START_MS * NS_PER_MS;
        stepNs = FIRST_STEP_NS;
        drawsWhenRead = 0;
        Locale.setDefault(Locale.US);
    }

    static void noteSeeding() {
        stepNs = FIRST_STEP_NS;
    }

    static void noteTyping() {
        nowNs += TYPING_MS * NS_PER_MS;
    }

    /**
     * Readings that are made together give one millisecond, as they really would. Each takes a little longer than the
     * last, so that a loop which waits on the clock soon ends, unless they are made to seed a generator.
     */
    public static long nanoTime() {
        nowNs += Dice.script.draws - drawsWhenRead > SLOW_DRAWS ? NS_PER_MS : stepNs;
        drawsWhenRead = Dice.script.draws;
        stepNs = Math.min(stepNs + stepNs / STEP_GROWTH, NS_PER_MS);
        return nowNs;
    }

    public static long currentTimeMillis() {
        return nanoTime() / NS_PER_MS;
    }

    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochSecond(0, nanoTime()), ZoneOffset.UTC);
    }

    public static <T> T now(Function<Clock, T> reading, ZoneId zone) {
        return reading.apply(clock().withZone(zone));
    }

    public static <T> T now(Function<Clock, T> reading, Clock real) {
        return now(reading, real.getZone());
    }

    public static GregorianCalendar calendar() {
        GregorianCalendar calendar = new GregorianCalendar();
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    public static void sleep(long milliseconds, int... nanoseconds) throws InterruptedException {
        nowNs += TimeUnit.MILLISECONDS.toNanos(milliseconds);
        // Threads may count on a sleep to take their turns, or to be interrupted in.
        if (Thread.activeCount() > 1 || milliseconds < 0) {
            Thread.sleep(Math.min(Math.floorDiv(milliseconds, 10), MAX_NAP_MS));
        }
    }

    public static void sleep(java.time.Duration time) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, time.toMillis());
    }

    public static void sleep(TimeUnit unit, long time) throws InterruptedException {
        sleep(Math.max(unit.toMillis(time), 0));
    }

    public static void addShutdownHook(Thread hook) {
        Run.current.hooks.add(hook);
    }

    public static void exit(int status) {
        Run.current.runHooks();
        throw Run.current.stop("finished");
    }
}
