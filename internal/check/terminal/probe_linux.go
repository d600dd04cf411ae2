package terminal

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// pollCalls wait on several files at once. Only older architectures have poll, select and epoll_wait.
var pollCalls = append(
	map[string][]int{"amd64": {7, 23, 232}}[runtime.GOARCH],
	unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2,
)

// probe asks /proc what the processes on a screen are doing.
type probe struct {
	pid    int
	screen *screen
	// reader is the thread that does all of the program's reading and printing, once that is known.
	reader *watchedThread
}

func newProbe(pid int, screen *screen) *probe { return &probe{pid: pid, screen: screen} }

// activity looks only at the known reader, if there is one, unless it is asked to be thorough.
func (p *probe) activity(thorough bool) activity {
	// Typed input must be gone first. After that, a thread that sleeps in a read is in a new one.
	if readable(p.screen.theirsFD, 0) {
		return working
	}
	if p.reader != nil && p.reader.isReading() {
		return reading
	}
	if p.reader != nil && !thorough {
		return working
	}
	threads, err := threadsFrom(p.pid)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, errors.ErrUnsupported) {
		return hidden
	}
	if err != nil {
		return working // a thread has just ended
	}
	at := slices.IndexFunc(threads, p.readsScreen)
	if at >= 0 && worksAlone(threads[at], threads) {
		p.close()
		p.reader = watch(threads[at])
		return reading
	}
	polls := slices.ContainsFunc(threads, func(t thread) bool { return slices.Contains(pollCalls, t.call) })
	if p.reader == nil && (at >= 0 || polls) && p.stayedAsleep(threads) {
		return listening
	}
	return working
}

func (p *probe) readsScreen(t thread) bool {
	if !t.asleep || (t.call != unix.SYS_READ && t.call != unix.SYS_READV) {
		return false
	}
	file, _ := os.Readlink(t.path + "/fd/" + strconv.Itoa(t.fd))
	return file == p.screen.theirs.Name() || file == "/dev/tty"
}

// worksAlone reports whether nothing but the reader would print: the other threads only wait for a
// child, or are a Java machine's own. Java reads on its second thread, which it names like its first.
func worksAlone(reader thread, threads []thread) bool {
	for _, other := range threads {
		sameJava := other.pid == reader.pid && reader.name == "java"
		parent := other.pid != reader.pid && (other.call == unix.SYS_WAIT4 || other.call == unix.SYS_WAITID)
		if other != reader && !sameJava && !parent {
			return false
		}
	}
	return true
}

// stayedAsleep looks again, since one thread may have woken another that was looked at before it.
func (p *probe) stayedAsleep(threads []thread) bool {
	if slices.ContainsFunc(threads, func(t thread) bool { return !t.asleep }) {
		return false
	}
	again, err := threadsFrom(p.pid)
	return err == nil && slices.Equal(threads, again)
}

func (p *probe) processorTime() (total time.Duration) {
	const tick, user, kernel, childrenUser, childrenKernel = 10 * time.Millisecond, 11, 12, 13, 14
	for _, pid := range family(p.pid) {
		total += tick * time.Duration(statSum("/proc/"+strconv.Itoa(pid), user, kernel, childrenUser, childrenKernel))
	}
	return total
}

func (p *probe) close() {
	if p.reader != nil {
		_ = p.reader.stat.Close()
		_ = p.reader.syscall.Close()
		p.reader = nil
	}
}

// watchedThread keeps a thread's files open, which halves the cost of a turn.
type watchedThread struct {
	stat, syscall *os.File
	call, fd      int
}

func watch(t thread) *watchedThread {
	stat, _ := os.Open(t.path + "/stat") // a nil file reads as empty
	syscall, _ := os.Open(t.path + "/syscall")
	return &watchedThread{stat: stat, syscall: syscall, call: t.call, fd: t.fd}
}

func (w *watchedThread) isReading() bool {
	if !isAsleep(reread(w.stat)) {
		return false
	}
	call, fd := parseCall(reread(w.syscall))
	return call == w.call && fd == w.fd
}

func reread(file *os.File) string {
	var start [64]byte
	n, _ := file.ReadAt(start[:], 0)
	return strings.TrimSpace(string(start[:n]))
}
