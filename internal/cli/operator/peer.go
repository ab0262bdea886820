package operator

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/cli/kit"
)

// PeerCommand is parlor peer.
func PeerCommand() *cobra.Command {
	return kit.With(&cobra.Command{
		Use:   "peer",
		Short: "Print a node's ID@host:port, as other nodes' settings name it",
		Long: "Print a node's ID@host:port, as other nodes' settings name it. The node may be running.\n" +
			"For a node behind sentries that has no p2p.address, it prints the ID alone.",
		Example: "  parlor peer --datadir seed",
		Args:    kit.Takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			peer, err := dataDir(cmd).Peer()
			if err != nil {
				return err
			}
			id, _, _ := strings.Cut(peer, "@")
			return kit.Emit(cmd, map[string]string{"id": id, "peer": peer}, peer)
		},
	}, dataDirFlag, kit.JSONFlag)
}
