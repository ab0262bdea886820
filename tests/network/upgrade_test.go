package network

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

// version1 is the commit that was released with rules version 1.
const version1 = "721c184"

func at(flag string, height uint64) []string { return []string{flag, fmt.Sprint(height)} }

// install replaces the nodes' binary.
func (all nodes) install(shell harness.Shell) nodes {
	for _, n := range all {
		n.shell = shell
	}
	return all
}

func (all nodes) halt(saying string) {
	for _, n := range all {
		require.Zero(n.tb, n.Wait(), n.Output())
		require.Contains(n.tb, n.Output(), saying)
	}
}

func (n *node) contents() map[string][sha256.Size]byte {
	sums := map[string][sha256.Size]byte{}
	require.NoError(n.tb, filepath.WalkDir(n.Dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sums[path] = sha256.Sum256(read(n.tb, path))
		}
		return err
	}))
	return sums
}

// refusesUntouched checks that a start fails with some steps to take, and changes no file.
func (n *node) refusesUntouched(steps string, flags ...string) {
	n.tb.Helper()
	before := n.contents()
	require.Contains(n.tb, n.shell.Fails(1, slices.Concat(n.on("node"), n.flags, flags)...), steps)
	require.Equal(n.tb, before, n.contents())
}

// agreeTo takes a proposal through the upgrade commands, with a bare quorum, and returns its height.
func (all nodes) agreeTo(t *testing.T, notice uint64, change ...string) uint64 {
	via, quorum := all[0], 2*len(all)/3+1
	// On a busy machine the approvals can outlast the notice, and then operators propose again.
	for tries := 1; ; tries++ {
		dir, height := filepath.Join(t.TempDir(), "upgrade"), via.head()+notice
		propose, submit := []string{"upgrade", "propose", "--dir", dir, "--rpc", via.URL}, []string{"upgrade", "submit", "--dir", dir, "--rpc", via.URL}
		if notice > 0 {
			propose = append(propose, at("--height", height)...)
		}
		require.Contains(t, via.shell.OK(append(propose, change...)...), fmt.Sprintf("Next: any %d of node0", quorum))
		for i, n := range all[:quorum] {
			if i == quorum-1 {
				require.Contains(t, via.shell.Fails(1, submit...), fmt.Sprintf("has %d of the %d approvals that it needs: 1 more of %s", i, quorum, n.name()))
			}
			n.shell.OK(n.on("upgrade", "approve", "--dir", dir)...)
		}
		result := via.shell.Run(submit...)
		if result.Code == 0 {
			return height
		}
		require.Contains(t, result.Stderr, "too late")
		require.Less(t, tries, 6)
		notice += via.head() + notice - height
	}
}

func (n *node) info() api.ChainInfo {
	info, err := n.client.ChainInfo(n.tb.Context())
	require.NoError(n.tb, err)
	return info
}

func TestOneValidatorWithdrawsAnUpgradeAndChangesItsSettings(t *testing.T) {
	t.Parallel()
	all := newTestnet(t, 1, 0).start("--http.api", "debug")
	n := all[0]
	require.Equal(t, []api.RulesStart{{Version: precompile.RulesVersion}}, n.info().RulesHistory)
	propose := func(flags string) []string {
		return append([]string{"upgrade", "propose", "--dir", filepath.Join(t.TempDir(), "upgrade"), "--rpc", n.URL}, strings.Fields(flags)...)
	}
	for flags, cause := range map[string]string{
		"--height 900":                  "say what is to change",
		"--rules 99":                    "give --height",
		"--rules 1 --height 900":        "no later than the network's",
		"--rules 99 --height 1":         "too late",
		"--clock 9 --height 900":        "the clock is from 10 to",
		"--block-time 0s --height 900":  "the block time is from 1s",
		"--block-time 61s --height 900": "the block time is from 1s",
		"--pool-size 5 --height 900":    "goes with --treasury",
		"--treasury 0x0000000000000000000000000000000000000900 --pool-size 5 --height 900": "belongs to the chain",
		"--withdraw":            "no such upgrade to withdraw",
		"--withdraw --rules 99": "cannot go with --withdraw",
	} {
		require.Contains(t, n.shell.Fails(1, propose(flags)...), cause)
	}
	due := all.agreeTo(t, 900, "--rules", "99")
	require.Contains(t, n.status().says(health.Upgrade), fmt.Sprintf("bad: the node will stop after block %d, for rules version 99", due))
	require.EqualValues(t, due, n.metric("parlor_upgrade_height"))
	require.Contains(t, n.shell.Fails(1, propose("--clock 50 --height 800")...), "already set")
	all.agreeTo(t, 0, "--withdraw")
	require.Zero(t, n.metric("parlor_upgrade_height"))

	before := n.openGame()
	require.Nil(t, n.info().Treasury)
	treasury := &api.Treasury{Account: zbc.NewKey([32]byte{1}).Account(), PoolSize: 5 * zbc.ZBC}
	height := all.agreeTo(t, 5, "--clock", "50", "--block-time", "1500ms", "--treasury", treasury.Account.String(), "--pool-size", "5")
	n.header(height + 1)
	require.EqualValues(t, precompile.DefaultMoveBlocks, n.app(before).Clock)
	require.EqualValues(t, 50, n.app(n.openGame()).Clock)
	var traces []any
	require.ErrorContains(t, n.client.Eth().Client().Call(&traces, "debug_traceBlockByNumber", hexutil.Uint64(height+1)), "begins with an upgrade")
	require.NoError(t, n.client.Eth().Client().Call(&traces, "debug_traceBlockByNumber", hexutil.Uint64(height+2)))
	n.Kill()
	n.start()
	require.EqualValues(t, 1.5, n.info().BlockTime)
	require.EqualValues(t, 50, n.info().MoveBlocks)
	require.Equal(t, treasury, n.info().Treasury)
}

func TestE2EVersion1IsUpgradedWithGamesUnderWayAndThenStopsForTheNext(t *testing.T) {
	long(t)
	current := newShell(t)
	old := current
	old.Binary = harness.BuildCommit(t, version1)
	began := time.Now()
	step := func(name string) { t.Logf("%3.0f s: %s", time.Since(began).Seconds(), name) }

	step("version 1, and games")
	all := initTestnet(t, old, t.TempDir(), 4, 1)
	validators, archive, pruned, full := all[:4], all[0], all[1], all[4]
	archive.flags, pruned.flags = []string{"--http.api", "debug"}, []string{"--storage", "pruned"}
	nodes{full}.install(current)
	full.refusesUntouched("restore a snapshot made after")
	all.install(old).start().agree()
	games := beginGames(t, archive)

	step("a crash that only version 1 can recover from")
	height := all.highest() + 8
	pruned.Kill()
	nodes{all[0], all[2], all[3], full}.stop()
	nodes{pruned}.install(current)
	pruned.refusesUntouched("not closed in good order", at("--upgrade-height", height)...)

	step("the halt, which one operator sets too early")
	all.install(old)
	full.start(at("--halt-height", height-2)...) // first, or the validators might halt before it has their blocks
	validators.start(at("--halt-height", height)...)
	games.betUntilHalt()
	all.halt("Stopped at the halt height")
	all.install(current)
	archive.refusesUntouched("start this one with --upgrade-height H")
	pruned.refusesUntouched("already past --upgrade-height", at("--upgrade-height", height-1)...)
	full.refusesUntouched(fmt.Sprint("run the earlier release with --halt-height ", height), at("--upgrade-height", height)...)

	step("the upgrade, with kill -9 before its block, in it, and after it")
	validators[:2].start(at("--upgrade-height", height)...)
	require.EqualValues(t, 1, archive.info().RulesVersion)
	pruned.Kill()
	pruned.start()
	for _, n := range validators[2:] {
		n.launch(at("--upgrade-height", height)...)
	}
	// The folder is marked just before the migrated state is stored.
	for deadline := time.Now().Add(patience); !strings.Contains(string(read(t, pruned.path(home.FormatFile))), "rules 1 to"); time.Sleep(100 * time.Microsecond) {
		require.True(t, time.Now().Before(deadline))
	}
	pruned.Kill()
	pruned.start()
	pruned.header(height + 2)
	pruned.Kill()
	pruned.start(at("--upgrade-height", height)...)
	all[2].connect()
	all[3].connect()
	validators.agree()
	archive.Await("upgraded the chain")
	require.Equal(t, []api.RulesStart{{Version: 1}, {Version: precompile.RulesVersion, FirstBlock: hexutil.Uint64(height + 1)}}, pruned.info().RulesHistory)

	step("the early node is told, and catches up")
	early := full.shell.Run(append(full.on("node"), at("--upgrade-height", height-2)...)...)
	require.Equal(t, 1, early.Code)
	require.Contains(t, early.Stderr, fmt.Sprint("the network did not upgrade after block ", height-2))
	nodes{full}.install(old)
	full.launch(at("--halt-height", height)...)
	games.resume()
	nodes{full}.halt("Stopped at the halt height")
	nodes{full}.install(current).start(at("--upgrade-height", height)...)

	step("the games end")
	games.finish()
	all.agree()
	games.check(height)

	step("a quorum sets the next upgrade")
	next := fmt.Sprint(precompile.RulesVersion + 1)
	stop := validators.agreeTo(t, 10, "--rules", next)
	install := fmt.Sprintf("after block %d, and this release runs version %d: install a release of version %s", stop, precompile.RulesVersion, next)
	all.halt(install)
	require.Contains(t, old.Fails(1, archive.on("node")...), "use a newer parlor")
	require.Contains(t, current.Fails(1, append(archive.on("node"), at("--upgrade-height", height+1)...)...), "leave out --upgrade-height")

	step("a snapshot carries both upgrades")
	file := filepath.Join(t.TempDir(), "snapshot")
	made := harness.JSON[struct {
		BlockNumber uint64
		BlockHash   string
	}](current, pruned.on("snapshot", "create", file)...)
	require.Equal(t, stop, made.BlockNumber)
	for _, name := range home.ChainData {
		require.NoError(t, os.RemoveAll(full.path(name)))
	}
	current.OK(full.on("snapshot", "restore", file, "--trusted-hash", made.BlockHash)...)
	require.Contains(t, current.Fails(1, full.on("node")...), install)
	step("done")
}
