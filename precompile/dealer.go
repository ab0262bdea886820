package precompile

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// dealer is an account's record as a hold'em dealer. By byte:
//
//	0-7    bonds locked
//	8-11   tables that those are for
//	12-15  tables ended
//	16-19  hands dealt at them
//	20-23  faults
type dealer struct {
	party
	bonded                      zbc.Amount
	open, tables, hands, faults uint32
}

func dealerKey(p party) common.Hash { return store.HashedKey(tableDealers, p.id) }

func (c *call) dealer(p party) dealer {
	word := c.store.Get(dealerKey(p))
	return dealer{
		party: p, bonded: zbc.Amount(be.Uint64(word[:])),
		open: be.Uint32(word[8:]), tables: be.Uint32(word[12:]), hands: be.Uint32(word[16:]), faults: be.Uint32(word[20:]),
	}
}

func (c *call) setDealer(d dealer) {
	var word common.Hash
	be.PutUint64(word[:], uint64(d.bonded))
	be.PutUint32(word[8:], d.open)
	be.PutUint32(word[12:], d.tables)
	be.PutUint32(word[16:], d.hands)
	be.PutUint32(word[20:], d.faults)
	c.store.Set(dealerKey(d.party), word)
}

// dealingOfferKey names a word that no rule reads: least stake, greatest stake
// and least clock, in 8, 8 and 4 bytes.
func dealingOfferKey(p party) common.Hash { return store.HashedKey(tableOffers, p.id) }

func (c *call) offerToDeal(args sol.Args) error {
	least, err := units(args.Word(0))
	if err != nil {
		return err
	}
	most, err := units(args.Word(1))
	if err != nil {
		return err
	}
	clock := args.Uint32(2)
	if err := checkClock(clock); err != nil {
		return err
	}
	if least > most {
		return errBadTerms.with("the least stake is above the greatest")
	}
	var word common.Hash
	be.PutUint64(word[:], uint64(least))
	be.PutUint64(word[8:], uint64(most))
	be.PutUint32(word[16:], clock)
	c.store.Set(dealingOfferKey(c.actor), word)
	c.emit(eventDealingOffered, c.actor.id, c.actor.account, least, most, clock)
	return nil
}

func (c *call) getDealer(p party, _ sol.Args) ([]byte, error) {
	d := c.dealer(p)
	return sol.Encode(d.bonded, d.open, d.tables, d.hands, d.faults), nil
}

// Dealer describes any account as a hold'em dealer.
func (r Reader) Dealer(account zbc.Account) *api.Dealer {
	c := r.at(0)
	d := c.dealer(partyOf(account))
	described := &api.Dealer{Account: account, Bonded: d.bonded, OpenTables: d.open, Tables: d.tables, Hands: d.hands, Faults: d.faults}
	if word := c.store.Get(dealingOfferKey(d.party)); be.Uint32(word[16:]) != 0 {
		described.Offer = &api.DealerOffer{
			MinStake: zbc.Amount(be.Uint64(word[:])), MaxStake: zbc.Amount(be.Uint64(word[8:])), MinClock: hexutil.Uint64(be.Uint32(word[16:])),
		}
	}
	return described
}
