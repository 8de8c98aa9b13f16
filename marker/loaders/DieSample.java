package chalkdice;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Tries a Die class directly. */
final class DieSample {
    /** Fair draws follow, for a die that draws until it likes the value. */
    private static final int FIXED_DRAWS = 8;

    private DieSample() {}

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
    static Map<String, ?> of(Class<?> type, String sides, List<String> fractions) throws ReflectiveOperationException {
        Method getValue = find(type, "getValue", "(?i)(get)?(current)?(face|side)?(value|face|up)");
        Method roll = find(type, "roll", "(?i)roll(die|dice)?");
        if (getValue == null || roll == null) {
            return Map.of("flaws", List.of("no-methods"));
        }
        List<String> flaws = new ArrayList<>(find(type, "toString") == null ? List.of("no-text") : List.of());
        Object[] arguments = sides == null ? new Object[0] : new Object[1];
        Constructor<?> constructor = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (each.getParameterCount() != arguments.length) {
                continue;
            }
            Object size = sides == null ? "" : sizeAs(each.getParameterTypes()[0], sides);
            if (size != null && (constructor == null || size instanceof Integer)) {
                constructor = each;
                Arrays.fill(arguments, size);
            }
        }
        if (constructor == null) {
            flaws.add("no-constructor");
            return Map.of("flaws", flaws);
        }
        constructor.setAccessible(true);
        List<Object> made = new ArrayList<>();
        List<Object> rolled = new ArrayList<>();
        boolean isSteady = true;
        for (String fraction : fractions) {
            // Each die stands for a program of its own, so only a seed that one die repeats is replayed.
            Dice.script.forgetSeedsUnlessReplayed();
            Object die = constructor.newInstance(arguments);
            made.add(getValue.invoke(die));
            Dice.script.follow(List.of(new Script.Part(new double[] {Double.parseDouble(fraction)}, FIXED_DRAWS, false)));
            roll.invoke(die);
            Object value = getValue.invoke(die);
            rolled.add(value);
            Dice.script.follow(List.of());
            isSteady &= value.equals(getValue.invoke(die));
        }
        if (!isSteady) {
            flaws.add("unsteady");
        }
        return Map.of("flaws", flaws, "made", made, "rolled", rolled);
    }
}
