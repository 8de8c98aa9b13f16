package chalkdice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fractions of one run, and the count of its draws. */
final class Script {
    static final long FRACTION = 0;
    static final long UNBOUNDED = -1;
    /** These bound the memory that replays take. */
    private static final int MAX_SEEDS = 10_000;
    private static final int MAX_REPLAYED = 1_000_000;

    /** Fractions that are drawn in turn, or from a bag. With none, the draws are fair. */
    static final class Part {
        final double[] fractions;
        final long draws;
        final boolean isBag;

        Part(double[] fractions, long draws, boolean isBag) {
            this.fractions = fractions;
            this.draws = draws == 0 ? Long.MAX_VALUE : draws;
            this.isBag = isBag;
        }
    }

    /** The draws that one of the program's seeds has given. */
    private static final class Tape {
        double[] fractions = new double[1];
        int size;
    }

    /** How far a seeded generator has come. */
    static final class Replay {
        private Tape tape;
        private int next;
    }

    private static final Part FAIR = new Part(new double[0], 0, false);

    private final Twister fair;
    private final int mostListed;
    private final List<Object> listed = new ArrayList<>();
    private final long maxDraws;
    private List<Part> parts;
    private int nextPart;
    private Part part;
    private long leftInPart;
    private int turn;
    long draws;
    private final Map<Long, Tape> tapes = new HashMap<>();
    private Long firstSeed;
    private boolean hasReplayed;
    /** The one thread that has drawn, which needs no lock. */
    private Thread drawer;
    private boolean isShared;
    boolean isUnloaded;

    Script(Messages.Order order, List<Part> parts, long seed) {
        fair = new Twister((int) seed);
        maxDraws = order.number("maxDraws");
        mostListed = (int) order.number("listed");
        double[] bag = new double[(int) order.number("bag")];
        for (int i = 0; i < bag.length; i++) {
            bag[i] = fair.fraction();
        }
        follow(bag.length > 0 ? List.of(new Part(bag, 0, true)) : parts);
    }

    static List<Part> partsOf(Messages.Order order) {
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < order.all("partDraws").size(); i++) {
            String[] texts = order.all("partFractions").get(i).split(" ");
            double[] fractions = new double[texts.length];
            for (int j = 0; j < texts.length; j++) {
                fractions[j] = Double.parseDouble(texts[j]);
            }
            long draws = Long.parseLong(order.all("partDraws").get(i));
            parts.add(new Part(fractions, draws, Boolean.parseBoolean(order.all("partIsBag").get(i))));
        }
        return parts;
    }

    /** Drops what is left of the script, and goes on with these parts. */
    void follow(List<Part> others) {
        parts = others;
        nextPart = 0;
        leftInPart = 0;
    }

    synchronized Replay seeded(long seed) {
        Host.noteSeeding();
        firstSeed = firstSeed == null ? seed : firstSeed;
        if (tapes.size() > MAX_SEEDS) {
            tapes.clear();
        }
        hasReplayed |= tapes.putIfAbsent(seed, new Tape()) != null;
        Replay replay = new Replay();
        replay.tape = tapes.get(seed);
        return replay;
    }

    void forgetSeedsUnlessReplayed() {
        if (!hasReplayed) {
            tapes.clear();
        }
    }

    /** A generator with no seed has no replay. */
    double draw(long bound, Replay replay) {
        return Thread.currentThread() == drawer ? take(bound, replay) : takeUnderLock(bound, replay);
    }

    private synchronized double takeUnderLock(long bound, Replay replay) {
        isShared |= drawer != null;
        drawer = isShared ? null : Thread.currentThread();
        return take(bound, replay);
    }

    private double take(long bound, Replay replay) {
        if (draws >= maxDraws) {
            throw Run.current.stop("out-of-draws");
        }
        double fraction = replay == null || replay.next == MAX_REPLAYED ? fresh(bound) : replayed(bound, replay);
        if (++draws <= mostListed) {
            listed.add(List.of(bound, fraction));
        }
        return fraction;
    }

    private double replayed(long bound, Replay replay) {
        Tape tape = replay.tape;
        if (replay.next == tape.size) {
            if (tape.size == tape.fractions.length) {
                tape.fractions = Arrays.copyOf(tape.fractions, 2 * tape.size);
            }
            tape.fractions[tape.size++] = fresh(bound);
        }
        return tape.fractions[replay.next++];
    }

    private double fresh(long bound) {
        if (leftInPart-- == 0) {
            part = nextPart < parts.size() ? parts.get(nextPart++) : FAIR;
            leftInPart = part.draws - 1;
            turn = 0;
        }
        double[] fractions = part.fractions;
        if (fractions.length == 0 || bound == UNBOUNDED) {
            return fair.fraction();
        }
        if (part.isBag) {
            return fractions[(int) (fair.fraction() * fractions.length)];
        }
        int index = turn < fractions.length ? turn : 0;
        turn = index + 1;
        return fractions[index];
    }

    synchronized void summarise(Map<String, Object> played) {
        played.put("draws", draws);
        played.put("firstSeed", firstSeed == null ? null : firstSeed.toString());
        played.put("hasReplayed", hasReplayed);
        played.put("listed", listed);
        // Threads would take the script in no fixed order.
        played.put("isUnloaded", isUnloaded || isShared);
    }
}
