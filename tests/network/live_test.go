package network

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"fmt"
	"io"
	"math/big"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

func namesIn(dir string) (names []string) {
	entries, _ := os.ReadDir(dir) // A folder that is not there has none.
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// The pruned node begins from a snapshot, so its backup has blocks from the freezer too.
func TestE2ERunningNodesAreCopied(t *testing.T) {
	long(t)
	members := newTestnet(t, 1, 2)
	validator, pruned, archive := members[0], members[1], members[2]
	deep := filepath.Join(t.TempDir(), strings.Repeat("too-long-for-a-socket-", 6))
	require.NoError(t, os.Rename(pruned.Dir, deep))
	pruned.Dir, pruned.flags = deep, []string{"--storage", "pruned"}
	validator.start()
	validator.openGame()
	require.Zero(t, validator.metric("parlor_snapshot_height")+validator.metric("parlor_snapshot_timestamp_seconds")+validator.metric("parlor_snapshot_failures_total"))
	socketDir, err := os.Stat(validator.path(".live"))
	require.NoError(t, err)
	require.EqualValues(t, 0o700, socketDir.Mode().Perm())

	made := validator.snapshot()
	require.Equal(t, validator.header(made.Number).Hash(), made.Hash)
	require.Contains(t, validator.shell.Fails(1, validator.on("snapshot", "create", made.path)...), "already exists")
	pruned.shell.OK(pruned.on(made.restore(pruned.flags...)...)...)
	pruned.start()
	pruned.follows(validator)
	archive.shell.OK(archive.on(pruned.snapshot().restore()...)...)
	archive.start()
	archive.follows(validator)

	kept := pruned.backup()
	pruned.Kill()
	pruned.refuses("cut short", "restore", cut(t, kept))
	pruned.refuses("is damaged", "restore", flipped(t, kept))
	require.NotEmpty(t, harness.JSON[restored](pruned.shell, pruned.on("restore", kept)...).Replaced)
	pruned.start()
	pruned.follows(validator)
	require.Equal(t, validator.header(1).Hash(), pruned.header(1).Hash())
	pruned.snapshot() // by way of a socket that has replaced the killed node's

	// The validator's disk is lost. Its peers have the blocks since its backup.
	kept, keys := validator.backup(), validator.backup("--keys-only")
	validator.follows(archive)
	validator.stop()
	require.NoDirExists(t, validator.path(".live"))
	signed := read(t, validator.path("last-signed.json"))
	for _, file := range []string{keys, kept} {
		validator.shell.OK(validator.on("restore", file)...)
		require.Equal(t, signed, read(t, validator.path("last-signed.json")))
	}
	require.Contains(t, validator.shell.Fails(1, "restore", kept, "--datadir", t.TempDir()), "--signed-through")
	validator.start()
	validator.header(archive.head())
	_, err = validator.client.Eth().BalanceAt(t.Context(), devkeys.Address(0), common.Big0)
	require.NoError(t, err, "an archive's backup has its old states")
	require.Equal(t, archive.header(made.Number+1).Hash(), validator.header(made.Number+1).Hash())
}

// bulkUp gives the chain more than sockets can hold, in bytes that do not compress.
func (n *node) bulkUp() {
	const count = 12
	for nonce := range uint64(count) {
		tx := &types.LegacyTx{Nonce: nonce, To: &common.Address{0xbb}, Gas: 4_100_000, GasPrice: big.NewInt(params.GWei), Data: make([]byte, 100_000)}
		_, _ = rand.Read(tx.Data) // documented never to fail
		signed := types.MustSignNewTx(devkeys.EVM(0), types.LatestSignerForChainID(big.NewInt(api.DevChainID)), tx)
		require.NoError(n.tb, n.client.Eth().SendTransaction(n.tb.Context(), signed))
	}
	n.until("its large transactions", func() bool {
		nonce, err := n.client.Eth().NonceAt(n.tb.Context(), devkeys.Address(0), nil)
		return err == nil && nonce == count
	})
}

// halfWay runs a command until it has part of its copy, by standing between it and the node. resume lets the rest through.
func (n *node) halfWay(args ...string) (command *harness.Process, resume func()) {
	// A link is short enough for a socket, wherever the test's folder is.
	short, err := os.MkdirTemp("/tmp", "parlor-")
	require.NoError(n.tb, err)
	defer func() { require.NoError(n.tb, os.RemoveAll(short)) }()
	require.NoError(n.tb, os.Symlink(n.path(".live"), filepath.Join(short, "to")))
	socket := filepath.Join(short, "to", "socket")
	toNode, err := net.Dial("unix", socket)
	require.NoError(n.tb, err)
	require.NoError(n.tb, os.Rename(socket, socket+".real"))
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
	require.NoError(n.tb, err)
	require.NoError(n.tb, listener.SetDeadline(time.Now().Add(patience)))
	command = n.shell.Start(n.on(args...)...)
	toCommand, err := listener.Accept()
	require.NoError(n.tb, err)
	require.NoError(n.tb, listener.Close())
	require.NoError(n.tb, os.Rename(socket+".real", socket))
	go func() {
		_, _ = io.Copy(toNode, toCommand) // until the command ends
		_ = toNode.Close()
	}()
	_, err = io.CopyN(toCommand, toNode, 400_000)
	require.NoError(n.tb, err, command.Output())
	return command, func() {
		_, _ = io.Copy(toCommand, toNode) // The command reports a failure.
		_ = toCommand.Close()
	}
}

func TestE2EInterruptedCopiesLeaveNothing(t *testing.T) {
	long(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can write a file before it has a name")
	}
	members, out := newTestnet(t, 1, 1), t.TempDir()
	n := members[0]
	n.flags = []string{"--storage", "pruned"}
	n.start()
	n.bulkUp()
	create, backUp := []string{"snapshot", "create", filepath.Join(out, "copy")}, []string{"backup", filepath.Join(out, "copy")}

	command, _ := n.halfWay(create...)
	require.Contains(t, n.shell.Fails(1, n.on(backUp...)...), "one at a time")
	command.Kill()
	command, _ = n.halfWay(backUp...)
	n.openGame()
	require.NotZero(t, command.Interrupt())

	// Blocks change the state under a snapshot that has yet to read it.
	whole := scratch(t)
	command, resume := n.halfWay("snapshot", "create", whole)
	n.openGame()
	resume()
	require.Zero(t, command.Wait(), command.Output())
	n.shell.OK(members[1].on("snapshot", "restore", whole, "--trusted-hash", command.Await("0x[0-9a-f]{64}"))...)

	for _, end := range []func(){n.stop, func() { n.Kill() }} {
		command, resume = n.halfWay(backUp...)
		end()
		resume()
		require.Equal(t, 1, command.Wait())
		require.Regexp(t, "the copy was cut short|the node is stopping", command.Output())
		n.start()
	}
	require.Empty(t, namesIn(out))
	n.openGame()
}

func TestE2ESnapshotsOnASchedule(t *testing.T) {
	long(t)
	d, shell := newDisk(t), newShell(t)
	members := initTestnet(t, shell, filepath.Join(d.dir, "net"), 1, 1)
	n, dir := members[0], members[0].path("snapshots")
	n.refusesToStart("at least 1s", "--snapshot.every", "5ms")
	n.refusesToStart("snapshot.keep is at least 1", "--snapshot.keep", "0")
	n.refusesToStart("holds the node's own files", "--snapshot.every", "1h", "--snapshot.dir", "chain/copies")
	const others = "scheduled-00000000-0000000001.snapshot"
	require.NoError(t, os.Mkdir(dir, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, others), nil, 0o600))
	n.start("--snapshot.every", "1s")
	n.until("three snapshots", func() bool { return strings.Count(n.Output(), "made a snapshot") >= 3 })

	d.leave(400 << 20)
	n.until("a snapshot fail", func() bool { return n.metric("parlor_snapshot_failures_total") > 0 })
	require.Contains(t, n.status().says(health.Snapshots), "bad: the last scheduled snapshot failed")
	require.Contains(t, n.shell.Fails(1, n.on("backup", filepath.Join(d.dir, "backup"))...), "there is no room")
	require.Equal(t, []string{"net"}, namesIn(d.dir))
	height, kept := n.metric("parlor_snapshot_height"), namesIn(dir)
	require.Len(t, kept, 3)
	require.Equal(t, others, kept[0])
	require.Contains(t, kept[2], fmt.Sprintf("%010.0f", height))
	made := snapshot{Hash: n.header(uint64(height)).Hash(), path: filepath.Join(dir, kept[2])}
	shell.OK(members[1].on(made.restore()...)...)

	// Another disk has room, until the node's own is too full for it to hold a copy's block.
	listed := entriesOf(t, n.backup())
	require.Contains(t, listed, "keys.json")
	require.NotContains(t, listed, "snapshot")
	d.leave(200 << 20)
	require.Contains(t, n.shell.Fails(1, n.on("snapshot", "create", scratch(t))...), "is nearly full")
	d.leave(1 << 30)
	n.until("the schedule go on", func() bool { return n.metric("parlor_snapshot_height") > height })
	n.until("its check pass", func() bool { return strings.HasPrefix(n.status().says(health.Snapshots), "ok") })

	n.stop()
	kept = namesIn(dir)
	n.start("--snapshot.every", "1h")
	n.until("its last snapshot", func() bool {
		return strings.Contains(kept[len(kept)-1], fmt.Sprintf("-%010.0f.", n.metric("parlor_snapshot_height")))
	})
	require.NotZero(t, n.metric("parlor_snapshot_timestamp_seconds"))
	n.openGame()
	require.Equal(t, kept, namesIn(dir), "a restart makes none before its time")
}

func TestADevChainIsNotCopied(t *testing.T) {
	t.Parallel()
	n := devNodeIn(t, t.TempDir())
	n.start()
	require.Zero(t, n.metric("parlor_snapshot_height"))
	for _, command := range [][]string{{"snapshot", "create"}, {"backup"}} {
		require.Contains(t, n.shell.Fails(1, n.on(append(command, scratch(t))...)...), "stop it, and copy the folder")
	}
}

// entriesOf is the names in a backup, one to a line.
func entriesOf(t *testing.T, path string) (names string) {
	unzipped, err := gzip.NewReader(bytes.NewReader(read(t, path)))
	require.NoError(t, err)
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if err != nil {
			require.ErrorIs(t, err, io.EOF)
			return names
		}
		names += header.Name + "\n"
	}
}
