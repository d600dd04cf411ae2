package store

import "golang.org/x/sys/windows"

// diskFullErrors are what the system says when a file cannot grow.
var diskFullErrors = []error{
	windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED,
}
