package health

import (
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"
)

const (
	// LeastFree leaves a node room to finish a block and close the databases,
	// which answer a failed write with a panic.
	LeastFree = 128 << 20
	// nearlyFull leaves an operator days to act, on a network that is not busy.
	nearlyFull = 2 << 30
)

// FreeBytes is the room on the disk that holds a folder, or will hold it. Some file systems give no size.
func FreeBytes(dir string) (free uint64, known bool) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	if parent := filepath.Dir(dir); errors.Is(err, fs.ErrNotExist) && parent != dir {
		return FreeBytes(parent)
	}
	return disk.Bavail * uint64(disk.Bsize), err == nil && disk.Blocks > 0
}

// CheckDisk looks at the disk that holds a folder.
func CheckDisk(dir string) Check {
	switch free, known := FreeBytes(dir); {
	case !known:
		return Disk.Is(Unchecked, "the file system gives no size")
	case free < nearlyFull:
		return Disk.Is(Bad, "the disk is nearly full: it has %d MiB free, and a node stops at %d MiB", free>>20, LeastFree>>20).
			So("make room, or move the data folder to a larger disk")
	default:
		return Disk.Is(OK, "%d GiB is free", free>>30)
	}
}
