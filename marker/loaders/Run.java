package chalkdice;

import java.io.FileDescriptor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ForkJoinWorkerThread;

/** How one run ends, whichever of its threads ends it. */
final class Run implements Thread.UncaughtExceptionHandler {
    private static final int MAX_STOPS = 100;
    private static final long POLL_MS = 10;

    static Run current;

    /** Ends a run from inside it. It is an Error, so that catch (Exception e) lets it through. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    final Map<String, Object> played = new HashMap<>();
    final Queue<Thread> hooks = new ArrayDeque<>();
    private final Thread main = Thread.currentThread();
    private final Terminal terminal;
    private volatile String ending;
    private volatile boolean hasMainReturned;
    private int stops;

    Run(Terminal terminal) {
        this.terminal = terminal;
        Thread.setDefaultUncaughtExceptionHandler(this);
    }

    boolean hasEnded() {
        return ending != null;
    }

    /** Gives what to throw. The first reason stands. */
    Error stop(String reason) {
        if (ending == null) {
            ending = reason;
        }
        // Nothing thrown can stop another thread, or a loop that catches Throwable.
        if (++stops > MAX_STOPS || Thread.currentThread() != main && !hasMainReturned) {
            report(true);
        }
        return new Stop();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (ending != null) {
            return;
        }
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        played.put("crash", describe(cause));
        ending = "crashed";
    }

    /** What a crash said, and the last line of the program's own that it came through. */
    private static Map<String, Object> describe(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getModuleName() == null && frame.getFileName() != null && !frame.getClassName().startsWith("chalkdice.")) {
                return Map.of("message", error.toString(), "file", frame.getFileName(), "line", frame.getLineNumber());
            }
        }
        return Map.of("message", error.toString());
    }

    /** One of the program's threads that is still alive, or null. */
    private Thread liveThread(boolean mayBeDaemon) {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            Thread thread = threads[i];
            if (thread != main && !(thread instanceof ForkJoinWorkerThread) && (mayBeDaemon || !thread.isDaemon())) {
                return thread;
            }
        }
        return null;
    }

    void runHooks() {
        while (ending == null && !hooks.isEmpty()) {
            hooks.remove().run();
        }
    }

    /** Waits for the program's threads, as the JVM would. */
    void windUp() throws InterruptedException {
        hasMainReturned = true;
        Thread.interrupted();
        for (Thread thread = liveThread(false); thread != null; thread = liveThread(false)) {
            boolean isLastChance = ending != null;
            thread.join(POLL_MS);
            if (isLastChance) {
                break;
            }
        }
        runHooks();
    }

    void report() {
        report(liveThread(true) != null || !FileDescriptor.out.valid());
    }

    /** A process that is spent can serve no other run. */
    private void report(boolean isSpent) {
        Map<String, Object> message = new HashMap<>(played);
        message.put("ending", ending == null ? "finished" : ending);
        message.put("isSpent", isSpent);
        terminal.summarise(message);
        Dice.script.summarise(message);
        Messages.send(message);
        if (isSpent) {
            Runtime.getRuntime().halt(0);
        }
    }
}
