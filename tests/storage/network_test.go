// Package storage tests pruning, snapshots and backups through the built binary,
// on test networks of one validator.
package storage

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/devkeys"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

func TestMain(m *testing.M) { harness.Main(m) }

const patience = 2 * time.Minute

// member is one node of a test network.
type member struct {
	Dir string `json:"datadir"`
	URL string `json:"rpc"`

	*harness.Process
	t      *testing.T
	shell  harness.Shell
	client *client.Client
}

// found makes a validator and some full nodes, and starts none.
func found(t *testing.T, fullNodes int) []*member {
	shell := harness.NewShell(t)
	members := harness.JSON[[]*member](shell, "testnet", "init", "--validators", "1", "--full-nodes", fmt.Sprint(fullNodes), "--dir", t.TempDir())
	for _, m := range members {
		m.t, m.shell = t, shell
	}
	return members
}

// on is a command's arguments, aimed at this node's folder.
func (m *member) on(args ...string) []string { return append(args, "--datadir", m.Dir) }

func (m *member) path(name string) string { return filepath.Join(m.Dir, name) }

func (m *member) start(flags ...string) {
	m.t.Helper()
	m.Process = m.shell.Start(append(m.on("node"), flags...)...)
	m.Await("JSON-RPC")
	c, err := client.Dial(m.t.Context(), m.URL)
	require.NoError(m.t, err)
	m.t.Cleanup(c.Close)
	m.client = c
}

func (m *member) stop() {
	m.t.Helper()
	require.Zero(m.t, m.Interrupt(), m.Output())
}

func (m *member) head() uint64 {
	m.t.Helper()
	number, err := m.client.Eth().BlockNumber(m.t.Context())
	require.NoError(m.t, err, m.Output())
	return number
}

// header waits for a block.
func (m *member) header(number uint64) *types.Header {
	m.t.Helper()
	for deadline := time.Now().Add(patience); m.head() < number; time.Sleep(50 * time.Millisecond) {
		require.True(m.t, time.Now().Before(deadline), "no block %d:\n%s", number, m.Output())
	}
	header, err := m.client.Eth().HeaderByNumber(m.t.Context(), new(big.Int).SetUint64(number))
	require.NoError(m.t, err)
	return header
}

// openGame stakes on a new game of tic-tac-toe, through this node.
func (m *member) openGame() uint64 {
	m.t.Helper()
	id, err := client.NewPlayer(m.client, devkeys.ZBC(0)).Create(m.t.Context(), client.Terms{Game: 1, Stake: zbc.ZBC})
	require.NoError(m.t, err, m.Output())
	return id
}

// follows checks that a new game sent to this node gives both nodes the same block.
func (m *member) follows(other *member) {
	m.t.Helper()
	m.header(other.head())
	m.openGame()
	number := m.head()
	require.Equal(m.t, other.header(number).Hash(), m.header(number).Hash())
}

// refuses runs a command that must fail with a cause and leave the folder as it was.
func (m *member) refuses(cause string, args ...string) {
	m.t.Helper()
	before := fingerprint(m.t, m.Dir)
	require.Contains(m.t, m.shell.Fails(1, m.on(args...)...), cause)
	require.Equal(m.t, before, fingerprint(m.t, m.Dir))
}

func fingerprint(t *testing.T, dir string) map[string][32]byte {
	sums := map[string][32]byte{}
	if _, err := os.Stat(dir); os.IsNotExist(err) {
		return sums
	}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		sums[path] = [32]byte{}
		if err == nil && !entry.IsDir() {
			sums[path] = sha256.Sum256(read(t, path))
		}
		return err
	}))
	return sums
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func scratch(t *testing.T) string { return filepath.Join(t.TempDir(), "file") }

// cut and flipped are damaged copies of a file.
func cut(t *testing.T, path string) string {
	data := read(t, path)
	return harness.File(t, string(data[:len(data)-3]))
}

func flipped(t *testing.T, path string) string {
	data := read(t, path)
	data[len(data)/2] ^= 0xff
	return harness.File(t, string(data))
}
