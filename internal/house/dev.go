package house

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/internal/devkeys"
	"github.com/parlor-chain/parlor/zbc"
)

// DevIndex is the dev account of a dev chain's own house. It is none of the ten
// that genesis funds, so those are all left to players.
const DevIndex = mines.Game

const devFunds = 1_000_000 * zbc.ZBC

// DevAccount is the house that RunDev runs.
func DevAccount() zbc.Account { return devkeys.ZBC(DevIndex).Account() }

// RunDev is Run for a dev chain in this process, with money from its faucet. The
// chain must stop when the house does, since the commitments stay on offer. With
// no Dir the seeds are temporary. It returns nil once ctx ends.
func RunDev(ctx context.Context, c *client.Client, config Config) (err error) {
	if config.Dir == "" {
		if config.Dir, err = os.MkdirTemp("", "parlor-house-"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(config.Dir)) }()
	}
	if err = fundDevAccount(ctx, c); err == nil {
		err = run(ctx, c, devkeys.ZBC(DevIndex), config, servingOwnChain)
	}
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// fundDevAccount returns once the account has money, which takes a block the first time.
func fundDevAccount(ctx context.Context, c *client.Client) error {
	house := DevAccount()
	for asked := false; ; asked = true {
		account, err := c.Account(ctx, house)
		if err != nil || account.Balance > 0 {
			return err
		}
		if !asked {
			if err := c.Fund(ctx, house, devFunds); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(shortestPause):
		}
	}
}
