package precompile

import (
	"cmp"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

func (c *call) getHouse(p party, _ sol.Args) ([]byte, error) {
	h := c.house(p)
	return sol.Encode(h.bankroll, h.reserved, uint32(len(h.slots())), h.open, h.rounds, h.faults), nil
}

func (c *call) commitmentsOf(p party, args sol.Args) ([]byte, error) {
	return sol.Encode(c.unusedCommitments(c.house(p), args.Uint32(1))), nil
}

func (c *call) unusedCommitments(h *house, most uint32) (commitments []common.Hash) {
	slots := h.slots()
	slots = slots[:min(uint32(len(slots)), most)]
	if !c.store.Spend(commitmentGas * uint64(len(slots))) {
		return nil
	}
	for _, slot := range slots {
		commitments = append(commitments, c.store.Get(h.slotKey(slot)))
	}
	return commitments
}

func (c *call) termsOf(p party, args sol.Args) ([]byte, error) {
	o := c.offer(offerKey(p, args.Word(1)))
	return sol.Encode(o.status, o.minStake, o.maxStake, o.maxMultiplier, o.clock), nil
}

// House describes any account as a house, with up to most of its unused commitments.
func (r Reader) House(account zbc.Account, most uint32) *api.House {
	c := r.at(0)
	h := c.house(partyOf(account))
	described := &api.House{
		Account: account, Bankroll: h.bankroll, Reserved: h.reserved, Unused: len(h.slots()),
		Commitments: append([]common.Hash{}, c.unusedCommitments(h, most)...), Terms: []api.Terms{},
		OpenRounds: h.open, Rounds: h.rounds, Faults: h.faults,
	}
	offers := map[common.Hash]offer{}
	for _, commitment := range described.Commitments {
		offers[commitment] = c.offer(offerKey(h.party, commitment))
	}
	slices.SortStableFunc(described.Commitments, func(a, b common.Hash) int { return cmp.Compare(offers[a].published, offers[b].published) })
	for _, commitment := range described.Commitments {
		o := offers[commitment]
		described.Terms = append(described.Terms, api.Terms{
			MinStake: o.minStake, MaxStake: o.maxStake, MaxMultiplier: o.maxMultiplier, Clock: hexutil.Uint64(o.clock),
		})
	}
	return described
}
