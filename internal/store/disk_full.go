//go:build !windows

package store

import "syscall"

// diskFullErrors are what the system says when a file cannot grow.
var diskFullErrors = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
