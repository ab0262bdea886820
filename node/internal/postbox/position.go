package postbox

import (
	"maps"
	"slices"

	"github.com/parlor-chain/parlor/engines/contract"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/zbc"
)

// Check says whether the rules allow a move as the next, and keeps nothing. A client with no engine asks
// before it signs, since any move that it made after signing an illegal one would be a take-back.
func (b *Box) Check(id uint64, ply uint32, move []byte) error {
	now, err := b.copyOf(id)
	switch {
	case err != nil:
		return err
	case now.shut != nil:
		return now.shut
	case ply != now.line.Ply:
		return refuse("WrongPly", id, now.line.Ply, ply)
	case len(move) == 0 || len(move) > maxEntry-zbc.EntryHead:
		return refuse("IllegalMove", id, "the move is empty or too long for a channel")
	}
	err = now.match.Play(move, 0)
	if failure := now.match.Position.Vault.(*vault).failure; failure != nil || err == nil {
		return failure
	}
	return refuse("IllegalMove", id, err.Error())
}

// copyOf is for the requests that anyone can make, so that their work holds up no move.
func (b *Box) copyOf(id uint64) (now standing, err error) {
	err = b.visit(id, func(ch *channel) error {
		now = ch.standing
		p := &now.match.Position
		p.State, p.Vault, now.notes = slices.Clone(p.State), ch.newVault(maps.Clone(p.Vault.(*vault).Written)), slices.Clone(now.notes)
		return nil
	})
	return now, err
}

// Step is a position in a channel, and the move that was made in it.
type Step struct {
	State []byte // unpacked, and only by a contract's rules, which are too slow to replay
	Turn  uint8
	Move  []byte // nil in the last
}

// Steps lists the positions from the chain's line on. It is empty unless the box has moves that carry that line on.
func (b *Box) Steps(id uint64, from zbc.Line) (steps []Step, over bool, err error) {
	if !b.Has(id) {
		return nil, false, nil
	}
	now, err := b.copyOf(id)
	if err != nil || now.shut != nil || now.line.Ply <= from.Ply || now.moves.lineAt(now.start, from.Ply) != from {
		return nil, false, err
	}
	for move := range now.moves.all(now.start.Ply) {
		steps = append(steps, Step{Turn: uint8(move.Seat), Move: move.Entry[zbc.EntryHead:]})
	}
	steps = append(steps, Step{Turn: now.match.Position.Turn})
	if now.codeSize > 0 {
		for i, state := range append(slices.Clip(now.states), contract.Unpack(now.match.Position.State)) {
			steps[i].State = state
		}
	}
	return steps[from.Ply-now.start.Ply:], now.match.Over(), nil
}

// keepState notes the state that a move was made in, if Steps will need it.
func (ch *channel) keepState(before game.Position) {
	if ch.codeSize > 0 {
		state := slices.Clone(contract.Unpack(before.State))
		ch.states, ch.stateBytes = append(ch.states, state), ch.stateBytes+cap(state)+sliceHead
	}
}

const sliceHead = 24
