package operator

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/network/backup"
	"github.com/parlor-chain/parlor/node"
)

// BackupCommand is parlor backup.
func BackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Write a node's folder to a new file, even while it runs: its keys stay encrypted, and its password is left out",
		Example: "  parlor backup --datadir node0 node0.backup\n  parlor backup --datadir node0 --keys-only keys.backup",
		Args:    kit.Takes(1, 1),
	}
	keysOnly := cmd.Flags().Bool("keys-only", false, "leave out the chain, which the network can supply again")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		block, err := node.CreateBackup(cmd.Context(), string(dataDir(cmd)), args[0], *keysOnly)
		if err != nil {
			return err
		}
		wrote := args[0]
		if block > 0 {
			wrote += fmt.Sprint(", as of block ", block)
		}
		return kit.Say(cmd, fmt.Sprintf("Wrote %s. It does not hold the node's password: keep that somewhere else.", wrote))
	}
	return kit.With(cmd, dataDirFlag)
}

// RestoreCommand is parlor restore.
func RestoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore [FILE]",
		Short: "Restore a node from a backup, never going back on what it has signed",
		Long: `Restore a backup into a new folder, or into the same node's. Files in the way are moved aside, not deleted.

A validator that signs one height twice can fork the chain, so the later of the folder's and the backup's
last-signed.json is kept. If the folder's is lost, make sure that the old validator is stopped for good, and
give a floor with --rpc or --signed-through. The node will sign nothing at or below it.

With no FILE, only last-signed.json is written: use this when that file alone is missing or damaged.`,
		Example: "  parlor restore --datadir node0 node0.backup\n" +
			"  parlor restore --datadir node0 --rpc http://127.0.0.1:8546 keys.backup\n" +
			"  parlor restore --datadir node0 --signed-through 5200",
		Args: kit.Takes(0, 1),
	}
	cmd.Flags().String("rpc", "", "take the floor from the node at this `URL`, which you trust to be at the head")
	cmd.Flags().Uint64("signed-through", 0, "the floor: a `height` above which this validator has signed nothing")
	cmd.MarkFlagsMutuallyExclusive("rpc", "signed-through")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		restored, err := restore(cmd, args)
		if errors.Is(err, backup.ErrNoFloor) {
			return fmt.Errorf("%w: give --rpc with a live node's URL, or --signed-through; see parlor restore --help", err)
		} else if err != nil {
			return err
		}
		text := fmt.Sprintf("Restored %s.", dataDir(cmd))
		if restored.SignedThrough > 0 {
			text += fmt.Sprintf(" It will not go back on anything signed up to height %d.", restored.SignedThrough)
		}
		if restored.Replaced != "" {
			text += fmt.Sprintf("\nWhat it replaced is in %s: delete that once the node runs.", restored.Replaced)
		}
		return kit.Emit(cmd, restored, text)
	}
	return kit.With(cmd, dataDirFlag, kit.JSONFlag)
}

func restore(cmd *cobra.Command, args []string) (restored backup.Restored, err error) {
	floor, err := signingFloor(cmd)
	if err != nil {
		return restored, err
	}
	if len(args) == 0 {
		return backup.RestoreSigned(dataDir(cmd), floor)
	}
	err = readWithProgress(args[0], func(file io.Reader) error {
		restored, err = backup.Restore(cmd.Context(), dataDir(cmd), file, floor, node.LoadDatabase)
		return err
	})
	return restored, err
}

// signingFloor is nil if neither of its flags is given.
func signingFloor(cmd *cobra.Command) (*backup.Floor, error) {
	if kit.Given(cmd, "signed-through") {
		height, err := cmd.Flags().GetUint64("signed-through")
		return &backup.Floor{Height: height}, err
	}
	if !kit.Given(cmd, "rpc") {
		return nil, nil
	}
	c, err := kit.Dial(cmd)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	info, err := c.ChainInfo(cmd.Context())
	if err != nil {
		return nil, err
	}
	floor, err := backup.FloorFrom(info, time.Now())
	return &floor, err
}
