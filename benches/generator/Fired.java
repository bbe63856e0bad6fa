package interfuzz.resident;

import com.android.tools.r8.ByteDataView;
import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.DexIndexedConsumer;
import com.android.tools.r8.Diagnostic;
import com.android.tools.r8.DiagnosticsHandler;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Prints a line for each optimisation of R8 3.3 and each program: its name, and whether it has fired. The arguments
 * are the library and the programs, each a folder with {@code classes/} and {@code keep.pro}.
 */
final class Fired implements DiagnosticsHandler {
    /** An optimisation has fired if the output changes with a rule that switches it off. Most are for R8's tests. */
    private static final String[][] SWITCHES = {
        {"vertical class merging", "-noverticalclassmerging class *"},
        {"horizontal class merging", "-nohorizontalclassmerging class *"},
        {"enum unboxing", "-keep,allowshrinking,allowobfuscation enum *"},
        {"class inlining", "-neverclassinline class *"},
        {"inlining", "-neverinline class * { <methods>; }"},
        {"constant arguments", "-keepconstantarguments class * { <methods>; }"},
        {"unused arguments", "-keepunusedarguments class * { <methods>; }"},
        {"field propagation", "-neverpropagatevalue class * { <fields>; }"},
        {"methods made static", "-nomethodstaticizing class * { <methods>; }"},
        {"narrower field types", "-nofieldtypestrengthening class * { <fields>; }"},
        {"unused interfaces", "-nounusedinterfaceremoval class *"},
    };
    /** These leave their mark in the mapping file, at API 21. */
    private static final String[][] MARKS = {
        {"lambda desugaring", "ExternalSyntheticLambda"},
        {"interface desugaring", "\\$-CC"},
        {"nest desugaring", "\\$\\$Nest\\$"},
        {"backported methods", "ExternalSyntheticBackport"},
        {"repackaging", "(?m)^(north|south)\\.\\S+ -> [^.]+:$"},
    };
    private static final Pattern CLASS = Pattern.compile("this_class: .*// (\\S+)");
    private static final Pattern CALL = Pattern.compile("= (?:Interface)?Methodref .*// (?!java/)(\\S+\\.\\w+):");
    private static final Pattern BRIDGE = Pattern.compile("(\\w+)\\(.*\\n.*\\n.*ACC_BRIDGE");

    private final Library library;
    private final Path folder;
    private final List<byte[]> classes = new ArrayList<>();
    private final StringBuffer mapping = new StringBuffer();

    private Fired(Library library, Path folder) throws IOException {
        this.library = library;
        this.folder = folder;
        for (Path file : classFiles(folder.resolve("classes"))) {
            classes.add(Files.readAllBytes(file));
        }
    }

    public static void main(String[] args) throws IOException {
        System.setProperty("com.android.tools.r8.allowTestProguardOptions", "true");
        System.setProperty("com.android.tools.r8.disableApiModeling", "true");
        Library library = new Library(Path.of(args[0]));
        for (String folder : Arrays.copyOfRange(args, 1, args.length)) {
            try {
                new Fired(library, Path.of(folder)).report();
            } catch (CompilationFailedException bugOfR8) {
                System.err.println("R8 fails on " + folder + ": " + bugOfR8.getCause());
            }
        }
    }

    private void report() throws CompilationFailedException, IOException {
        byte[] usual = dex(29, "");
        for (String[] row : SWITCHES) {
            try {
                say(row[0], !Arrays.equals(usual, dex(29, row[1])));
            } catch (CompilationFailedException withThisRule) {
                System.err.println("R8 fails on " + folder + " with " + row[1]);
            }
        }
        dex(21, "");
        for (String[] row : MARKS) {
            say(row[0], Pattern.compile(row[1]).matcher(mapping).find());
        }
        Path out = Files.createDirectories(folder.resolve("out"));
        R8.run(command("-dontobfuscate -noverticalclassmerging class * -neverinline class * { <methods>; }")
                .setOutput(out, OutputMode.ClassFile).build());
        List<String> before = disassemble(folder.resolve("classes"));
        List<String> after = disassemble(out);
        say("member rebinding", !calls(before).containsAll(calls(after)));
        say("bridges hoisted or added", !bridges(before).containsAll(bridges(after)));
    }

    private static void say(String optimisation, boolean fired) {
        System.out.println(optimisation + "\t" + fired);
    }

    private byte[] dex(int api, String rule) throws CompilationFailedException, IOException {
        ByteArrayOutputStream dex = new ByteArrayOutputStream();
        DexIndexedConsumer consumer = new DexIndexedConsumer.ForwardingConsumer(null) {
            @Override
            public void accept(int index, ByteDataView data, Set<String> descriptors, DiagnosticsHandler handler) {
                dex.writeBytes(data.copyByteData());
            }
        };
        mapping.setLength(0);
        R8.run(command(rule).setMinApiLevel(api).setProgramConsumer(consumer)
                .setProguardMapConsumer((text, handler) -> mapping.append(text)).build());
        return dex.toByteArray();
    }

    private R8Command.Builder command(String rule) throws IOException {
        R8Command.Builder builder = R8Command.builder(this).addLibraryResourceProvider(library.sliceFor(classes));
        classes.forEach(bytes -> builder.addClassProgramData(bytes, Origin.unknown()));
        return builder.addProguardConfigurationFiles(folder.resolve("keep.pro"))
                .addProguardConfiguration(List.of("-dontwarn", rule), Origin.unknown());
    }

    /** The program's own methods that are called, with the class that each call names. */
    private static Set<String> calls(List<String> classes) {
        Set<String> calls = new HashSet<>();
        classes.forEach(text -> CALL.matcher(text).results().forEach(call -> calls.add(call.group(1))));
        calls.removeIf(call -> call.contains("EnumUnboxing"));
        return calls;
    }

    private static Set<String> bridges(List<String> classes) {
        Set<String> bridges = new HashSet<>();
        for (String text : classes) {
            Matcher owner = CLASS.matcher(text);
            if (owner.find()) {
                BRIDGE.matcher(text).results().forEach(bridge -> bridges.add(owner.group(1) + "." + bridge.group(1)));
            }
        }
        return bridges;
    }

    private static List<String> disassemble(Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : classFiles(folder)) {
            StringWriter text = new StringWriter();
            PrintWriter writer = new PrintWriter(text);
            ToolProvider.findFirst("javap").orElseThrow().run(writer, writer, "-p", "-v", file.toString());
            texts.add(text.toString());
        }
        return texts;
    }

    private static List<Path> classFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class")).sorted().toList();
        }
    }

    @Override
    public void warning(Diagnostic warning) {}

    @Override
    public void info(Diagnostic info) {}
}
