package operator

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/node"
)

// SnapshotCommand is parlor snapshot.
func SnapshotCommand() *cobra.Command {
	return kit.Group("snapshot", "Copy a chain to a new node in one file, checked against a trusted hash",
		"  parlor snapshot create --datadir node0 chain.snapshot", snapshotCreateCommand(), snapshotRestoreCommand())
}

func snapshotCreateCommand() *cobra.Command {
	return kit.With(&cobra.Command{
		Use:     "create FILE",
		Short:   "Write a node's blocks and latest state to a new file, even while it runs: it holds nothing secret",
		Example: "  parlor snapshot create --datadir node0 chain.snapshot",
		Args:    kit.Takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			made, err := node.CreateSnapshot(cmd.Context(), string(dataDir(cmd)), args[0])
			if err != nil {
				return err
			}
			return kit.Emit(cmd, made, fmt.Sprintf("Wrote %s.\n  Block  %d\n  Hash   %s", args[0], made.Number, made.Hash))
		},
	}, dataDirFlag, kit.JSONFlag)
}

func snapshotRestoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Fill a new node's folder from a snapshot",
		Long: "Fill a folder that parlor init made, and that has the network's genesis, from a snapshot.\n" +
			"The file can come from anyone: all of it is checked against the genesis and the hash of its last block.\n" +
			"Take that hash from eth_getBlockByNumber on a node that you trust.",
		Example: "  parlor snapshot restore --datadir node4 --trusted-hash 0x5c1e… chain.snapshot",
		Args:    kit.Takes(1, 1),
	}
	hash := cmd.Flags().String("trusted-hash", "", "the `hash` of the snapshot's last block")
	storage := cmd.Flags().String("storage", "", "the `kind` of storage: archive or pruned (default: as in config.toml)")
	_ = cmd.MarkFlagRequired("trusted-hash") // fails only for a flag that is not there
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var trusted common.Hash
		if trusted.UnmarshalText([]byte("0x"+strings.TrimPrefix(strings.ToLower(strings.TrimSpace(*hash)), "0x"))) != nil {
			return fmt.Errorf("--trusted-hash is a block hash of 64 hex digits, not %q", *hash)
		}
		settings, err := dataDir(cmd).Settings()
		if err != nil {
			return err
		}
		next := "parlor node --datadir " + string(dataDir(cmd))
		if *storage != "" && *storage != settings.Storage {
			settings.Storage, next = *storage, next+" --storage "+*storage
		}
		var restored node.Snapshot
		err = readWithProgress(args[0], func(file io.Reader) error {
			restored, err = node.RestoreSnapshot(cmd.Context(), string(dataDir(cmd)), settings, file, trusted)
			return err
		})
		if err != nil {
			return err
		}
		return kit.Emit(cmd, restored, fmt.Sprintf("Checked and restored the chain up to block %d.\n\nNext: %s", restored.Number, next))
	}
	return kit.With(cmd, dataDirFlag, kit.JSONFlag)
}

// readWithProgress reads a file, with a bar if standard error is a terminal.
func readWithProgress(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return fmt.Errorf("%s is a folder, not a file", path)
	case info.Size() == 0 || !term.IsTerminal(int(os.Stderr.Fd())):
		return read(file)
	}
	bar := progressbar.NewOptions64(info.Size(), progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription("Restoring"),
		progressbar.OptionShowBytes(true), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	defer fmt.Fprintln(os.Stderr)
	return errors.Join(read(io.TeeReader(file, bar)), bar.Exit())
}
