package holdem

import (
	"bytes"
	"encoding/hex"
	"math/big"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/zbc"
)

// record is the bytes of all that a chain has published.
type record struct{ transactions, logs []byte }

func (r *room) everythingOnChain() (all record) {
	ctx, eth := r.tb.Context(), r.client.Eth()
	head, err := eth.BlockNumber(ctx)
	require.NoError(r.tb, err)
	for number := range int64(head) + 1 {
		block, err := eth.BlockByNumber(ctx, big.NewInt(number))
		require.NoError(r.tb, err)
		for _, tx := range block.Transactions() {
			all.transactions = append(all.transactions, tx.Data()...)
		}
		logs, err := eth.FilterLogs(ctx, ethereum.FilterQuery{BlockHash: new(block.Hash())})
		require.NoError(r.tb, err)
		for _, log := range logs {
			for _, topic := range log.Topics {
				all.logs = append(all.logs, topic[:]...)
			}
			all.logs = append(all.logs, log.Data...)
		}
	}
	return all
}

// trueDeck has the dealer's secret open every place of a hand's final deck.
func (r *room) trueDeck(secret holdem.Secret, dealt holdem.View) (deck []shuffle.Opening) {
	dealt.Phase, dealt.Awaiting, dealt.Due = holdem.PhaseBoard, []int{holdem.Dealer}, nil
	for place := range shuffle.FullDeck {
		dealt.Due = append(dealt.Due, place+1)
	}
	move, err := secret.Move(dealt, holdem.Dealer)
	require.NoError(r.tb, err)
	for opening := range slices.Chunk(move[1:], len(shuffle.Opening{})) {
		deck = append(deck, shuffle.Opening(opening))
	}
	return deck
}

// requireSecrecy checks that the chain holds the salts of the board and of the hands
// shown down, and no other, and that the dealer's log has none. It counts the folded hands.
func (r *room) requireSecrecy(id uint64, secret holdem.Secret, public record, log string) (folded int) {
	app := r.app(id)
	moves, err := r.client.MovesBetween(r.tb.Context(), id, 0, app.Ply)
	require.NoError(r.tb, err)
	history, decks := holdem.NewHistory(uint8(app.SeatCount), uint8(*app.First)), map[*holdem.Hand][]shuffle.Opening{}
	for _, move := range moves {
		require.NoError(r.tb, history.Add(uint8(move.Seat), move.Move))
		if move.Move[0] == holdem.Deal {
			decks[history.Hand] = r.trueDeck(secret, history.View())
		}
	}
	require.NotContains(r.tb, log, hex.EncodeToString(secret[:]))
	for hand, deck := range decks {
		require.Equal(r.tb, hand.Proof.FinalDeck, shuffle.Hashes(deck))
		var shown []bool // by place
		for _, seat := range hand.Seats {
			if seat.Chips > 0 {
				open := !seat.Folded && len(seat.Cards) > 0
				shown = append(shown, open, open)
			}
			if seat.Folded {
				folded++
			}
		}
		shown = append(shown, slices.Repeat([]bool{true}, len(hand.Board)+len(hand.Hindsight))...)
		for place, opening := range deck {
			salt, want := opening.Salt().Bytes(), place < len(shown) && shown[place]
			require.Equal(r.tb, want, bytes.Contains(public.transactions, salt), "hand %d, place %d, in a transaction", hand.Number, place+1)
			require.Equal(r.tb, want, bytes.Contains(public.logs, salt), "hand %d, place %d, in a log", hand.Number, place+1)
			require.False(r.tb, strings.Contains(log, hex.EncodeToString(salt)), "a salt is in the dealer's log")
		}
	}
	return folded
}

// lag stands between the dealer and its node, and can hold finality back.
type lag struct {
	finalAt atomic.Uint64 // 0 for the node's own
	held    atomic.Int64  // requests that this has changed
	priced  atomic.Int64  // transactions shown to the node
}

func (l *lag) carry(request []byte) []byte {
	if bytes.Contains(request, []byte("zbc_estimateFee")) {
		l.priced.Add(1)
	}
	if final, at := []byte("finalized"), l.finalAt.Load(); at > 0 && bytes.Contains(request, final) {
		l.held.Add(1)
		return bytes.Replace(request, final, []byte(hexutil.EncodeUint64(at)), 1)
	}
	return request
}

func TestTheDealersSeedWaitsUntilTheCommitmentsAreFinal(t *testing.T) {
	t.Parallel()
	r := newRoom(t)
	l := new(lag)
	r.shell.RPC = r.tap(l.carry)
	r.startDealer()
	id := r.fill(r.create(client.Terms{Stake: zbc.ZBC}))
	r.limp(id, func(v api.HoldemView) bool { return v.Seats[0].Commitment != nil })
	head, err := r.client.Eth().BlockNumber(t.Context())
	require.NoError(t, err)
	l.finalAt.Store(head)
	priced := l.priced.Load()

	r.limp(id, func(v api.HoldemView) bool { return v.Phase != holdem.PhaseCommit })
	r.until("the dealer has looked a few times", func() bool {
		require.NoError(t, r.client.Mine(t.Context(), 1))
		return l.held.Load() >= 5
	})
	require.Equal(t, priced, l.priced.Load())
	require.Equal(t, holdem.PhaseSeed, r.view(id).Phase)

	l.finalAt.Store(0)
	r.until("the dealer has revealed", func() bool { return r.view(id).Phase == holdem.PhaseReveal })
}
