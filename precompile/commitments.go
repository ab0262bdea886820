package precompile

import (
	"cmp"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/store"
	"github.com/parlor-chain/parlor/zbc"
)

// The values of IApps.CommitmentStatus.
const (
	commitmentNone uint8 = iota
	commitmentUnused
	commitmentUsed
	commitmentWithdrawn
)

// offer is a house's record of one commitment. It is never deleted, so that a
// commitment cannot come back after its seed is out, or with other terms. By byte:
//
//	0      status
//	1      its slot, while it is unused
//	2-7    the block that published it
//	8-15   least stake
//	16-23  greatest stake
//	24-27  greatest multiplier, in hundredths
//	28-31  clock
type offer struct {
	status, slot         uint8
	published            uint64
	minStake, maxStake   zbc.Amount
	maxMultiplier, clock uint32
}

// offerKey includes the house, so that copying a commitment cannot block its owner.
func offerKey(house party, commitment common.Hash) common.Hash {
	return store.HashedKey(tableCommitments, crypto.Keccak256Hash(house.id[:], commitment[:]))
}

func (c *call) offer(key common.Hash) offer {
	word := c.store.Get(key)
	return offer{
		status: word[0], slot: word[1], published: be.Uint64(word[:]) << 16 >> 16,
		minStake: zbc.Amount(be.Uint64(word[8:])), maxStake: zbc.Amount(be.Uint64(word[16:])),
		maxMultiplier: be.Uint32(word[24:]), clock: be.Uint32(word[28:]),
	}
}

func (c *call) setOffer(key common.Hash, o offer) {
	var word common.Hash
	be.PutUint64(word[:], o.published)
	word[0], word[1] = o.status, o.slot
	be.PutUint64(word[8:], uint64(o.minStake))
	be.PutUint64(word[16:], uint64(o.maxStake))
	be.PutUint32(word[24:], o.maxMultiplier)
	be.PutUint32(word[28:], o.clock)
	c.store.Set(key, word)
}

// retire takes an unused commitment off a house's list. The caller saves the house.
func (c *call) retire(h *house, key common.Hash, status uint8) {
	o := c.offer(key)
	o.status = status
	h.free(o.slot)
	c.setOffer(key, o)
}

// loadCommitments reads a call's first argument, and has the actor's records of them loaded.
func (c *call) loadCommitments(args sol.Args) (commitments, keys []common.Hash, err error) {
	commitments, count := args.Words(0, api.MaxCommitmentsPerCall)
	if len(commitments) == 0 {
		return nil, nil, errBadCommitmentCount.with(count, uint32(api.MaxCommitmentsPerCall))
	}
	c.store.Want(houseKey(c.actor))
	if !c.store.Spend(commitmentGas * count) {
		return nil, nil, errIncomplete
	}
	for _, commitment := range commitments {
		keys = append(keys, offerKey(c.actor, commitment))
	}
	if !c.store.Want(keys...) {
		return nil, nil, errIncomplete
	}
	return commitments, keys, nil
}

func (c *call) readTerms(args sol.Args) (offer, error) {
	least, leastErr := units(args.Word(1))
	most, mostErr := units(args.Word(2))
	o := offer{status: commitmentUnused, published: c.Number, minStake: least, maxStake: most, maxMultiplier: args.Uint32(3), clock: args.Uint32(4)}
	switch err := cmp.Or(leastErr, mostErr, checkClock(o.clock)); {
	case err != nil:
		return o, err
	case least == 0 || least > most:
		return o, errBadTerms.with("the least stake must be above 0, and no more than the greatest")
	case o.maxMultiplier < mines.LeastMultiplier:
		return o, errBadTerms.with(fmt.Sprintf("the greatest multiplier counts hundredths, and must be at least %d", mines.LeastMultiplier))
	case o.clock == 0:
		o.clock = c.totals().moveBlocks
	}
	return o, nil
}

func (c *call) publishCommitments(args sol.Args) error {
	o, err := c.readTerms(args)
	if err != nil {
		return err
	}
	commitments, keys, err := c.loadCommitments(args)
	if err != nil {
		return err
	}
	h := c.house(c.actor)
	for i, commitment := range commitments {
		if c.offer(keys[i]).status != commitmentNone {
			return errCommitmentRepeated.with(commitment)
		}
		var room bool
		if o.slot, room = h.fill(); !room {
			return errTooManyCommitments.with(uint32(api.MaxUnusedCommitments))
		}
		c.setOffer(keys[i], o)
		c.store.Set(h.slotKey(o.slot), commitment)
	}
	c.setHouse(h)
	c.emit(eventCommitmentsPublished, h.id, h.account, commitments, o.minStake, o.maxStake, o.maxMultiplier, o.clock)
	return nil
}

// withdrawCommitments passes over used ones, or any player could thwart it by getting in first.
func (c *call) withdrawCommitments(args sol.Args) error {
	commitments, keys, err := c.loadCommitments(args)
	if err != nil {
		return err
	}
	h := c.house(c.actor)
	var withdrawn []common.Hash
	for i, commitment := range commitments {
		switch c.offer(keys[i]).status {
		case commitmentNone:
			return errUnknownCommitment.with(h.account, commitment)
		case commitmentUnused:
			c.retire(h, keys[i], commitmentWithdrawn)
			withdrawn = append(withdrawn, commitment)
		}
	}
	c.setHouse(h)
	c.emit(eventCommitmentsWithdrawn, h.id, withdrawn)
	return nil
}
