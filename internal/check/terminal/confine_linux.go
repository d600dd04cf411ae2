//go:build amd64 || arm64

package terminal

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/landlock-lsm/go-landlock/landlock"
	llsyscall "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// system is what every program may read. It leaves out /proc/PID, where command lines show people's codes.
var system = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store", "/gnu/store", "/snap",
	"/home/linuxbrew/.linuxbrew", "/sys/devices/system/cpu", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat",
}

// installationParts lie beside a tool's bin folder. The folder around them may be somebody's home, and is not read.
var installationParts = []string{
	"bin", "lib", "lib64", "libexec", "include", "*-linux-*", // the last is a compiler's own system
	"conf", "jre", // Java
	"pyvenv.cfg", "shims", "version", "versions", "plugins", "pyenv.d", // Python
}

// CanConfine reports whether programs are confined on this system. Landlock stops signals since Linux 6.12.
var CanConfine = sync.OnceValue(func() bool {
	ruleset, _, err := landlock.V6.NewRulesetFD()
	if err != nil || !procTells() {
		return false
	}
	_ = unix.Close(ruleset)
	// A program must not read our memory through the thread that started it, and its orphans must come to us.
	return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) == nil &&
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == nil
})

// fileRules are what a program may do with files, in all of its launches.
func fileRules(program Program) []landlock.Rule {
	readable := slices.Concat(system, program.Reads, []string{os.Getenv("DOTNET_ROOT")})
	folders := append(filepath.SplitList(os.Getenv("PATH")), filepath.Join(os.Getenv("JAVA_HOME"), "bin"))
	for _, tool := range program.Tools {
		target, _ := filepath.EvalSymlinks(tool)
		readable, folders = append(readable, tool), append(folders, filepath.Dir(tool), filepath.Dir(target))
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		readable = append(readable, installationOf(folder)...)
	}
	rules := []landlock.Rule{
		landlock.RWDirs(program.Scratch).WithRefer(),
		landlock.RWFiles("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom").IgnoreIfMissing(),
	}
	for _, path := range readable {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	return rules
}

// installationOf lists what was installed with a folder of tools.
func installationOf(folder string) (parts []string) {
	if name := filepath.Base(folder); !filepath.IsAbs(folder) || name != "bin" && name != "shims" {
		return nil
	}
	prefix := filepath.Dir(filepath.Clean(folder))
	for _, pattern := range installationParts {
		names, _ := fs.Glob(os.DirFS(prefix), pattern)
		for _, name := range names {
			parts = append(parts, filepath.Join(prefix, name))
		}
	}
	return parts
}

// onOwnThread runs work on a thread that ends with it. That is never the main thread, which cannot end.
func onOwnThread(work func()) {
	runtime.LockOSThread()
	if unix.Gettid() != os.Getpid() {
		work()
		return
	}
	defer runtime.UnlockOSThread()
	elsewhere := make(chan struct{})
	go onOwnThread(func() {
		close(elsewhere)
		work()
	})
	<-elsewhere
}

// confineThread takes rights away from the calling thread for good, and so from every process that it starts.
func confineThread(rules []landlock.Rule) error {
	ruleset, flags, err := landlock.V11.BestEffort().NewRulesetFD(rules...)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(ruleset) }()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	// We may have been started with open files that are not marked to stay behind.
	if err := unix.CloseRange(3, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC); err != nil {
		return err
	}
	var noCapabilities [2]unix.CapUserData
	thisThread := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	if err := unix.Capset(&thisThread, &noCapabilities[0]); err != nil {
		return err
	}
	if err := llsyscall.LandlockRestrictSelf(ruleset, flags); err != nil {
		return err
	}
	return installFilter(callFilter(uint32(unix.Gettid())))
}
