package terminal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

// thread is what /proc says of one thread.
type thread struct {
	pid        int
	path, name string
	asleep     bool
	// call is the system call that the thread is blocked in, or -1, and fd its first argument.
	call, fd int
	// scheduling changes whenever the thread has run.
	scheduling string
}

// procTells reports whether this kernel has the files that we read.
var procTells = sync.OnceValue(func() bool {
	_, noCalls := os.Stat("/proc/thread-self/syscall")
	_, noChildren := os.Stat("/proc/thread-self/children")
	return !errors.Is(noCalls, fs.ErrNotExist) && !errors.Is(noChildren, fs.ErrNotExist)
})

func threadPaths(pid int) []string {
	paths, _ := filepath.Glob("/proc/" + strconv.Itoa(pid) + "/task/*")
	return paths
}

func childrenOf(threadPath string) (pids []int) {
	children, _ := os.ReadFile(threadPath + "/children")
	for _, child := range strings.Fields(string(children)) {
		pid, _ := strconv.Atoi(child)
		pids = append(pids, pid)
	}
	return pids
}

// family lists some processes, and then their descendants, up to a few thousand.
func family(pids ...int) []int {
	const mostParents = 2000
	for i := 0; i < len(pids) && i < mostParents; i++ {
		for _, path := range threadPaths(pids[i]) {
			pids = append(pids, childrenOf(path)...)
		}
	}
	return pids
}

// threadsFrom reads the living threads of a process and of its descendants.
func threadsFrom(root int) ([]thread, error) {
	if !procTells() {
		return nil, errors.ErrUnsupported
	}
	var threads []thread
	for _, pid := range family(root) {
		for _, path := range threadPaths(pid) {
			stat, err := os.ReadFile(path + "/stat")
			if err != nil {
				return nil, err
			}
			name, fields := splitStat(string(stat))
			if len(fields) > 0 && fields[0] == "Z" {
				continue
			}
			t := thread{pid: pid, path: path, name: name, asleep: isAsleep(string(stat)), call: -1}
			if t.asleep {
				syscall, err := os.ReadFile(path + "/syscall")
				if err != nil {
					return nil, err
				}
				t.call, t.fd = parseCall(string(syscall))
				scheduling, _ := os.ReadFile(path + "/schedstat")
				t.scheduling = string(scheduling)
			}
			threads = append(threads, t)
		}
	}
	return threads, nil
}

// splitStat takes "PID (NAME) STATE ..." apart. The name may hold spaces and brackets.
func splitStat(stat string) (name string, fields []string) {
	start, end := strings.IndexByte(stat, '('), strings.LastIndexByte(stat, ')')
	if start < 0 || end < start {
		return "", nil
	}
	return stat[start+1 : end], strings.Fields(stat[end+1:])
}

// statSum adds up some numbers in the stat of a process or thread, counted from its state. It is 0 if that has ended.
func statSum(path string, positions ...int) (sum int) {
	stat, _ := os.ReadFile(path + "/stat")
	_, fields := splitStat(string(stat))
	for _, at := range positions {
		if at < len(fields) {
			n, _ := strconv.Atoi(fields[at])
			sum += n
		}
	}
	return sum
}

func isAsleep(stat string) bool {
	return strings.HasPrefix(stat[strings.LastIndexByte(stat, ')')+1:], " S")
}

// parseCall reads "NUMBER 0xARGUMENT ...". A thread that has woken meanwhile says "running".
func parseCall(line string) (call, fd int) {
	call = -1
	_, _ = fmt.Sscan(line, &call, &fd)
	return call, fd
}
