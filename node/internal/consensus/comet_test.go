package consensus

import (
	"context"
	"testing"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	"github.com/stretchr/testify/require"
)

// failing sets a long pause after block 1, and panics at the next proposal.
type failing struct {
	abci.Application
	app      *app
	proposed []time.Time
}

const longPause = 2 * time.Second

func (f *failing) PrepareProposal(ctx context.Context, request *abci.RequestPrepareProposal) (*abci.ResponsePrepareProposal, error) {
	if f.proposed = append(f.proposed, time.Now()); request.Height > 1 {
		panic("the disk is full")
	}
	return f.Application.PrepareProposal(ctx, request)
}

func (f *failing) Commit(ctx context.Context, request *abci.RequestCommit) (*abci.ResponseCommit, error) {
	*f.app.pause = longPause
	return f.Application.Commit(ctx, request)
}

// CometBFT promises neither to read TimeoutCommit again after each block, nor the words that it logs after a panic.
func TestCometBFTTakesOurPauseAndItsPanicStopsTheNode(t *testing.T) {
	t.Parallel()
	configs, err := found(t.TempDir(), 1)
	require.NoError(t, err)
	v := openValidator(t, configs[0])
	wrapper := &failing{Application: v.app, app: v.app}
	v.config.Wrap = func(abci.Application) abci.Application { return wrapper }
	v.config.Settings.P2P.Listen = "127.0.0.1:0"
	v.config.Signer, err = Signer(v.config.Home, v.config.Keys)
	require.NoError(t, err)
	require.NoError(t, v.newComet())

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	require.ErrorContains(t, v.Run(ctx), "consensus has failed")
	require.GreaterOrEqual(t, wrapper.proposed[len(wrapper.proposed)-1].Sub(wrapper.proposed[0]), longPause)
}
