package chalkdice;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.logging.LogManager;

/** Runs one student's classes again and again, each time afresh. loader.ts describes the messages. */
public final class Loader {
    private static final Terminal TERMINAL = new Terminal();

    private Loader() {}

    /** As Java 25 does: main(String[]) or else main(), static or on a new instance. */
    private static void launch(Class<?> type, List<String> args) throws ReflectiveOperationException {
        Method main;
        Object[] arguments = {args.toArray(new String[0])};
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            main = type.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, arguments);
    }

    private static void play(Messages.Order order) throws IOException {
        Run run = new Run(TERMINAL);
        Run.current = run;
        TERMINAL.reset(order.one("input"), order.number("kept"));
        Host.reset();
        if (Classes.usesLogging) {
            LogManager.getLogManager().readConfiguration();
        }
        try {
            Class<?> type = Class.forName(order.one("entry"), true, new Classes(order.one("classes")));
            if (order.one("faces") == null) {
                launch(type, order.all("args"));
            } else {
                run.played.putAll(DieSample.of(type, order.one("sides"), order.all("faces")));
            }
            run.windUp();
        } catch (Exception | Error thrown) {
            run.uncaughtException(Thread.currentThread(), thrown);
        }
        run.report();
    }

    public static void main(String[] args) throws IOException {
        Messages.send(Map.of());
        while (true) {
            Messages.Order order = Messages.receive();
            List<Script.Part> parts = Script.partsOf(order);
            for (String seed : order.all("seeds")) {
                Dice.script = new Script(order, parts, Long.parseLong(seed));
                play(order);
            }
        }
    }
}
