package network

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/zbc"
)

// disk is a file system in memory, which a test can shrink.
type disk struct {
	t   *testing.T
	dir string
}

func newDisk(t *testing.T) disk {
	d := disk{t, t.TempDir()}
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=1g", "tmpfs", d.dir).CombinedOutput(); err != nil {
		t.Skipf("this test needs to mount a tmpfs: %v: %s", err, output)
	}
	t.Cleanup(func() { require.NoError(t, exec.Command("umount", "--lazy", d.dir).Run()) })
	return d
}

// leave changes the disk's size at a stroke, so that this much of it is free.
func (d disk) leave(free uint64) {
	var err error
	// A disk cannot shrink below what it holds, which the node may just have added to.
	for range 100 {
		var stat syscall.Statfs_t
		require.NoError(d.t, syscall.Statfs(d.dir, &stat))
		size := (stat.Blocks-stat.Bfree)*uint64(stat.Bsize) + free
		if err = exec.Command("mount", "-o", fmt.Sprint("remount,size=", size), d.dir).Run(); err == nil {
			return
		}
	}
	require.NoError(d.t, err)
}

// playUntilStopped has a node make games, does it harm after the second, and waits for it to fail.
func playUntilStopped(t *testing.T, n *node, harm func()) (told []*api.Receipt) {
	n.start()
	player, process := n.player(0), n.Process
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	go func() {
		process.Wait()
		cancel()
	}()
	for {
		receipt, err := player.Do(ctx, zbc.CreateApp{Game: 1, Seats: 2}, nil)
		if err != nil {
			break
		}
		if told = append(told, receipt); len(told) == 2 {
			harm()
		}
	}
	require.GreaterOrEqual(t, len(told), 2, n.Output())
	<-ctx.Done()
	require.NotErrorIs(t, ctx.Err(), context.DeadlineExceeded, "the node did not stop")
	require.NotZero(t, n.Wait(), n.Output())
	return told
}

func restartsWhole(t *testing.T, n *node, told []*api.Receipt) {
	n.start()
	for _, before := range told {
		after, err := n.client.Receipt(t.Context(), before.Hash)
		require.NoError(t, err)
		require.Equal(t, before, after)
	}
	n.openGame()
	n.stop()
}

const diskFull = `parlor: the disk that holds \S+ is full`

func fillUnder(t *testing.T, d disk, n *node, free uint64) {
	told := playUntilStopped(t, n, func() { d.leave(free) })
	if free > 0 {
		require.Equal(t, 1, n.Wait())
		require.Regexp(t, diskFull, n.Output())
	} else {
		// With no room at all, a write may fail before the node next looks.
		require.Regexp(t, diskFull+"|no space left on device", n.Output())
	}
	n.launch()
	require.Equal(t, 1, n.Wait(), n.Output())
	require.Regexp(t, "^"+diskFull, n.Output())

	d.leave(1 << 30)
	restartsWhole(t, n, told)
}

func devNodeIn(t *testing.T, dir string) *node {
	return nodes{{Dir: filepath.Join(dir, "chain"), flags: []string{"--dev", "--block-time", "20ms", "--http.port", "0"}}}.adopt(t, newShell(t))[0]
}

func TestAFullDiskStopsADevNode(t *testing.T) {
	t.Parallel()
	d := newDisk(t)
	n := devNodeIn(t, d.dir)
	fillUnder(t, d, n, 100<<20)
	fillUnder(t, d, n, 0)
}

// A limit on the size of files makes a write fail with no warning from the disk.
func TestAFailedWriteLosesNothing(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("prlimit"); err != nil {
		t.Skip("this test needs prlimit")
	}
	n := devNodeIn(t, t.TempDir())
	told := playUntilStopped(t, n, func() { require.NoError(t, exec.Command("prlimit", "--fsize=400000", "--pid", n.ID()).Run()) })
	require.Contains(t, n.Output(), "file too large")
	restartsWhole(t, n, told)
}

func TestE2EAFullDiskStopsAValidator(t *testing.T) {
	long(t)
	for _, storage := range []string{"archive", "pruned"} {
		d := newDisk(t)
		n := initTestnet(t, newShell(t), filepath.Join(d.dir, "net"), 1, 0)[0]
		n.flags = []string{"--storage", storage}
		for _, free := range []uint64{100 << 20, 0, 0, 0} {
			fillUnder(t, d, n, free)
		}
	}
}
