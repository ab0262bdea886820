package bets

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	betsplayer "github.com/parlor-chain/parlor/internal/player/bets"
	"github.com/parlor-chain/parlor/zbc"
)

// Command is parlor bet.
func Command() *cobra.Command {
	const example = "  parlor bet roulette red --stake 1 --dev-account 0\n  parlor bet dice 50 --dev-account 0\n  parlor bet coinflip heads --key alice"
	return kit.Group("bet", "Bet against the app pool", example,
		wagerCommand(bets.Dice, "dice CHANCE", "Bet that a roll from 0 to 99 is under CHANCE"),
		wagerCommand(bets.Coinflip, "coinflip SIDE", "Bet on heads or tails"),
		wagerCommand(bets.Roulette, "roulette BET", "Bet on a wheel with one zero"),
	)
}

func wagerCommand(game uint8, use, short string) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, Long: short + ", and wait two blocks for the draw.\nGive " + betsplayer.Help[game] + "."}
	cmd.Example = fmt.Sprintf("  parlor bet %s %s --stake 0.5 --dev-account 0", cmd.Name(), betsplayer.Examples[game])
	stake := zbc.ZBC
	cmd.Flags().Var(kit.Stake(&stake), "stake", "what to bet")
	var w betsplayer.Wager
	cmd.PreRunE = func(cmd *cobra.Command, args []string) (err error) {
		if len(args) == 0 {
			return fmt.Errorf("the bet is missing: give %s", betsplayer.Help[game])
		}
		w, err = betsplayer.Parse(game, strings.Join(args, " "))
		return cmp.Or(err, kit.NeedWithToken(cmd, "stake"))
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, _ []string) error {
		token, err := kit.ReadToken(cmd, c)
		if err != nil {
			return err
		}
		return placeBet(cmd, c, w, token, stake)
	})
	return kit.With(cmd, kit.TokenFlag, kit.RPCFlag, kit.SignerFlags, kit.EVMFlags, kit.ForceFlag, kit.JSONFlag)
}

func placeBet(cmd *cobra.Command, c *client.Client, w betsplayer.Wager, token *zbc.Token, stake zbc.Amount) error {
	pool, err := betsplayer.ReadPool(cmd.Context(), c, token)
	if err != nil {
		return err
	}
	if err := w.Check(stake, pool); err != nil {
		return err
	}
	player, err := kit.NewSoloPlayer(cmd, c)
	if err != nil {
		return err
	}
	id, err := player.PlaceTokenBet(cmd.Context(), w.Game, token, stake, w.Params)
	if err != nil {
		return err
	}
	if !kit.WantsJSON(cmd) {
		if err := kit.Say(cmd, fmt.Sprintf("App %d: %s on %v.\n%s", id, token.Spell(stake), w, w.Odds(token, stake))); err != nil {
			return err
		}
	}
	app, err := c.Settled(cmd.Context(), id)
	if err != nil {
		return fmt.Errorf("the bet stands, and parlor app show %d will give its result: %w", id, err)
	}
	result, err := w.Result(app, "You")
	if err != nil {
		return err
	}
	return kit.Emit(cmd, app, result)
}
