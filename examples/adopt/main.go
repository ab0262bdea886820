// Adopt adds Parlor's games to a stock go-ethereum chain, and plays one to its
// payout. The three steps that any chain must take are marked in chain.go.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	tictactoe = 1
	app       = 1 // IDs count from 1
	stake     = zbc.ZBC
)

// player is a ZBC account, which takes the seat, and the wallet that acts for it.
type player struct {
	key    *zbc.Key
	wallet bind.TransactOpts
}

func main() {
	if err := run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out io.Writer) (err error) {
	var players [2]player
	for seat := range players {
		key, err := crypto.GenerateKey()
		if err != nil {
			return err
		}
		players[seat] = player{zbc.NewKey(crypto.Keccak256Hash(crypto.FromECDSA(key))), *transactor(key)}
	}
	c, err := newChain(players[0].wallet.From, players[1].wallet.From)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Close()) }()

	first, err := begin(ctx, c, players)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Seat %d was drawn to move first.\n", first)
	for ply, cell := range []byte{0, 3, 1, 4, 2} {
		mover := players[(first+ply)%2]
		if err := c.send(ctx, mover.wallet, 0, abi.Bindings.PackAppMoveAt(app, uint32(ply), []byte{cell})); err != nil {
			return err
		}
	}
	prize, err := cashOut(ctx, c, players[first])
	if err == nil {
		fmt.Fprintf(out, "Seat %d won, and withdrew %v ZBC.\n", first, prize)
	}
	return err
}

// begin links and seats the players, and returns the seat that moves first.
func begin(ctx context.Context, c *chain, players [2]player) (int, error) {
	sit := [2][]byte{abi.Bindings.PackCreateApp(tictactoe, 2, stake.Wei(), nil, nil), abi.Bindings.PackJoinApp(app)}
	for seat, p := range players {
		consent := zbc.Link{Network: c.network, Address: p.wallet.From, Scope: zbc.ScopeFull}
		link := abi.Bindings.PackLink(p.key.Account().Bytes(), uint8(consent.Scope), 0, p.key.SignMessage(consent.Text()))
		if err := c.send(ctx, p.wallet, 0, link); err != nil {
			return 0, err
		}
		if err := c.send(ctx, p.wallet, stake, sit[seat]); err != nil {
			return 0, err
		}
	}
	for range 2 {
		if err := c.seal(ctx); err != nil {
			return 0, err
		}
	}
	game, err := bind.Call(c.apps, nil, abi.Bindings.PackGetApp(app), abi.Bindings.UnpackGetApp)
	return int(game.First), err
}

// cashOut withdraws to an empty address, and returns the coins that arrive there.
func cashOut(ctx context.Context, c *chain, winner player) (zbc.Amount, error) {
	savings := common.HexToAddress("0x5a71065")
	if err := c.send(ctx, winner.wallet, 0, abi.Bindings.PackWithdrawAll(savings)); err != nil {
		return 0, err
	}
	coins, err := c.Client().BalanceAt(ctx, savings, nil)
	if err != nil {
		return 0, err
	}
	return zbc.FromWei(coins)
}
