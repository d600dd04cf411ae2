import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a program over and over, with its classes loaded afresh: HighLowRepeat FOLDER CLASS MARK. */
public class HighLowRepeat {
    /** Ends a run. It is an Error so that a program's catch (Exception e) lets it through. */
    static class EndOfInput extends Error {}

    /** From Java 25 on, a main need not be static, or take arguments. */
    static void runMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        Object[] arguments = {new String[0]};
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException e) {
            main = program.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, arguments);
    }

    public static void main(String[] args) throws Throwable {
        URL[] folder = {new File(args[0]).toURI().toURL()};
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        PrintStream screen = System.out;
        InputStream keyboard = new FileInputStream(FileDescriptor.in) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                if (count < 0) {
                    throw new EndOfInput();
                }
                return count;
            }

            @Override
            public void close() {}
        };
        while (!screen.checkError()) {
            System.setIn(new BufferedInputStream(keyboard));
            try (URLClassLoader loader = new URLClassLoader(folder, library)) {
                runMain(loader.loadClass(args[1]));
            } catch (InvocationTargetException e) {
                if (!(e.getCause() instanceof EndOfInput)) {
                    throw e.getCause();
                }
            }
            screen.print(args[2]);
        }
    }
}
