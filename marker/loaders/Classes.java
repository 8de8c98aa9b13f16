package chalkdice;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A student's classes. Static fields start afresh in a new instance, or in this one after a reset. */
final class Classes extends ClassLoader {
    /** What statics.ts renames a static initialiser to, so that it can be called again. */
    private static final String INITIALISER = "$clinit$";
    private static final Map<File, byte[]> BYTES = new HashMap<>();

    static boolean usesLogging;

    private final String folder;
    private final Map<Field, Object> blanks = new HashMap<>();
    private final List<Method> initialisers = new ArrayList<>();

    Classes(String folder, List<String> resettable) throws ClassNotFoundException {
        super(Classes.class.getClassLoader());
        this.folder = folder;
        for (String name : resettable) {
            Class<?> type = loadClass(name);
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                    field.setAccessible(true);
                    blanks.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
                }
            }
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(INITIALISER)) {
                    method.setAccessible(true);
                    initialisers.add(method);
                }
            }
        }
    }

    void reset() throws ReflectiveOperationException {
        for (Map.Entry<Field, Object> blank : blanks.entrySet()) {
            blank.getKey().set(null, blank.getValue());
        }
        for (Method initialiser : initialisers) {
            initialiser.invoke(null);
        }
    }

    /** The student's own come first, since a search of the parents that fails is slow. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        usesLogging |= name.startsWith("java.util.logging.");
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = name.startsWith("java.") ? null : bytesOf(new File(folder, name.replace('.', '/') + ".class"));
        return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] bytesOf(File file) {
        if (!BYTES.containsKey(file)) {
            try (InputStream stream = new FileInputStream(file)) {
                BYTES.put(file, stream.readAllBytes());
            } catch (IOException absent) {
                BYTES.put(file, null);
            }
        }
        return BYTES.get(file);
    }

    /** A data file may be read as a resource. */
    @Override
    protected java.net.URL findResource(String name) {
        try {
            File file = new File(name).exists() ? new File(name) : new File(new File(name).getName());
            return file.exists() ? file.toURI().toURL() : null;
        } catch (IOException error) {
            return null;
        }
    }
}
