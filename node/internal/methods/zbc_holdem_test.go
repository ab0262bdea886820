package methods_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

func (s *served) offerToDeal(key int, minClock uint32) {
	s.mined(key, zbc.Call{Data: abi.Bindings.PackOfferToDeal(common.Big0, zbc.ZBC.Wei(), minClock)})
}

// dealHands opens a table for keys 0 and 1, with key 6 dealing, and folds so many hands.
func (s *served) dealHands(count uint32) hexutil.Uint64 {
	s.offerToDeal(holdem.Dealer, 60)
	created := s.mined(0, zbc.CreateApp{Game: holdem.Game, Seats: 2, Params: nodetest.Key(holdem.Dealer).Account().Bytes()})
	id := *call[api.Receipt](s, "zbc_getTransactionReceipt", created).AppID
	s.mined(holdem.Dealer, zbc.Call{Data: abi.Bindings.PackAcceptTable(uint64(id))})
	s.mined(1, zbc.JoinApp{App: uint64(id)})
	s.mine(2)
	for {
		view, err := call[*api.App](s, "zbc_getApp", id).Holdem()
		require.NoError(s.TB, err)
		if view.Hand > count {
			return id
		}
		part := view.Awaiting[0]
		move, err := holdem.Secret{byte(part)}.Move(view.View, part)
		require.NoError(s.TB, err)
		if move == nil {
			move = []byte{holdem.Fold}
		}
		s.mined(part, zbc.AppMove{App: uint64(id), Move: move})
	}
}

func TestPagesOfHands(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	s.start(nodetest.Pig)
	id := s.dealHands(3)
	page := call[api.HandPage](s, "zbc_getHands", id, api.HandQuery{From: 2, Limit: 1})
	require.Len(t, page.Hands, 1)
	hand := page.Hands[0]
	require.Equal(t, []uint32{2, 9, 17, 3}, []uint32{hand.Number, hand.FirstPly, hand.LastPly, *page.Next})
	require.Len(t, hand.Hindsight, 5)
	require.Nil(t, call[api.HandPage](s, "zbc_getHands", id, api.HandQuery{From: 3, Limit: 1}).Next)
	require.Equal(t, "fold", call[api.MovePage](s, "zbc_getMoves", id, api.MoveQuery{From: 16, Limit: 1}).Moves[0].Text)

	s.fails(api.CodeInvalidParams, "app 1 is a game of pig, which has no hands", "zbc_getHands", "0x1")
	s.fails(api.CodeNotFound, "there is no app 9", "zbc_getHands", "0x9")
}

func TestOnlyDealersWithAnOfferAreListed(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	for key := range 3 {
		s.offerToDeal(key, 60)
	}
	s.offerToDeal(1, 0)
	first := call[api.DealerPage](s, "zbc_listDealers", api.DealerQuery{Limit: 1})
	last := call[api.DealerPage](s, "zbc_listDealers", api.DealerQuery{After: first.Next})
	require.Nil(t, last.Next)
	require.Len(t, last.Dealers, 1)
	require.ElementsMatch(t, []zbc.Account{nodetest.Key(0).Account(), nodetest.Key(2).Account()},
		[]zbc.Account{first.Dealers[0].Account, last.Dealers[0].Account})
}
