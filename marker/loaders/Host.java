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
    private static long now;

    private Host() {}

    static void reset() {
        now = START_MS;
        Locale.setDefault(Locale.US);
    }

    public static long currentTimeMillis() {
        return ++now;
    }

    public static long nanoTime() {
        return 1_000_000 * currentTimeMillis();
    }

    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochMilli(currentTimeMillis()), ZoneOffset.UTC);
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
        now += milliseconds;
        // Threads may count on a sleep to take their turns, or to be interrupted in.
        if (Thread.activeCount() > 1) {
            Thread.sleep(Math.min(milliseconds / 10, MAX_NAP_MS));
        }
    }

    public static void sleep(java.time.Duration time) throws InterruptedException {
        sleep(time.toMillis());
    }

    public static void sleep(TimeUnit unit, long time) throws InterruptedException {
        sleep(unit.toMillis(time));
    }

    public static void addShutdownHook(Thread hook) {
        Run.current.hooks.add(hook);
    }

    public static void exit(int status) {
        Run.current.runHooks();
        throw Run.current.stop("finished");
    }
}
