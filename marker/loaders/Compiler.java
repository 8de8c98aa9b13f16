import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a whole class's programs in one JVM, since starting javac costs far more than compiling one. Each line of
 * input is a folder for the classes, a class path and the sources. compiler.ts describes the reply.
 */
public final class Compiler {
    private Compiler() {}

    private static final class Source extends SimpleJavaFileObject {
        private final Path path;

        Source(Path path) {
            super(path.toUri(), Kind.SOURCE);
            this.path = path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return Files.readString(path);
        }

        /** Downloads and mail programs rename files, which is no fault of the student's. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }

    private static List<String> field(String order, String name) {
        List<String> values = new ArrayList<>();
        for (String field : order.split("&")) {
            if (field.startsWith(name + "=")) {
                values.add(URLDecoder.decode(field.substring(name.length() + 1), UTF_8));
            }
        }
        return values;
    }

    private static String quoted(Object text) {
        return '"' + text.toString().replaceAll("[\\s\\p{Cntrl}]+", " ").replaceAll("[\"\\\\]", "\\\\$0") + '"';
    }

    private static String modifiersOf(Element element) {
        return element.getModifiers().toString().replaceAll("[\\[\\],]", "");
    }

    private static String describe(JavacTask task, TypeElement type, int source) {
        List<String> members = new ArrayList<>();
        for (Element member : type.getEnclosedElements()) {
            if (member instanceof ExecutableElement) {
                String parameters = member.asType().toString().replaceAll(".*(\\(.*\\)).*", "$1").replace("...", "[]");
                members.add(quoted(modifiersOf(member) + " " + member.getSimpleName() + parameters));
            }
        }
        Object entry = task.getElements().getBinaryName(type);
        return String.format(Locale.ROOT, "{\"source\":%d,\"entry\":%s,\"modifiers\":%s,\"members\":%s}", source, quoted(entry), quoted(modifiersOf(type)), members);
    }

    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = orders.readLine(); line != null; line = orders.readLine()) {
            List<Source> sources = new ArrayList<>();
            List<URI> addresses = new ArrayList<>();
            for (String path : field(line, "sources")) {
                sources.add(new Source(Path.of(path)));
                addresses.add(Path.of(path).toUri());
            }
            // Inline concatenation spares each run the start-up of invokedynamic.
            List<String> options = List.of("-d", field(line, "classes").get(0), "-cp", field(line, "classPath").get(0), "-proc:none", "-nowarn", "-XDstringConcat=inline");
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            JavacTask task = (JavacTask) compiler.getTask(null, files, found, options, null, sources);
            List<String> classes = new ArrayList<>();
            task.addTaskListener(new TaskListener() {
                @Override
                public void finished(TaskEvent event) {
                    if (event.getKind() == TaskEvent.Kind.GENERATE) {
                        classes.add(describe(task, event.getTypeElement(), addresses.indexOf(event.getSourceFile().toUri())));
                    }
                }
            });
            task.call();
            List<String> errors = new ArrayList<>();
            for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR) {
                    errors.add(String.format(Locale.ROOT, "{\"source\":%d,\"line\":%d,\"message\":%s}", sources.indexOf(error.getSource()), error.getLineNumber(), quoted(error.getMessage(Locale.ROOT))));
                }
            }
            System.err.println("chalkdice\t{\"errors\":" + errors + ",\"classes\":" + classes + "}");
        }
    }
}
