package consensus

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/network/committee"
)

// API is the validators_ namespace.
type API struct{ Engine *Engine }

// Get serves validators_get.
func (v API) Get() committee.Roster {
	head, schedule := v.Engine.app.head(), v.Engine.Schedule()
	roster := committee.Roster{Network: schedule.Network, BlockNumber: hexutil.Uint64(head), Current: schedule.At(head + 1), Upgrades: schedule.Upgrades()}
	if last := schedule.Last(); last.Epoch != roster.Current.Epoch {
		roster.Next = &last
	}
	return roster
}

// GetProposers serves validators_getProposers. Only CometBFT's own block says who
// proposed it, so the name is nil where this node has none.
func (v API) GetProposers(blocks []hexutil.Uint64) ([]*string, error) {
	if len(blocks) > api.MaxLookUps {
		return nil, api.Errorf(api.CodeLimit, "one call names the proposers of at most %d blocks, not %d", api.MaxLookUps, len(blocks))
	}
	app, names := v.Engine.app, make([]*string, len(blocks))
	for i, block := range blocks {
		if uint64(block) > app.head() {
			continue
		}
		if meta := v.Engine.comet.BlockStore().LoadBlockMeta(int64(block)); meta != nil {
			names[i] = new(app.nameOf(uint64(block), meta.Header.ProposerAddress))
		}
	}
	return names, nil
}

// SubmitHandover serves validators_submitHandover. Anyone may call it, since
// only a quorum of the validators can make a handover that it takes.
func (v API) SubmitHandover(handover committee.Handover) (common.Hash, error) {
	if err := v.Engine.Offer(handover); err != nil {
		return common.Hash{}, api.Errorf(api.CodeInvalidParams, "%v", err)
	}
	return handover.Term.Digest(), nil
}
