package build

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
)

// windowsHeaders all stand for support/windows.h on other systems.
var windowsHeaders = []string{"windows.h", "Windows.h", "conio.h", "dos.h", "tchar.h", "stdafx.h", "pch.h"}

// oldStyle allows what gcc refuses since version 14, and clang since 16. Each ignores those that it does not know.
var oldStyle = []string{
	"-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-return-type",
	"-Wno-return-mismatch", "-Wno-incompatible-pointer-types", "-Wno-declaration-missing-parameter-type",
	"-Wno-narrowing", "-Wno-register",
}

var (
	voidMain = regexp.MustCompile(`\bvoid([ \t]+main\s*\()`)
	// missingInC is a header or function that is elsewhere, or that only some compilers have.
	missingInC = regexp.MustCompile(`fatal error: .*(No such file|not found)|undefined reference|Undefined symbols|` +
		`multiple definition|reference to .* is ambiguous|error: .*\b(print|println|format|ranges)\b.*\bstd\b|` +
		`error: \W*(_?itoa|_?getche?|gets|strcmpi|_?stricmp|randomize|[_u]?sleep|getpid|\w+_s|__int64)\b`)
	usesWindows = regexp.MustCompile(`(?i)#\s*include\s*[<"](windows|conio|dos|tchar)\.h`)
	unknownName = regexp.MustCompile(`undeclared|not declared|unknown type|does not name a type|no member`)
)

// buildC builds C or C++. A program that its author's compiler took is not broken because ours is
// stricter, so a failure is followed by more lenient tries.
func (w *workshop) buildC(ctx context.Context, entry file) error {
	compilers, leniency := []string{"gcc", "clang", "cc"}, []string{"-std=gnu99", "-fcommon"}
	if entry.kind == cpp {
		compilers, leniency = []string{"g++", "clang++", "c++"}, []string{"-std=gnu++2a", "-fpermissive"}
		entry.text = voidMain.ReplaceAllString(entry.text, "int$1")
		w.write(filepath.Join(w.copy, entry.name), entry.text)
	}
	compiler, err := findTool(compilers...)
	if err != nil {
		return err
	}
	program := filepath.Join(w.Scratch, "program.exe")
	w.Tools, w.Args = []string{compiler}, []string{program}
	standIns, err := w.standIns(ctx, compiler)
	if err != nil {
		return err
	}
	common := []string{compiler, "-w", "-fno-stack-protector", "-o", program}
	common = slices.Concat(common, oldStyle, standIns, w.headerFolders())
	alone := sourceArguments(entry)
	together := sourceArguments(append(w.helpers(c, cpp), entry)...)
	tries := [][]string{together, slices.Concat(leniency, []string{"-include", w.supportFile("lenient.h")}, together)}
	if len(together) > len(alone) {
		tries = append(tries, alone) // it may include the others, or have nothing to do with them
	}
	mayBeTheTool := func(output string) bool {
		return missingInC.MatchString(output) || usesWindows.MatchString(entry.text) && unknownName.MatchString(output)
	}
	var reported error
	for i, try := range tries {
		err := w.compile(ctx, w.copy, mayBeTheTool, slices.Concat(common, try, []string{"-lm", "-pthread"})...)
		failure, failed := errors.AsType[*Error](err)
		const lenient = 1
		switch {
		case !failed:
			return os.Chmod(program, 0o700) // a confined linker cannot
		case !failure.Broken() && failure.Key != otherTool:
			return err
		case i == 0 || i == lenient && !failure.Broken():
			reported = err
		}
	}
	return reported
}

func sourceArguments(files ...file) []string {
	var arguments []string
	for _, f := range files {
		language := "c"
		if f.kind == cpp {
			language = "c++"
		}
		arguments = append(arguments, "-x", language, "./"+f.name)
	}
	return arguments
}

func (w *workshop) headerFolders() []string {
	var arguments []string
	for _, f := range w.files {
		if filepath.Ext(f.name) == ".h" || filepath.Ext(f.name) == ".hpp" {
			arguments = append(arguments, "-iquote", "./"+filepath.Dir(f.name))
		}
	}
	return arguments
}

// standIns returns the arguments that bring in our clock, our rand() and the headers of Windows.
func (w *workshop) standIns(ctx context.Context, compiler string) ([]string, error) {
	if runtime.GOOS == "windows" {
		return nil, nil
	}
	headers := filepath.Join(w.Scratch, "headers")
	for _, name := range windowsHeaders {
		w.write(filepath.Join(headers, name), `#include "../support/windows.h"`)
	}
	object := filepath.Join(w.Scratch, "standins.o")
	command := []string{compiler, "-c", "-x", "c", w.supportFile("standins.c"), "-o", object}
	arguments := []string{object, "-idirafter", headers}
	if w.ShortRand {
		command = append(command, "-DSHORT_RAND")
		arguments = append(arguments, "-I", w.supportFile("short"))
	}
	ourSource := func(string) bool { return true }
	return arguments, w.compile(ctx, w.Scratch, ourSource, command...)
}
