package live

import (
	"errors"
	"net"
	"os"
	"path/filepath"

	"github.com/parlor-chain/parlor/internal/network/home"
)

const (
	socketFile = "socket"
	// maxSocketPath is macOS's limit. Linux's is 107.
	maxSocketPath = 103
)

// listen makes the folder's socket. The caller holds the folder's lock, so one that is there is a crash's.
func listen(h home.Home) (listener *net.UnixListener, err error) {
	// Only the owner can enter this folder, whatever the umask gives the socket.
	if err := errors.Join(os.RemoveAll(h.Path(home.LiveDir)), os.Mkdir(h.Path(home.LiveDir), 0o700)); err != nil {
		return nil, err
	}
	err = atSocket(h, func(path string) error {
		if listener, err = net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"}); err == nil {
			listener.SetUnlinkOnClose(false) // By then the path may be another's.
		}
		return err
	})
	return listener, err
}

func dial(h home.Home) (conn net.Conn, err error) {
	err = atSocket(h, func(path string) error {
		conn, err = net.Dial("unix", path)
		return err
	})
	return conn, err
}

// atSocket gives use a path to the socket that is short enough, by way of a link if need be.
func atSocket(h home.Home, use func(path string) error) error {
	dir, err := filepath.Abs(h.Path(home.LiveDir))
	if err != nil {
		return err
	}
	if path := filepath.Join(dir, socketFile); len(path) <= maxSocketPath {
		return use(path)
	}
	short, err := os.MkdirTemp("/tmp", "parlor-") // TMPDIR may be long too.
	if err != nil {
		return err
	}
	defer os.RemoveAll(short) //nolint:errcheck // It holds only the link.
	if err := os.Symlink(dir, filepath.Join(short, "to")); err != nil {
		return err
	}
	return use(filepath.Join(short, "to", socketFile))
}
