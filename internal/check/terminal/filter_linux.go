//go:build amd64 || arm64

package terminal

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// refusedCalls reach outside in ways that Landlock leaves open, on some kernels or on all.
var refusedCalls = append(
	map[string][]uint32{"amd64": {90, 92, 94, 132, 235, 261}}[runtime.GOARCH], // older forms of chmod, chown and utime
	// The network, and Unix sockets. An io_uring can make sockets too.
	unix.SYS_SOCKET, unix.SYS_IO_URING_SETUP,
	// The modes, owners, dates and attributes of anybody's files, and their names as they are made.
	unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
	unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR,
	unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
	unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_INIT,
	// Other processes.
	unix.SYS_PTRACE, unix.SYS_PROCESS_VM_READV, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_PERF_EVENT_OPEN,
	unix.SYS_PIDFD_GETFD, unix.SYS_PIDFD_SEND_SIGNAL, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
	unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR,
	// What a user's processes share: keys, memory, semaphores and queues.
	unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL,
	unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
	unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL,
	// Memory and disk that the limits would miss, or see too late.
	unix.SYS_MEMFD_CREATE, unix.SYS_MEMFD_SECRET, unix.SYS_FALLOCATE,
)

// Where a filter finds the parts of a system call, and how it can test them.
const (
	callNumber, architecture, firstArgument, secondArgument = 0, 4, 16, 24
	equals, atLeast, hasBit                                 = unix.BPF_JEQ, unix.BPF_JGE, unix.BPF_JSET
)

// callFilter is a seccomp program. The starter is our own thread, which Landlock counts as one of the program's.
func callFilter(starter uint32) []unix.SockFilter {
	load := func(part uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: part}
	}
	test := func(how uint16, value uint32, skipIfSo, skipIfNot uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | how, K: value, Jt: skipIfSo, Jf: skipIfNot}
	}
	allow := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}
	refuse := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)}
	unknown := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}

	native := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	filter := []unix.SockFilter{
		load(architecture), test(equals, native, 1, 0), unknown,
		// Every call since Linux 6.6 seems not to exist, so a new kernel opens no new way out.
		load(callNumber), test(atLeast, unix.SYS_FCHMODAT2, 0, 1), unknown,
	}
	for _, call := range refusedCalls {
		filter = append(filter, test(equals, call, 0, 1), refuse)
	}
	refuseIf := func(call, argument uint32, how uint16, value uint32) {
		filter = append(filter, test(equals, call, 0, 4), load(argument), test(how, value, 0, 1), refuse, allow)
	}
	refuseIf(unix.SYS_SOCKETPAIR, secondArgument, hasBit, unix.SOCK_DGRAM) // it could send to any named socket
	refuseIf(unix.SYS_PRLIMIT64, firstArgument, atLeast, 1)                // the limits of another process
	refuseIf(unix.SYS_FCNTL, secondArgument, equals, unix.F_SETOWN_EX)     // a file that signals a thread
	refuseIf(unix.SYS_KILL, firstArgument, equals, starter)
	refuseIf(unix.SYS_TKILL, firstArgument, equals, starter)
	refuseIf(unix.SYS_RT_SIGQUEUEINFO, firstArgument, equals, starter)
	refuseIf(unix.SYS_TGKILL, secondArgument, equals, starter)
	refuseIf(unix.SYS_RT_TGSIGQUEUEINFO, secondArgument, equals, starter)
	return append(filter, allow)
}

func installFilter(filter []unix.SockFilter) error {
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(program)))
	if errno != 0 {
		return errno
	}
	return nil
}
