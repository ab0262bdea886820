package tests

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

// acknowledgement is what a node told a client of one created game.
type acknowledgement struct {
	receipt *api.Receipt
	seed    api.BlockSeed
}

// createUntilKilled has several players create games, and kills the node a while after the first receipt.
func createUntilKilled(t *testing.T, node *harness.Node, wait time.Duration) (told []acknowledgement) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var mu sync.Mutex
	var players sync.WaitGroup
	kill := sync.OnceFunc(func() {
		time.AfterFunc(wait, func() {
			node.Kill()
			cancel()
		})
	})
	for index := range uint32(4) {
		player := node.Player(t, index)
		players.Go(func() {
			defer kill()
			for {
				receipt, err := player.Do(ctx, zbc.CreateApp{Game: 1, Seats: 2}, nil)
				if err != nil {
					return
				}
				seed, _ := player.Client().BlockSeed(ctx, rpc.BlockNumber(receipt.BlockNumber)) // empty if the node has died
				mu.Lock()
				told = append(told, acknowledgement{receipt, seed})
				mu.Unlock()
				kill()
			}
		})
	}
	players.Wait()
	<-ctx.Done()
	return told
}

func TestKillLosesNothingAcknowledged(t *testing.T) {
	node := harness.StartNode(t, "--block-time", "5ms")
	random := rand.New(rand.NewPCG(1, 2))
	var told []acknowledgement
	for range 5 {
		round := createUntilKilled(t, node, time.Duration(random.IntN(400))*time.Millisecond)
		require.NotEmpty(t, round, node.Output())
		told = append(told, round...)
		node.Restart()
		c := node.Client(t)
		for _, before := range told {
			receipt, err := c.Receipt(t.Context(), before.receipt.Hash)
			require.NoError(t, err)
			require.Equal(t, before.receipt, receipt)
			relay, err := c.Eth().TransactionReceipt(t.Context(), receipt.RelayHash)
			require.NoError(t, err)
			require.EqualValues(t, receipt.BlockNumber, relay.BlockNumber.Uint64())
			app, err := c.App(t.Context(), uint64(*receipt.AppID))
			require.NoError(t, err)
			require.Equal(t, api.StatusOpen, app.Status)
			if before.seed.BlockNumber != 0 {
				seed, err := c.BlockSeed(t.Context(), rpc.BlockNumber(receipt.BlockNumber))
				require.NoError(t, err)
				require.Equal(t, before.seed, seed)
			}
		}
	}
}

func TestANodeThatCannotStartSaysWhy(t *testing.T) {
	node, shell := harness.StartNode(t), harness.NewShell(t)
	refusal := func(args ...string) string { return shell.Fails(1, append([]string{"node", "--dev"}, args...)...) }
	assert.Contains(t, refusal("--http.port", node.URL[strings.LastIndex(node.URL, ":")+1:]), "already in use")
	assert.Contains(t, refusal("--http.port", "0", "--datadir", node.DataDir), "locked by another running node")
	node.Kill()
	require.NoError(t, os.WriteFile(filepath.Join(node.DataDir, "FORMAT"), []byte("parlor chain data 99\n"), 0o600))
	assert.Contains(t, refusal("--http.port", "0", "--datadir", node.DataDir), "use a newer parlor")
}
