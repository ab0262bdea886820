package node

import (
	"context"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	abci "github.com/cometbft/cometbft/abci/types"
	cmtconfig "github.com/cometbft/cometbft/config"
	cmted25519 "github.com/cometbft/cometbft/crypto/ed25519"
	"github.com/cometbft/cometbft/evidence"
	cmtproto "github.com/cometbft/cometbft/proto/tendermint/types"
	cmtstate "github.com/cometbft/cometbft/state"
	cmtstore "github.com/cometbft/cometbft/store"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node/internal/consensus"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

// reportDoubleVote gives a stopped validator evidence against itself, for its next proposal.
func (m *member) reportDoubleVote(height int64) {
	config := consensus.CometConfig(m.loaded.Home, m.loaded.Genesis)
	blockDB, err := consensus.OpenDatabase(&cmtconfig.DBContext{ID: "blockstore", Config: config})
	require.NoError(m.t, err)
	stateDB, err := consensus.OpenDatabase(&cmtconfig.DBContext{ID: "state", Config: config})
	require.NoError(m.t, err)
	evidenceDB, err := consensus.OpenDatabase(&cmtconfig.DBContext{ID: "evidence", Config: config})
	require.NoError(m.t, err)
	blocks := cmtstore.NewBlockStore(blockDB)
	pool, err := evidence.NewPool(evidenceDB, cmtstate.NewStore(stateDB, cmtstate.StoreOptions{}), blocks)
	require.NoError(m.t, err)

	state, signer := pool.State(), cmttypes.NewMockPVWithParams(cmted25519.PrivKey(m.loaded.Keys.Consensus()), false, false)
	votes, err := cmttypes.NewMockDuplicateVoteEvidenceWithValidator(height, blocks.LoadBlockMeta(height).Header.Time, signer, state.ChainID)
	require.NoError(m.t, err)
	votes.ValidatorPower, votes.TotalVotingPower = state.Validators.TotalVotingPower(), state.Validators.TotalVotingPower()
	require.NoError(m.t, pool.AddEvidence(votes))
	for _, db := range []interface{ Close() error }{blockDB, stateDB, evidenceDB} {
		require.NoError(m.t, db.Close())
	}
}

// restoreFrom stops a node, and restores a snapshot of it.
func (m *member) restoreFrom(source *member) {
	require.NoError(m.t, source.Close())
	path := filepath.Join(m.t.TempDir(), "snapshot")
	made, err := CreateSnapshot(m.t.Context(), source.config.DataDir, path)
	require.NoError(m.t, err)
	file, err := os.Open(path)
	require.NoError(m.t, err)
	_, err = RestoreSnapshot(m.t.Context(), m.config.DataDir, m.config.Settings, file, made.Hash)
	require.NoError(m.t, err)
	require.NoError(m.t, file.Close())
}

// restoredPair is a validator past block 2, and a full node restored from its snapshot. Both are stopped.
func restoredPair(t *testing.T) (validator, restored *member) {
	members := newMembers(t, 1)
	validator, restored = members[0], members[1]
	validator.run()
	validator.reaches(3)
	restored.restoreFrom(validator)
	return validator, restored
}

func TestADoubleVoteFromBeforeASnapshotIsCountedAndStopsNobody(t *testing.T) {
	t.Parallel()
	validator, restored := restoredPair(t)
	validator.reportDoubleVote(2)
	restored.run()
	validator.run()

	for _, m := range []*member{validator, restored} {
		m.says(`msg="a validator voted twice" validator=node0 height=2`)
		m.reaches(m.head() + 2)
		_, metrics := page(t, m.Node, "/metrics")
		require.Contains(t, metrics, `parlor_double_votes_total{validator="node0"} 1`)
		require.Contains(t, metrics, `parlor_check_failing{check="double-votes"} 1`)
	}
	require.NotContains(t, restored.logged(), "pending evidence")
}

func TestE2EANodeWhosePeersLackItsNextBlockSaysToRestoreASnapshot(t *testing.T) {
	long(t)
	members := newMembers(t, 2)
	validator, restored, late := members[0], members[1], members[2]
	validator.run()
	validator.reaches(2)
	restored.restoreFrom(validator)
	restored.run()
	late.loaded.Settings.P2P.Peers = []string{restored.peer()}
	late.run()

	late.says("restore a snapshot")
	status, health := page(t, late.Node, "/health")
	require.Equal(t, http.StatusServiceUnavailable, status)
	require.Contains(t, health, "no peer has block 1")
	var progress map[string]string
	require.NoError(t, late.server.Attach().Call(&progress, "eth_syncing"))
	require.Equal(t, []string{"0x0", hexutil.EncodeUint64(restored.head())}, []string{progress["currentBlock"], progress["highestBlock"]})
	restored.says("no block is coming")
	require.NotContains(t, restored.logged(), "restore a snapshot", "the chain has stopped, and it lacks nothing")

	stalledAt := restored.head()
	validator.run()
	restored.reaches(stalledAt + 2)
	_, health = page(t, restored.Node, "/health")
	require.NotContains(t, health, "problem")
}

// held is a validator that proposes nothing while it is locked.
type held struct {
	abci.Application
	sync.Mutex
}

func (h *held) PrepareProposal(ctx context.Context, request *abci.RequestPrepareProposal) (*abci.ResponsePrepareProposal, error) {
	h.Lock()
	defer h.Unlock()
	return h.Application.PrepareProposal(ctx, request)
}

func TestADroppedTransactionCanBeSentAgainThroughAFullNode(t *testing.T) {
	t.Parallel()
	members, proposer := newMembers(t, 1), new(held)
	validator, full := members[0], members[1]
	validator.loaded.Wrap = func(app abci.Application) abci.Application {
		proposer.Application = app
		return proposer
	}
	validator.run()
	full.run()
	full.until("the chain's head", func() bool {
		status, _ := page(t, full.Node, "/health")
		return status == http.StatusOK
	})

	transfer := func(from int, nonce uint64, to common.Address, value *big.Int) *types.Transaction {
		tx := nodetest.Call(nonce, to, nil)
		tx.ChainID, tx.Value = full.core.Chain.Signer.ChainID(), value
		return types.MustSignNewTx(devkeys.EVM(uint32(from)), full.core.Chain.Signer, tx)
	}
	account := func() (nonce uint64, balance *big.Int) {
		_, state, err := full.core.Chain.HeadState()
		require.NoError(t, err)
		return state.GetNonce(devkeys.Address(0)), state.GetBalance(devkeys.Address(0)).ToBig()
	}
	_, funds := account()
	most := new(big.Int).Sub(funds, big.NewInt(1e18))
	unfunded := transfer(0, 1, common.Address{1}, most)
	signer := nodetest.NewSigner(t)
	signer.Network = full.core.Chain.NetworkID()
	native := signer.Native(0, nodetest.Pay(1))

	var hash common.Hash
	func() {
		proposer.Lock()
		defer proposer.Unlock()
		// The validator sends both back, and two blocks later the full node would take them for new.
		full.reaches(validator.head())
		var err error
		hash, err = full.core.Gate.AdmitNative(native)
		require.NoError(t, err)
		require.NoError(t, full.core.Gate.AdmitEVM(unfunded))
		validator.until("both transactions", func() bool {
			return validator.core.Pool.Len() == 1 && validator.core.Chain.Eth.TxPool().Has(unfunded.Hash())
		})
		drain := transfer(0, 0, common.Address{1}, most)
		require.NoError(t, validator.core.Gate.AdmitEVM(drain))
		full.until("what was sent after those", func() bool { return full.core.Chain.Eth.TxPool().Has(drain.Hash()) })
		for _, m := range members {
			m.core.Pool.Drop(hash, "insufficient balance")
		}
	}()
	for _, m := range members {
		m.until("the transfer dropped", func() bool { return !m.core.Chain.Eth.TxPool().Has(unfunded.Hash()) })
	}
	require.NoError(t, full.core.Gate.AdmitEVM(transfer(1, 0, devkeys.Address(0), most)))

	full.until("the transfer taken again", func() bool { return full.core.Gate.AdmitEVM(unfunded) == nil })
	_, err := full.core.Gate.AdmitNative(native)
	require.NoError(t, err)
	full.until("both mined", func() bool {
		nonce, _ := account()
		receipt, err := full.core.Index.Receipt(hash, full.head())
		require.NoError(t, err)
		return nonce == 2 && receipt != nil
	})
}

// shifted is a validator whose clock differs from this machine's.
type shifted struct {
	abci.Application
	cmttypes.PrivValidator
	by time.Duration
}

func (s *shifted) SignVote(chainID string, vote *cmtproto.Vote) error {
	vote.Timestamp = time.Now().Add(s.by).UTC()
	return s.PrivValidator.SignVote(chainID, vote)
}

func (*shifted) ProcessProposal(context.Context, *abci.RequestProcessProposal) (*abci.ResponseProcessProposal, error) {
	return &abci.ResponseProcessProposal{Status: abci.ResponseProcessProposal_ACCEPT}, nil
}

func TestE2EANodeWithAWrongClockSaysSoAndFollowsTheChain(t *testing.T) {
	long(t)
	for words, by := range map[string]time.Duration{"slow": 10 * time.Minute, "fast": -10 * time.Minute} {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			members := newMembers(t, 1)
			validator, full := members[0], members[1]
			for _, m := range members {
				m.loaded.Genesis.Time -= 3600
			}
			others := &shifted{PrivValidator: validator.loaded.Signer, by: by}
			validator.loaded.Signer, validator.loaded.Wrap = others, func(app abci.Application) abci.Application {
				others.Application = app
				return others
			}
			validator.run()
			full.run()

			full.says("this machine's clock is wrong")
			require.Regexp(t, `clock is wrong: it is about (9|10)m\d+s `+words, full.logged())
			status, health := page(t, full.Node, "/health")
			require.Equal(t, http.StatusServiceUnavailable, status)
			require.Contains(t, health, "clock is wrong")
			full.reaches(validator.head() + 1)
		})
	}
}
