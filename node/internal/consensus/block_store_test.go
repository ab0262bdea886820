package consensus

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	dbm "github.com/cometbft/cometbft-db"
	cmtconfig "github.com/cometbft/cometbft/config"
	cmtproto "github.com/cometbft/cometbft/proto/tendermint/types"
	cmtstate "github.com/cometbft/cometbft/state"
	cmtstore "github.com/cometbft/cometbft/store"
	cmttypes "github.com/cometbft/cometbft/types"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/node/internal/core"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

// scribe makes CometBFT's blocks and votes, and stores them as it would.
type scribe struct {
	t      testing.TB
	state  cmtstate.State
	voters []cmttypes.PrivValidator
	last   *cmttypes.ExtendedCommit
	jitter *rand.Rand
}

func newScribe(t testing.TB, validators int) *scribe {
	set, voters := cmttypes.RandValidatorSet(validators, votingPower)
	configs, err := founders()
	require.NoError(t, err)
	state, err := cmtstate.MakeGenesisState(CometGenesis(configs[0].Genesis, common.Hash{}))
	require.NoError(t, err)
	state.LastValidators, state.Validators, state.NextValidators = set, set, set
	return &scribe{t: t, state: state, voters: voters, last: new(cmttypes.ExtendedCommit), jitter: rand.New(rand.NewPCG(1, 2))}
}

func (s *scribe) write(txs [][]byte, appHash common.Hash, stores ...*cmtstore.BlockStore) {
	height := s.state.LastBlockHeight + 1
	s.state.AppHash = appHash[:]
	block, err := s.state.MakeBlock(height, cmttypes.ToTxs(txs), s.last.ToCommit(), nil, s.state.Validators.Validators[int(height)%len(s.voters)].Address)
	require.NoError(s.t, err)
	parts, err := block.MakePartSet(cmttypes.BlockPartSizeBytes)
	require.NoError(s.t, err)
	id := cmttypes.BlockID{Hash: block.Hash(), PartSetHeader: parts.Header()}
	s.last = &cmttypes.ExtendedCommit{Height: height, BlockID: id}
	for i, voter := range s.voters {
		vote := &cmttypes.Vote{
			Type: cmtproto.PrecommitType, Height: height, BlockID: id, ValidatorAddress: s.state.Validators.Validators[i].Address, ValidatorIndex: int32(i),
			Timestamp: block.Time.Add(time.Second + time.Duration(s.jitter.Int64N(1e8))),
		}
		signed := vote.ToProto()
		require.NoError(s.t, voter.SignVote(s.state.ChainID, signed))
		vote.Signature, vote.ExtensionSignature = signed.Signature, signed.ExtensionSignature
		s.last.ExtendedSignatures = append(s.last.ExtendedSignatures, vote.ExtendedCommitSig())
	}
	s.state.LastBlockHeight, s.state.LastBlockID, s.state.LastBlockTime = height, id, block.Time
	for _, store := range stores {
		store.SaveBlockWithExtendedCommit(block, parts, s.last)
	}
}

func blockStoreIn(dir string) *cmtconfig.DBContext {
	return &cmtconfig.DBContext{ID: "blockstore", Config: cmtconfig.DefaultConfig().SetRoot(dir)}
}

func entriesOf(t *testing.T, db dbm.DB) map[string][]byte {
	entries, err := db.Iterator(nil, nil)
	require.NoError(t, err)
	all := map[string][]byte{}
	for ; entries.Valid(); entries.Next() {
		all[string(entries.Key())] = bytes.Clone(entries.Value())
	}
	require.NoError(t, entries.Close())
	return all
}

func TestTheBlockStoreHoldsWhatCometBFTsWouldAcrossAnUpgrade(t *testing.T) {
	c := nodetest.Open(t, func(c *core.Config) { c.Chain.Genesis.Apps.RulesVersion = 1 })
	db, err := (&app{core: c.Core}).openStore(blockStoreIn(t.TempDir()))
	require.NoError(t, err)
	plain, s := dbm.NewMemDB(), newScribe(t, 4)
	ours, theirs := cmtstore.NewBlockStore(db), cmtstore.NewBlockStore(plain)
	write := func() {
		// The parts of a large block are written outside its batch.
		for _, size := range []int{1, 100_000, 1_000_000, 1} {
			s.write([][]byte{make([]byte, size)}, common.Hash{}, ours, theirs)
		}
	}
	agree := func() {
		want := entriesOf(t, plain)
		for key, value := range want {
			if got, err := db.Get([]byte(key)); isHashKey([]byte(key)) && got == nil {
				delete(want, key)
			} else {
				require.NoError(t, err)
				require.True(t, bytes.Equal(value, got), key)
			}
		}
		require.Len(t, entriesOf(t, db), len(want))
	}

	write()
	require.True(t, maps.EqualFunc(entriesOf(t, plain), entriesOf(t, db), bytes.Equal), "the earlier release can read all of it")
	c.Seal()
	write()
	require.NotContains(t, entriesOf(t, db), "H:5")
	agree()

	s.state.LastBlockHeight, s.state.LastBlockTime = 1_000_000, s.state.LastBlockTime.AddDate(1, 0, 0) // so that no evidence keeps a block
	for _, store := range []*cmtstore.BlockStore{ours, theirs} {
		_, _, err := store.PruneBlocks(7, s.state)
		require.NoError(t, err)
	}
	agree()

	require.NoError(t, ours.Close())
	require.Nil(t, ours.LoadSeenCommit(8), "a read after stopping does not panic")
}

// storedBytes compacts a block store, closes it, and adds up its tables.
func storedBytes(t testing.TB, db dbm.DB, dir string) (total int) {
	require.NoError(t, db.Compact(nil, nil))
	require.NoError(t, db.Close())
	// LevelDB deletes the tables that it has replaced in the background, or else when it opens.
	db, err := OpenDatabase(blockStoreIn(dir))
	require.NoError(t, err)
	require.NoError(t, db.Close())
	tables, err := filepath.Glob(filepath.Join(dir, "data", "blockstore.db", "*.ldb"))
	require.NoError(t, err)
	for _, table := range tables {
		info, err := os.Stat(table)
		require.NoError(t, err)
		total += int(info.Size())
	}
	return total
}
