package network

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/base/lists"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/internal/network/genesis"
	"github.com/parlor-chain/parlor/internal/network/testnet"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// nodes is a network, or a part of one.
type nodes []*node

func newShell(tb testing.TB) harness.Shell {
	shell := harness.NewShell(tb)
	shell.Timeout = 20 * time.Minute
	return shell
}

// adopt ties nodes to a test, which shows their logs if it fails.
func (all nodes) adopt(tb testing.TB, shell harness.Shell) nodes {
	for _, n := range all {
		n.tb, n.shell = tb, shell
		tb.Cleanup(func() {
			if tb.Failed() && n.Process != nil {
				output := n.Output()
				tb.Logf("%s:\n%s", n.name(), output[max(0, len(output)-4000):])
			}
		})
	}
	return all
}

// newTestnet makes the validators, then the full nodes, and starts none.
func newTestnet(tb testing.TB, validators, fullNodes int) nodes {
	return initTestnet(tb, newShell(tb), tb.TempDir(), validators, fullNodes)
}

// initTestnet runs parlor testnet init, and takes over its hold on the ports, which
// ends with the command. If another test has one by then, it founds the network again.
func initTestnet(tb testing.TB, shell harness.Shell, dir string, validators, fullNodes int) nodes {
	for {
		all := harness.JSON[nodes](shell, "testnet", "init", "--validators", fmt.Sprint(validators), "--full-nodes", fmt.Sprint(fullNodes), "--dir", dir).adopt(tb, shell)
		if !slices.ContainsFunc(all, func(n *node) bool { return !reserve(tb, n.URL) || !reserve(tb, n.peer()) }) {
			return all
		}
		require.NoError(tb, os.RemoveAll(dir))
	}
}

func reserve(tb testing.TB, address string) bool {
	port, err := strconv.Atoi(address[strings.LastIndex(address, ":")+1:])
	require.NoError(tb, err)
	return testnet.Reserve(port)
}

// found is newTestnet for four validators and a full node, as separate operators
// would do it: each with a password of its own.
func found(t *testing.T) (all nodes) {
	shell := newShell(t)
	for _, name := range []string{"north", "east", "south", "west", "harbour"} {
		all = append(all, initNode(t, shell, name))
	}
	all[:4].foundFor(t, all)
	return all
}

// initNode runs parlor init, with free ports and these settings.
func initNode(t *testing.T, shell harness.Shell, name string, settings ...string) *node {
	address := "127.0.0.1:" + freePort(t)
	n := &node{Dir: filepath.Join(t.TempDir(), name), unlock: []string{"--password-file", harness.File(t, "secret of "+name+"\n")}}
	shell.OK(slices.Concat(n.on("init", name), n.unlock, settings,
		[]string{"--http.port", freePort(t), "--p2p.listen", address, "--p2p.address", address})...)
	return nodes{n}.adopt(t, shell)[0]
}

func freePort(t *testing.T) string {
	ports, err := testnet.FreePorts(1)
	require.NoError(t, err)
	return fmt.Sprint(ports[0])
}

// foundFor has validators hold the key ceremony, and gives its genesis to the takers.
func (all nodes) foundFor(t *testing.T, takers nodes) {
	shell, root := all[0].shell, t.TempDir()
	ceremony, genesisFile := filepath.Join(root, "ceremony"), filepath.Join(root, "genesis.json")
	plan, names := []string{"dkg", "start", "--dir", ceremony}, lists.Map(all, (*node).name)
	for _, n := range all {
		plan = append(plan, n.path("identity.json"))
	}
	require.Contains(t, shell.OK(plan...), "Next: "+strings.Join(names, ", ")+" each run parlor dkg deal")
	require.Contains(t, all.ceremony("deal", ceremony), "each run parlor dkg finish")
	write := []string{"genesis", "--ceremony", ceremony, "--out", genesisFile, "--chain-id", "72750", "--test-network"}
	require.Contains(t, shell.Fails(1, write...), fmt.Sprint(names, " are not in"))
	require.Contains(t, all.ceremony("finish", ceremony), "anyone runs parlor genesis")
	for i := range uint32(devkeys.Funded) {
		write = append(write, "--fund", devkeys.ZBC(i).Account().String()+"=1000", "--fund", devkeys.Address(i).Hex()+"=1000")
	}
	shell.OK(write...)
	for _, n := range takers {
		require.NoError(t, os.WriteFile(n.path("genesis.json"), read(t, genesisFile), 0o600))
	}
}

// ceremony has the nodes take a step at once, and returns all that they were told.
func (all nodes) ceremony(step, dir string) (output string) {
	var running []*harness.Process
	for _, n := range all {
		running = append(running, n.shell.Start(append(n.on("dkg", step, "--dir", dir), n.unlock...)...))
	}
	for _, process := range running {
		require.Zero(all[0].tb, process.Wait(), process.Output())
		output += process.Output()
	}
	return output
}

func (all nodes) start(flags ...string) nodes {
	for _, n := range all {
		n.launch(flags...)
	}
	for _, n := range all {
		n.connect()
	}
	return all
}

func (all nodes) kill() {
	for _, n := range all {
		n.Kill()
	}
}

func (all nodes) stop() {
	for _, n := range all {
		n.stop()
	}
}

func (all nodes) highest() (head uint64) {
	for _, n := range all {
		head = max(head, n.head())
	}
	return head
}

// agree waits until every node has a block that none has now, and checks that it
// is the same one, and so the same state and history.
func (all nodes) agree() {
	number := all.highest() + 1
	first := all[0].header(number)
	for _, n := range all[1:] {
		header := n.header(number)
		require.Equal(n.tb, first.Root, header.Root, "%s has another state at block %d", n.name(), number)
		require.Equal(n.tb, first.Hash(), header.Hash(), "%s has another block %d", n.name(), number)
	}
}

// groupKey is the one in the genesis.
func (n *node) groupKey() string {
	g, err := genesis.Read(n.path("genesis.json"))
	require.NoError(n.tb, err)
	return g.Validators.GroupKey().String()
}
