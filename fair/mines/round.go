package mines

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/parlor-chain/parlor/zbc"
)

// The values of a round's turn.
const (
	Player uint8 = iota
	House
)

// NoTile is the Tile of a round with no pick to answer.
const NoTile = 0xff

// Stage is what a round waits for.
type Stage uint8

// The stages.
const (
	Picking    Stage = iota // the player, to pick or cash out
	Answering               // the house, to answer a pick
	CashingOut              // the house, to reveal for the player's cash-out
	Forced                  // the house, to reveal for a player who ran out of time
)

// Round is the public state of a round. It holds no secret and no money.
type Round struct {
	Mines uint8
	// Limit is how many safe tiles end the round, by reaching its reserve or clearing the board.
	Limit uint8
	Stage Stage
	Tile  uint8 // the pick that awaits an answer, or that ended the round
	Safe  Set   // the tiles called safe
}

// NewRound starts a round that can pay at most reserve.
func NewRound(mines uint8, stake, reserve zbc.Amount) Round {
	r := Round{Mines: mines, Limit: 1, Tile: NoTile}
	for int(r.Limit)+int(mines) < Tiles && Payout(stake, mines, r.Limit) < reserve {
		r.Limit++
	}
	return r
}

const stateSize = 8

// Bytes is the round as an app's state: mines, limit, stage, tile, then Safe as a big-endian u32.
func (r Round) Bytes() []byte {
	return binary.BigEndian.AppendUint32([]byte{r.Mines, r.Limit, byte(r.Stage), r.Tile}, uint32(r.Safe))
}

// DecodeRound reads an app's state, and reports whether it is a round.
func DecodeRound(state []byte) (Round, bool) {
	if len(state) != stateSize {
		return Round{}, false
	}
	r := Round{Mines: state[0], Limit: state[1], Stage: Stage(state[2]), Tile: state[3], Safe: Set(binary.BigEndian.Uint32(state[4:]))}
	return r, r.Mines >= 1 && r.Mines <= MaxMines && r.Stage <= Forced && r.Safe>>Tiles == 0
}

// Turn is Player or House.
func (r Round) Turn() uint8 {
	if r.Stage == Picking {
		return Player
	}
	return House
}

// Play makes a move for the side whose turn it is. A reveal changes nothing,
// but returns the seed: check that against the commitment, then call Settle.
func (r *Round) Play(move []byte) (*Seed, error) {
	switch {
	case r.Stage == Picking:
		return nil, r.playerMove(move)
	case isReveal(move):
		return new(Seed(move[1:])), nil
	case !isBare(move, moveSafe):
		return nil, errors.New("the house sends [2] for a safe tile, or [3] and its seed's 32 bytes")
	case r.mustReveal():
		return nil, errors.New("the round ends here, so the house must reveal its seed")
	}
	r.Stage, r.Safe, r.Tile = Picking, r.Safe|SetOf(r.Tile), NoTile
	return nil, nil
}

func (r *Round) playerMove(move []byte) error {
	switch {
	case isBare(move, moveCashOut) && r.Safe == 0:
		return errors.New("cashing out needs at least one safe tile")
	case isBare(move, moveCashOut):
		r.Stage = CashingOut
		return nil
	case !isPick(move):
		return errors.New("the player sends [0, tile] to pick, or [1] to cash out")
	case r.Safe.Has(move[1]):
		return fmt.Errorf("tile %d has been picked already", move[1])
	}
	if err := checkTile(int(move[1])); err != nil {
		return err
	}
	r.Stage, r.Tile = Answering, move[1]
	return nil
}

// mustReveal reports whether the round ends even if the pick, if any, is safe.
func (r Round) mustReveal() bool { return r.Stage != Answering || r.Safe.Len()+1 >= r.Limit }

// Answer is the honest move of a house whose turn it is.
func (r Round) Answer(seed Seed, layout []uint8) []byte {
	if r.mustReveal() || SetOf(layout...).Has(r.Tile) {
		return Reveal(seed)
	}
	return CallSafe()
}

// Legal lists the player's moves in ascending order. The house's depend on its secret.
func (r Round) Legal() (moves [][]byte) {
	if r.Stage != Picking {
		return nil
	}
	for tile := range uint8(Tiles) {
		if !r.Safe.Has(tile) {
			moves = append(moves, Pick(tile))
		}
	}
	if r.Safe != 0 {
		moves = append(moves, CashOut())
	}
	return moves
}
