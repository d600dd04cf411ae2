//go:build amd64 || arm64

package terminal

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/landlock-lsm/go-landlock/landlock"
	"golang.org/x/sys/unix"
)

// sandbox confines and measures the launches of one program, one at a time. Each is started by a thread of
// ours that has confined itself, which costs far less than a helper process would.
type sandbox struct {
	scratch string
	limits  Limits
	rules   []landlock.Rule
	// looks runs on across launches, so that many short ones are measured too.
	looks *time.Ticker
	ended chan struct{}

	// calls are run by the thread that started the launch. Starter is its id, and leader the first process's.
	calls           chan func()
	starter, leader int
	// met is the limit for which the launch was ended.
	met   string
	mutex sync.Mutex
}

func newSandbox(program Program, limits Limits) *sandbox {
	looks := time.NewTicker(50 * time.Millisecond)
	return &sandbox{scratch: program.Scratch, limits: limits, rules: fileRules(program), looks: looks}
}

// start starts a command whose terminal is the named device. If it succeeds, end must follow.
func (s *sandbox) start(command *exec.Cmd, device string) (err error) {
	calls, confines := make(chan func()), CanConfine()
	go onOwnThread(func() {
		for call := range calls {
			call()
		}
	})
	s.calls, s.ended, s.met = calls, make(chan struct{}), ""
	command.SysProcAttr.Pdeathsig = unix.SIGKILL
	s.onStarter(func() {
		s.starter = unix.Gettid()
		if confines {
			terminal := landlock.RWFiles(device, "/dev/tty").WithIoctlDev().IgnoreIfMissing()
			err = confineThread(append(slices.Clip(s.rules), terminal))
		}
		if err == nil {
			err = command.Start()
		}
	})
	if err != nil {
		close(calls)
		return err
	}
	s.leader = command.Process.Pid
	s.setKernelLimits()
	go s.watch()
	return nil
}

func (s *sandbox) onStarter(call func()) {
	done := make(chan struct{})
	s.calls <- func() {
		defer close(done)
		call()
	}
	<-done
}

// setKernelLimits bounds what can happen between two looks. The kernel counts all of a user's processes together.
func (s *sandbox) setKernelLimits() {
	var machine unix.Sysinfo_t
	_ = unix.Sysinfo(&machine)
	for resource, most := range map[int]int{
		unix.RLIMIT_CORE: 0, unix.RLIMIT_FSIZE: s.limits.Disk, unix.RLIMIT_NPROC: int(machine.Procs) + 4*s.limits.Tasks,
	} {
		limit := unix.Rlimit{Cur: uint64(most), Max: uint64(most)}
		_ = unix.Prlimit(s.leader, resource, &limit, nil) // it may have ended, or have a lower one already
	}
}

func (s *sandbox) watch() {
	for {
		select {
		case <-s.ended:
			return
		case <-s.looks.C:
			s.enforce()
		}
	}
}

// enforce ends a launch that has met a limit, and returns that limit.
func (s *sandbox) enforce() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.met == "" {
		s.met = s.measure()
	}
	if s.met != "" {
		s.killAll()
	}
	return s.met
}

func (s *sandbox) measure() string {
	const residentPages = 21 // a field of a thread's stat
	var tasks, memory int
	for _, pid := range family(s.children()...) {
		if threads := threadPaths(pid); len(threads) > 0 {
			tasks += len(threads)
			memory += statSum(threads[len(threads)-1], residentPages) * os.Getpagesize()
		}
	}
	switch {
	case tasks > s.limits.Tasks:
		return TaskLimit
	case memory > s.limits.Memory:
		return MemoryLimit
	case s.diskIsFull():
		return DiskLimit
	}
	return ""
}

// diskIsFull counts a block for each name, and takes a folder that is closed or very deep for full.
func (s *sandbox) diskIsFull() bool {
	const block, longestPath = 4096, 1000
	left := int64(s.limits.Disk)
	return nil != filepath.Walk(s.scratch, func(path string, info fs.FileInfo, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
		left -= max(block, info.Size())
		if left < 0 || len(path) > len(s.scratch)+longestPath {
			return unix.ENOSPC
		}
		return nil
	})
}

// children are the launch's processes whose parent we are. The kernel gives the orphans of all launches to our main
// thread, and the starter may have started other programs before. Once confined, it can signal only its own launch.
func (s *sandbox) children() []int {
	const threads = "/proc/self/task/"
	pids := append(childrenOf(threads+strconv.Itoa(os.Getpid())), childrenOf(threads+strconv.Itoa(s.starter))...)
	foreign := func(pid int) bool { return pid != s.leader && (!CanConfine() || unix.Kill(pid, 0) != nil) }
	if len(pids) > 0 {
		s.onStarter(func() { pids = slices.DeleteFunc(pids, foreign) })
	}
	return pids
}

// killAll reaps none, so that processes which multiply find no room left by the dead.
func (s *sandbox) killAll() {
	killed := map[int]bool{}
	for before := -1; len(killed) > before; {
		before = len(killed)
		for _, pid := range family(s.children()...) {
			_ = unix.Kill(pid, unix.SIGKILL)
			killed[pid] = true
		}
	}
}

// end ends what is left of a launch whose first process has been waited for.
func (s *sandbox) end() {
	s.ended <- struct{}{}
	for left := s.children(); len(left) > 0; left = s.children() {
		s.killAll()
		for _, pid := range left {
			_, _ = unix.Wait4(pid, nil, unix.WALL, nil)
		}
	}
	close(s.calls)
}
