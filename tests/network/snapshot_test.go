package network

import (
	"fmt"
	"io"
	"strings"
	"testing"

	cmtconfig "github.com/cometbft/cometbft/config"
	cmtstate "github.com/cometbft/cometbft/state"
	"github.com/creack/pty"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

type snapshot struct {
	Number uint64      `json:"blockNumber"`
	Hash   common.Hash `json:"blockHash"`
	path   string
}

func (n *node) snapshot() snapshot {
	n.tb.Helper()
	path := scratch(n.tb)
	made := harness.JSON[snapshot](n.shell, n.on("snapshot", "create", path)...)
	made.path = path
	return made
}

func (s snapshot) restore(flags ...string) []string {
	return append([]string{"snapshot", "restore", "--trusted-hash", s.Hash.Hex(), s.path}, flags...)
}

func (s snapshot) at(path string) snapshot {
	s.path = path
	return s
}

func TestE2EFullNodesJoinFromSnapshots(t *testing.T) {
	long(t)
	members := newTestnet(t, 1, 2)
	validator, pruned, archive := members[0], members[1], members[2]
	validator.refuses("holds no blocks yet", "snapshot", "create", scratch(t))
	validator.start()
	game := validator.openGame()
	validator.playAndResign(game)
	validator.header(validator.head() + 1)
	validator.stop()
	made := validator.snapshot()
	require.Contains(t, validator.shell.Fails(1, validator.on("snapshot", "create", made.path)...), "already exists")
	validator.refuses("already holds a chain", made.restore()...)
	validator.start()
	require.Equal(t, made.Hash, validator.header(made.Number).Hash())

	wrong := made
	wrong.Hash = validator.header(made.Number - 1).Hash()
	newer := strings.Replace(string(read(t, made.path)), "snapshot 1", "snapshot 2", 1)
	pruned.refuses("does not have the trusted hash", wrong.restore()...)
	pruned.refuses("cut short", made.at(cut(t, made.path)).restore()...)
	pruned.refuses("is damaged", made.at(flipped(t, made.path)).restore()...)
	pruned.refuses("use a newer parlor", made.at(harness.File(t, newer)).restore()...)
	pruned.refuses("not a Parlor snapshot", made.at(pruned.path("genesis.json")).restore()...)
	pruned.refuses("64 hex digits", "snapshot", "restore", "--trusted-hash", "0x12", made.path)
	pruned.refuses("storage is archive or pruned", made.restore("--storage", "light")...)
	newTestnet(t, 1, 0)[0].refuses("the genesis is of network", made.restore()...)

	require.Contains(t, onTerminal(t, pruned.shell, pruned.on(made.restore("--storage", "pruned")...)), "100%")
	pruned.start("--storage", "pruned")
	pruned.follows(validator)

	// A snapshot of a pruned node that crashed converts it to an archive.
	pruned.Kill()
	again := pruned.snapshot()
	require.Equal(t, validator.header(again.Number).Hash(), again.Hash)
	archive.shell.OK(archive.on(again.restore()...)...)
	archive.start()
	archive.follows(validator)

	page, err := archive.client.ListApps(t.Context(), api.AppQuery{})
	require.NoError(t, err)
	require.Len(t, page.Apps, 3, "the index has the games from before the snapshot")
	require.EqualValues(t, game, page.Apps[2].ID)
	rated := validator.shell.OK("ratings", "games", validator.player(0).Account().String(), "--rpc", validator.URL)
	require.Contains(t, rated, "1662? (+162)")
	require.Equal(t, rated, archive.shell.OK("ratings", "games", validator.player(0).Account().String(), "--rpc", archive.URL))
	block, err := archive.client.Eth().BlockByHash(t.Context(), archive.header(1).Hash())
	require.NoError(t, err)
	require.NotEmpty(t, block.Transactions())
	_, err = archive.client.Eth().TransactionReceipt(t.Context(), block.Transactions()[0].Hash())
	require.NoError(t, err)
}

// playAndResign has a second player join, and resign once the game is long enough to be rated.
func (n *node) playAndResign(id uint64) {
	ctx := n.tb.Context()
	_, err := n.player(1).Join(ctx, id)
	require.NoError(n.tb, err)
	for ply := range uint32(api.RatedPlies) {
		app, err := n.client.Settled(ctx, id)
		require.NoError(n.tb, err)
		_, err = n.player(uint32(*app.Turn)).Move(ctx, id, ply, []byte{byte(ply)})
		require.NoError(n.tb, err)
	}
	_, err = n.player(1).Resign(ctx, id)
	require.NoError(n.tb, err)
}

// onTerminal runs a command that must succeed, and returns what a terminal is sent.
func onTerminal(t *testing.T, shell harness.Shell, args []string) string {
	cmd := shell.Command(args...)
	cmd.Stdin = nil
	terminal, err := pty.Start(cmd)
	require.NoError(t, err)
	shown, _ := io.ReadAll(terminal) // A terminal ends with an error.
	require.NoError(t, cmd.Wait(), string(shown))
	require.NoError(t, terminal.Close())
	return string(shown)
}

// The incoming validator starts from a snapshot that holds its handover, yet to
// begin. Then a full node joins from one made when the two take turns.
func TestE2ESnapshotsCarryHandovers(t *testing.T) {
	long(t)
	members := newTestnet(t, 1, 2)
	founder, incoming, follower := members[0], members[1], members[2]
	founder.start()
	ceremony, height := t.TempDir(), founder.head()+25
	founder.shell.OK("dkg", "replace", "--dir", ceremony, "--add", incoming.path("identity.json"), "--height", fmt.Sprint(height), "--rpc", founder.URL)
	// The chain waits for the ceremony, so a slow machine cannot miss the height.
	founder.stop()
	founder.shell.OK(founder.on("dkg", "deal", "--dir", ceremony)...)
	for _, n := range members[:2] {
		n.shell.OK(n.on("dkg", "finish", "--dir", ceremony)...)
	}
	founder.start()
	founder.shell.OK("dkg", "submit", "--dir", ceremony, "--rpc", founder.URL)
	founder.stop()
	incoming.shell.OK(incoming.on(founder.snapshot().restore()...)...)
	founder.start()
	incoming.start()
	incoming.header(height + 2)

	incoming.stop()
	follower.shell.OK(follower.on(incoming.snapshot().restore()...)...)
	want, got := incoming.consensusState(), follower.consensusState()
	want.LastHeightValidatorsChanged, want.LastHeightConsensusParamsChanged = got.LastHeightValidatorsChanged, got.LastHeightConsensusParamsChanged
	require.Equal(t, want, got, "the state that is worked out is the one that CometBFT reached")
	incoming.start()
	follower.start()
	follower.follows(founder)
	require.NotEmpty(t, follower.header(height).Extra)
}

func (n *node) consensusState() cmtstate.State {
	db, err := cmtconfig.DefaultDBProvider(&cmtconfig.DBContext{ID: "state", Config: cmtconfig.DefaultConfig().SetRoot(n.path("consensus"))})
	require.NoError(n.tb, err)
	state, err := cmtstate.NewStore(db, cmtstate.StoreOptions{}).Load()
	require.NoError(n.tb, err)
	require.NoError(n.tb, db.Close())
	return state
}
