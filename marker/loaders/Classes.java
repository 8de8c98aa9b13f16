package chalkdice;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** A student's classes. Each run has a new instance, so that its static fields start afresh. */
final class Classes extends ClassLoader {
    private static final Map<File, byte[]> BYTES = new HashMap<>();

    static boolean usesLogging;

    private final String folder;

    Classes(String folder) {
        super(Classes.class.getClassLoader());
        this.folder = folder;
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
