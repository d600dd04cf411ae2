package build

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"highlow/internal/check/terminal"
)

// quickJava suits a machine that lives for seconds, and keeps it from leaving files behind.
var quickJava = []string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Xms32m"}

// everydayClasses come with Java, so a program that cannot find one has forgotten its import.
var everydayClasses = []string{"Scanner", "Random", "ArrayList", "List", "BufferedReader", "IOException"}

var (
	packageLine = regexp.MustCompile(`\bpackage\s+([\pL\w.]+)\s*;`)
	// landmark is a brace, the head of a class, or a main method.
	landmark = regexp.MustCompile(
		`[{}]|(public\s+)?(?:(?:final|abstract)\s+)*\b(?:class|interface|enum)\s+([\pL\w$]+)|void\s+main\s*\(`)
	sleepCall      = regexp.MustCompile(`\b(Thread|[A-Z]*SECONDS)\.sleep\(`)
	needsSleep     = regexp.MustCompile(`Duration|while.*(currentTimeMillis|nanoTime)`)
	ownThreads     = regexp.MustCompile(`(new|extends)\s+Thread\b|Runnable|Timer|Executor|javax\.swing`)
	missingPackage = regexp.MustCompile(`package (\w+\.[\w.]+|\w+) does not exist\s+import `)
	missingClass   = regexp.MustCompile(`symbol:\s+(?:class|variable) (\p{Lu}\w*\p{Ll}\w*|IO)\b`)
	// missingMethod gives the class that lacks it. One of Java's own may have it in a later version.
	missingMethod = regexp.MustCompile(`symbol:\s+method .*\s+location: (?:class|interface|.*? of type) ([\pL\w]+)`)
	newerJava     = regexp.MustCompile(`preview feature|not supported in -source|as of release|` +
		`method next\w+\(\w+,|import module|case .*->|"""|\brecord \w+\(|symbol:\s+class var\b`)
	// classicMain is the only main that starts a program before Java 25.
	classicMain  = regexp.MustCompile(`\b(public\s+static|static\s+public)\b[\w\s]*\bmain\s*\(\s*[^\s)]`)
	beforeJava25 = regexp.MustCompile(`^JDK (1?\d|2[0-4])\b`)
	notInAName   = regexp.MustCompile(`[^\pL\w$]`)
)

// javaFile is what a source file declares.
type javaFile struct {
	packageName string
	// name is what javac expects the file to be called, whatever it was when it was handed in.
	name string
	// mainClass is the class around its main.
	mainClass string
}

func outline(f file) javaFile {
	found := javaFile{name: strings.TrimSuffix(filepath.Base(f.name), filepath.Ext(f.name))}
	code := f.code()
	if match := packageLine.FindStringSubmatch(code); match != nil {
		found.packageName = match[1]
	}
	var blocks []string // each is a class's name, or empty
	var opening string
	for _, match := range landmark.FindAllStringSubmatch(code, -1) {
		switch text, public, class := match[0], match[1] != "", match[2]; {
		case text == "{":
			blocks, opening = append(blocks, opening), ""
		case text == "}":
			blocks = blocks[:max(0, len(blocks)-1)]
		case class == "":
			found.mainClass = cmp.Or(found.mainClass, strings.Join(blocks, "$"))
		case public && len(blocks) == 0:
			found.name, opening = class, class
		default:
			opening = class
		}
	}
	found.name = notInAName.ReplaceAllString(found.name, "_")
	return found
}

func (j javaFile) place() string {
	return "./" + filepath.Join(strings.ReplaceAll(j.packageName, ".", "/"), j.name+".java")
}

func (w *workshop) buildJava(ctx context.Context, entry file) error {
	compiler, noCompiler := findTool("javac")
	machine, noMachine := findTool("java")
	if err := cmp.Or(noCompiler, noMachine); err != nil {
		return err
	}
	w.Tools = []string{compiler, machine}
	start := outline(entry)
	sources, classes := filepath.Join(w.Scratch, "sources"), filepath.Join(w.Scratch, "classes")
	threaded := slices.ContainsFunc(w.files, func(f file) bool { return ownThreads.MatchString(f.text) })
	for _, f := range append(keep(w.files, func(f file) bool { return f.kind == java }), entry) {
		text := strings.ToValidUTF8(f.text, "\uFFFD")
		if !threaded && !needsSleep.MatchString(text) {
			text = sleepCall.ReplaceAllString(text, "$1.sleep(0*")
		}
		w.write(filepath.Join(sources, outline(f).place()), text)
	}
	w.write(filepath.Join(classes, "empty"), "") // Java 8 does not make the folder

	command := []string{compiler}
	for _, option := range quickJava {
		command = append(command, "-J"+option)
	}
	command = append(command, "-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-proc:none",
		"-sourcepath", ".", "-d", classes, w.supportFile("HighLowRepeat.java"), start.place())
	// From Java 25 on, a main needs no class around it.
	mayBeTheTool := func(output string) bool { return start.mainClass == "" || w.missingInJava(output) }
	err := w.compile(ctx, sources, mayBeTheTool, command...)
	if helpers := w.helpers(java); err != nil && len(helpers) > 0 {
		for _, helper := range helpers { // javac finds by itself only a class that is named like its file
			command = append(command, outline(helper).place())
		}
		err = w.compile(ctx, sources, mayBeTheTool, command...)
	}
	if err == nil && !classicMain.MatchString(entry.code()) {
		if version := w.version(ctx); beforeJava25.MatchString(version) {
			err = unknown("check.builds.newer_main", "tool", version)
		}
	}

	class := strings.TrimPrefix(start.packageName+"."+cmp.Or(start.mainClass, start.name), ".")
	launch := slices.Concat([]string{machine}, quickJava,
		[]string{"-Dfile.encoding=UTF-8", "-Djava.awt.headless=true", "-cp", classes})
	w.Args = append(launch, class)
	if !threaded {
		w.Repeat = slices.Concat(launch, []string{"HighLowRepeat", classes, class, terminal.RestartMark})
	}
	return err
}

func (w *workshop) missingInJava(output string) bool {
	for _, match := range missingMethod.FindAllStringSubmatch(output, -1) {
		if !slices.ContainsFunc(w.files, func(f file) bool { return strings.Contains(f.text, "class "+match[1]) }) {
			return true
		}
	}
	for _, match := range missingClass.FindAllStringSubmatch(output, -1) {
		if !slices.Contains(everydayClasses, match[1]) {
			return true
		}
	}
	match := missingPackage.FindStringSubmatch(output)
	library := match != nil && !strings.HasPrefix(strings.ToLower(match[1]), "java.")
	return library || newerJava.MatchString(output)
}
